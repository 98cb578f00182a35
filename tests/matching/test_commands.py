"""`eschema parse` and `eschema proto`."""

import json
from pathlib import Path

import pytest

from eschema.logic.reader import read_formulas
from eschema.schema import el
from eschema.schema.protoschemas import BUILT_IN

STORY = "Mia took a bus to the store. She bought a kite. She did not buy a ball."


def test_json_has_only_what_happened(eschema):
    record = json.loads(eschema("parse", "--text", STORY, "--format", "json").stdout)
    assert [(event["verb"], event["subject"], event["object"], event["protoschema"]) for event in record["events"]] == [
        ("take", "mia.name", "bus1.sk", "ride.v"),
        ("buy", "mia.name", "kite1.sk", "buy.v"),
    ]
    assert [record["text"][event["start"] : event["end"]] for event in record["events"]] == ["took", "bought"]
    assert any("(not (mia.name buy.v ball1.sk))" in formula for formula in record["formulas"])


def test_json_gives_each_member_of_a_group_its_event(eschema):
    events = json.loads(eschema("parse", "--text", "Ana and Tom bought a kite.", "-f", "json").stdout)["events"]
    assert [event["canonical"] for event in events] == ["(ana.name buy.v kite1.sk)", "(tom.name buy.v kite1.sk)"]


def test_logic_reads_back_whatever_the_story_holds(eschema):
    story = 'Mia bought a kite.\n) (She said "hi; \x1b[31m'
    printed = eschema("parse", "--text", story, "--explain").stdout
    formulas = json.loads(eschema("parse", "--text", story, "-f", "json").stdout)["formulas"]
    assert read_formulas(printed) == read_formulas("\n".join(formulas))
    assert "\x1b" not in printed


def test_text_states_what_the_protoschemas_bring(eschema):
    printed = eschema("parse", "--text", STORY, "-f", "text").stdout
    assert "after: Mia has the kite" in printed
    assert "has the ball" not in printed


def test_explain_gives_the_reasons_and_the_constraint_that_stopped_a_match(eschema):
    printed = eschema("parse", "--text", STORY + " She ate the kite.", "--explain").stdout
    assert "bus1.sk is vehicle.n" in printed
    assert "not buy.v: the clause is negated" in printed
    assert "not eat.v: kite1.sk is not food.n" in printed
    (event,) = json.loads(eschema("parse", "--text", "She ate a kite.", "--explain", "-f", "json").stdout)["events"]
    assert "is not food.n" in event["explanation"][0]["stopped_by"]


def test_a_storys_own_schema_passes_check(eschema):
    Path("stories.txt").write_text(f"{STORY}\nBen and his dog ran while the red birds sang.\nHello.\n")
    assert eschema("parse", "stories.txt", "--schemas", "-o", "own.el").exit_code == 0
    first, *_ = el.load("own.el")
    assert [first.protoschema(step.id) for step in first.steps] == ["ride.v", "buy.v"]
    assert first.before == [("?e1", "?e2")]
    assert ("?person", "have.v", "?kite") in [entry.formula for entry in first.postconds]
    assert eschema("check", "own.el").stdout == ""
    lines = eschema("parse", "stories.txt", "--schemas", "-f", "json").stdout.splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["1", "2", "3"]


@pytest.mark.parametrize(
    "arguments", [(), ("a.txt", "--text", "Hi."), ("--text", " "), ("--text", "Hi.", "--schemas", "--explain")]
)
def test_wrong_usage_of_parse(eschema, arguments):
    assert eschema("parse", *arguments).exit_code == 2


@pytest.mark.parametrize("verb", ["juggle", "Zip Up", "rely_on", "grab", "eat.v"])
def test_a_new_protoschema_works_as_written(eschema, verb):
    path = eschema("proto", "new", verb, "--protoschemas", "mine").stdout.strip()
    assert eschema("check", path).stdout == ""
    assert eschema("fmt", "--check", path).exit_code == 0
    assert eschema("proto", "list", "--protoschemas", "mine").stdout.count("(yours)") == 1


def test_new_copies_a_built_in_protoschema_and_never_overwrites(eschema):
    eschema("proto", "new", "eat")
    assert Path("eat.el").read_text() == (BUILT_IN / "eat.el").read_text()
    Path("eat.el").write_text("edited")
    result = eschema("proto", "new", "eat")
    assert (result.exit_code, Path("eat.el").read_text()) == (1, "edited")


@pytest.mark.parametrize("verb", ["../up", "", "a(b"])
def test_new_refuses_what_is_no_verb(eschema, verb):
    assert eschema("proto", "new", verb).exit_code == 2
    assert not list(Path().iterdir())


def test_coverage_ranks_unmatched_verbs(eschema):
    Path("stories.txt").write_text("Ann knelt. Ann juggled a ball.\nBob juggled a cup. He ate a pear.\n")
    record = json.loads(eschema("proto", "coverage", "stories.txt", "-f", "json").stdout)
    assert (record["events"], record["matched"]) == (4, 1)
    assert [(gap["verb"], gap["count"]) for gap in record["unmatched"]] == [("juggle", 2), ("kneel", 1)]
    printed = eschema("proto", "coverage", "stories.txt", "--top", "1").stdout
    assert "Bob juggled a cup." in printed
    assert "kneel" not in printed
