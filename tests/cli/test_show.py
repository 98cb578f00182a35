"""`show`, `check` and `fmt`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from eschema.cli import main

STORE = Path(__file__).parents[1] / "render" / "store.el"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_show_converts_both_ways_without_loss(tmp_path):
    assert run("show", STORE, "-o", tmp_path / "store.json").exit_code == 0
    assert json.loads((tmp_path / "store.json").read_text())["topic"] == "going to a store"
    assert run("show", tmp_path / "store.json").stdout == run("show", STORE).stdout


@pytest.mark.parametrize("command", ["show", "check", "fmt"])
@pytest.mark.parametrize(("content", "cause"), [(b"(a))", ":1:4: "), (b"\xff\xfe(\0", "UTF-8"), (None, "No such file")])
def test_a_bad_file_ends_with_its_cause(tmp_path, command, content, cause):
    if content:
        (tmp_path / "bad.el").write_bytes(content)
    result = run(command, tmp_path / "bad.el")
    assert result.exit_code == 1
    assert cause in result.output


def test_fmt_checks_without_writing_and_goes_on_past_a_bad_file(tmp_path):
    messy = STORE.read_text().replace("\n    ", " ")
    (tmp_path / "b.el").write_text(messy)
    assert run("fmt", "--check", tmp_path).exit_code == 1
    assert (tmp_path / "b.el").read_text() == messy
    (tmp_path / "a.el").write_text("(")
    assert run("fmt", tmp_path).exit_code == 1
    assert (tmp_path / "b.el").read_text() == STORE.read_text()
    assert run("fmt", "--check", tmp_path / "b.el").exit_code == 0


@pytest.mark.parametrize("command", [["show"], ["show", "-f", "html"], ["check"], ["fmt", "--check"]])
def test_no_heavy_library_is_loaded(tmp_path, command):
    (tmp_path / "a.el").write_text("(epi-schema ((?x zorb.v) ** ?e)\n  (:Roles\n    (!r1 (?x agent.n))))\n")
    script = (
        "import sys; from eschema.cli import main; main(standalone_mode=False);"
        "sys.exit(' '.join({'numpy', 'spacy', 'gensim'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", script, *command, STORE, tmp_path / "a.el"], capture_output=True)
    assert result.returncode == 0, result.stderr
