import json
import re

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from eschema.cli import main
from eschema.library.folder import LibraryFolder
from eschema.library.names import file_stem
from eschema.schema import el
from eschema.schema.protoschemas import load_protoschemas

SCHEMA = """
(epi-schema ((?person {name}) ** ?e)
  (:Topic "{topic}")
  (:Roles (!r1 (?person person.n)) (!r2 (?store store.n)) (!r3 (?toy toy.n)))
  (:Steps (?e1 (?person ((adv-a (to.p ?store)) go.v))) (?e2 (?person buy.v ?toy)) (?e3 (not (?person buy.v ?toy))))
  (:Instances (!n1 (?e1 instance-of go.v)) (!n2 (?e2 instance-of buy.v)) (!n3 (?e instance-of go.v))))
"""
NAMES = {
    "going to a store": "go_to_store.v",
    "going to a toy store": "go_to_toy_store.v",
    "going to a big toy store": "go_to_big_toy_store.v",
    "buying a toy": "buy_toy.v",
    "buying a hat": "buy_hat.v",
}


def publish(library):
    library.publish([], {}, load_protoschemas())
    return {entry["name"]: entry for entry in json.loads((library.folder / "index.json").read_text())["schemas"]}


@pytest.fixture
def library(tmp_path):
    library = LibraryFolder(tmp_path)
    for topic, name in NAMES.items():
        library.add(topic, *el.loads(SCHEMA.format(topic=topic, name=name)))
    return library


def test_a_schema_narrows_its_protoschema_and_its_nearest_wider_topic(library):
    index = publish(library)
    assert index["go_to_store.v"]["narrows"] == ["go.v"]
    assert index["go_to_toy_store.v"]["narrows"] == ["go.v", "go_to_store.v"]
    assert index["go_to_big_toy_store.v"]["narrows"] == ["go.v", "go_to_toy_store.v"]
    (schema,) = el.load(library.path("going to a toy store"))
    assert schema.invoked("?e") == ["go.v", "go_to_store.v"]


def test_a_step_links_to_the_schema_that_spells_it_out(library):
    index = publish(library)
    assert index["go_to_toy_store.v"]["steps"] == {"?e1": ["go.v"], "?e2": ["buy.v", "buy_toy.v"], "?e3": []}
    assert index["buy_toy.v"]["steps"] == {"?e1": ["go.v", "go_to_store.v"], "?e2": ["buy.v"], "?e3": []}


def test_links_to_a_deleted_schema_go(library):
    publish(library)
    library.path("going to a toy store").unlink()
    assert publish(library)["go_to_big_toy_store.v"]["narrows"] == ["go.v", "go_to_store.v"]


def test_publishing_again_touches_no_file(library):
    publish(library)
    before = {path: path.stat().st_ino for path in library.folder.iterdir()}
    publish(library)
    assert {path: path.stat().st_ino for path in library.folder.iterdir()} == before


@pytest.mark.parametrize("name", ["going-to-a-toy-store.el", "going-to-a-toy-store.json", "index.html"])
def test_an_edited_file_is_never_rewritten(library, name):
    publish(library)
    path = library.folder / name
    path.write_text(edited := path.read_text().replace("person", "shopper"))
    library.path("going to a store").unlink()
    assert publish(library)["go_to_toy_store.v"]["edited"] == name.endswith(".el")
    assert path.read_text() == edited


def test_a_broken_file_is_reported_and_kept(library, caplog):
    library.path("buying a hat").write_text("(epi-schema")
    assert len(publish(library)) == 4
    assert "buying-a-hat.el:1" in caplog.text
    assert library.path("buying a hat").read_text() == "(epi-schema"


def test_library_files_are_already_formatted(library):
    publish(library)
    assert CliRunner().invoke(main, ["fmt", "--check", str(library.folder)]).exit_code == 0


@settings(derandomize=True, max_examples=200)
@given(st.sets(st.text("aA -_./é", max_size=4) | st.text() | st.sampled_from(["con", "index", "a" * 99, "a" * 98])))
def test_file_names_are_safe_and_distinct(topics):
    stems = {file_stem(topic) for topic in topics}
    assert len(stems) == len(topics)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,79}", stem) for stem in stems)
    assert not stems & {"con", "index"}
