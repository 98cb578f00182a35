"""The manual's Python examples, run in an empty folder."""

import doctest
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if ">>> " in page.read_text("utf-8")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS)
    assert (results.failed, results.attempted > 0) == (0, True)


def test_the_readme_shows_the_schema_that_was_mined():
    mined = (ROOT / "corpora/starter/going-to-a-store.el").read_text("utf-8")
    without_checksum = mined[: mined.rindex("; Once edited")]
    assert f"```lisp\n{without_checksum}```" in (ROOT / "README.md").read_text("utf-8")
