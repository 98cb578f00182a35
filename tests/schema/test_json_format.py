import json
from dataclasses import replace
from pathlib import Path

import pytest

from eschema.errors import InputError
from eschema.schema import el, json_format
from eschema.schema.load import load_schemas
from eschema.schema.story import Span, Story

(STORE,) = el.load(Path(__file__).parents[1] / "render" / "store.el")
CITED = replace(
    STORE,
    stories=(Story("3", "Mia bought a toy."),),
    evidence={"?e9": (Span("3", 4, 10),), "?item": (Span("3", 13, 16),)},
)


def reloaded(record):
    (schema,) = json_format.loads(json.dumps(record))
    return schema


def test_the_documented_fields():
    record = json.loads(json_format.dumps(CITED))
    assert (record["version"], record["topic"], record["name"]) == (1, "going to a store", "go_to_store.v")
    assert record["roles"][2]["types"][1] == {"predicate": "toy.n", "certainty": 0.3}
    assert record["steps"][8] == {
        "id": "?e9",
        "formula": "(?person ((adv-a (with.p ?coin)) buy.v) ?item)",
        "text": "the person buys the item with the coins",
        "protoschema": "buy.v",
        "certainty": 0.9,
        "evidence": [{"story": "3", "start": 4, "end": 10}],
    }
    assert record["before"][0] == ["?e1", "?e3"]
    assert record["run"]["seed"] == 0


def test_nothing_is_lost():
    (schema,) = json_format.loads(json_format.dumps(CITED))
    assert (schema, schema.evidence, schema.stories) == (CITED, CITED.evidence, CITED.stories)


def test_the_documented_fields_are_enough():
    record = json_format.to_dict(CITED)
    added = ("sections", "extras", "header", "episode", "kind")
    plain = {key: value for key, value in record.items() if key not in added}
    assert json_format.to_dict(reloaded(plain)).items() >= plain.items()


def test_edits_to_the_documented_fields_win():
    record = json_format.to_dict(STORE)
    record["steps"][8] |= {"certainty": 0.5, "protoschema": None}
    record["roles"][2]["types"].pop()
    record["before"][0].reverse()
    schema = reloaded(record)
    assert (schema.certainty("?e9").value, schema.certainty("?e3"), schema.protoschema("?e9")) == (0.5, (19, 20), None)
    assert [type.predicate for type in schema.types("?item")] == ["object.n"]
    assert ("?e3", "?e1") in schema.before
    assert ("?e1", "?e3") not in schema.before


def test_a_graph_of_texts_with_foreign_ids():
    steps = [{"id": "a", "text": "Buy a ticket.", "label": "Payment"}, {"id": 2, "text": "Board"}]
    schema = reloaded({"steps": steps, "before": [["a", 2]]})
    assert (schema.before, schema.description("?e1"), schema.label("?e1")) == (
        [("?e1", "?e2")],
        "Buy a ticket.",
        "Payment",
    )
    assert json_format.loads(json_format.dumps(schema)) == el.loads(el.dumps(schema)) == [schema]


def test_arrays_and_lines_hold_several():
    line = json.dumps(json_format.to_dict(STORE))
    assert json_format.loads(f"{line}\n\n{line}\n") == json_format.loads(json_format.dumps([STORE] * 2)) == [STORE] * 2


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('{"steps": [\n  1,]}', "a.json:2:5", "not JSON"),
        ('{"steps": [{"formula": 3}]}', "a.json:1:1", "$.steps[0].formula"),
        ('{"steps": [\n {"formula": "(a b"}]}', "a.json:2:14", "never closed"),
        ('{"steps": [], "header": ":version"}', "a.json:1:1", "must be a formula"),
        ('{"version": 2}', "a.json:1:1", "upgrade eschema"),
        ('{"id": "3", "text": "A story."}', "a.json:1:1", "missing required field `steps`"),
        ('{"steps": [], "topic": "\\ud800"}', "a.json:1:1", "surrogate"),
        pytest.param("[" * 100_000, "a.json:1:1", "nested too deeply", id="deep"),
    ],
)
def test_bad_json_is_located(text, place, cause):
    with pytest.raises(InputError) as caught:
        json_format.loads(text, "a.json")
    assert str(caught.value.place) == place
    assert cause in caught.value.cause


def test_in_a_folder_the_el_is_the_truth_and_the_json_lends_evidence(tmp_path):
    (tmp_path / "store.json").write_text(json_format.dumps(CITED))
    (tmp_path / "store.el").write_text(el.dumps(STORE).replace("smile.v", "laugh.v"))
    (tmp_path / "other.json").write_text(json_format.dumps(replace(STORE, topic="other")))
    for skipped in ("index.json", ".hidden.el", "broken.el"):
        (tmp_path / skipped).write_text("(")
    other, store = load_schemas(tmp_path)
    assert (other.topic, store.steps[-1].formula) == ("other", ("?person", "laugh.v"))
    assert (store.evidence, store.stories) == (CITED.evidence, CITED.stories)


def test_an_edited_step_loses_its_evidence(tmp_path):
    (tmp_path / "store.json").write_text(json_format.dumps(CITED))
    (tmp_path / "store.el").write_text(el.dumps(STORE).replace("buy.v) ?item", "steal.v) ?item"))
    assert load_schemas(tmp_path / "store.el")[0].evidence.keys() == {"?item"}


def test_finding_no_schema_is_an_error(tmp_path):
    (tmp_path / "empty.txt").write_text("peeling_fruit\n")
    for path in (tmp_path, tmp_path / "empty.txt"):
        with pytest.raises(InputError, match="found no schema"):
            load_schemas(path)


def test_a_step_without_an_id_keeps_its_subject_in_el():
    schemas = json_format.loads('{"steps": [{"id": "", "formula": "(?x (slowly.adv walk.v))"}]}')
    assert el.loads(el.dumps(schemas))[0].steps == (("?e1", ("?x", ("slowly.adv", "walk.v"))),)


def test_any_header_that_el_reads_comes_back_from_json():
    schemas = el.loads("(epi-schema ((:odd walk.v) ** ?e))")
    assert json_format.loads(json_format.dumps(schemas)) == schemas
