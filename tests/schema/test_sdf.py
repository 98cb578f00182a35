import json
from pathlib import Path

import pytest

from eschema.errors import InputError
from eschema.schema import el, json_format, sdf
from eschema.schema.basic_types import BasicTypes
from eschema.schema.checks import problems
from eschema.schema.load import load_schemas

OLD = {
    "sdfVersion": "1.4",
    "entities": [{"@id": "p", "name": False, "qlabel": ["pilot", "human"]}],
    "events": [
        {"@id": "0", "name": "Gliding", "children": [{"child": "1", "outlinks": ["2"]}, {"child": "2"}]},
        {"@id": "1", "name": "Launch", "description": False, "participants": [{"entity": "p"}, {"entity": ""}]},
        {"@id": "2", "name": "Landing", "description": 'The "glider"; lands.'},
    ],
}
NEW = {
    "sdfVersion": "3.0",
    "events": [
        {"@id": "0", "name": "Gliding", "children": ["1", "2"], "entities": OLD["entities"]},
        {**OLD["events"][1], "outlinks": ["2"]},
        OLD["events"][2],
    ],
}


def read(document):
    (schema,) = sdf.loads(json.dumps(document))
    return schema


def view(schema):
    record = json_format.to_dict(schema)
    steps = [(step["id"], step["text"], step["formula"]) for step in record["steps"]]
    return schema.topic, schema.header, steps, sorted(schema.before), sorted(schema.part_of)


def test_both_versions_give_one_schema():
    schema = read(OLD)
    assert view(schema) == view(read(NEW))
    assert (schema.topic, schema.before) == ("Gliding", [("?e2", "?e3")])
    assert schema.part_of == [("?e2", "?e1"), ("?e3", "?e1")]
    assert (schema.steps[1].formula, schema.description("?e2")) == (("?pilot", "launch.pr"), "Launch")
    assert not list(problems(schema, BasicTypes.load()))
    assert el.loads(el.dumps(schema)) == [schema]


def test_what_is_written_reads_back(tmp_path):
    for schema in (read(OLD), *el.load(Path(__file__).parents[1] / "render" / "store.el")):
        (tmp_path / "schema.sdf").write_text(sdf.dumps(schema))
        assert view(*load_schemas(tmp_path / "schema.sdf")) == view(schema)
    assert len(sdf.loads(sdf.dumps([read(OLD), read(NEW)]))) == 2


def test_broken_links_are_counted(caplog):
    assert read({"events": [{"@id": "1", "name": "Launch", "outlinks": ["1", "9"]}]}).before == []
    assert "2 skipped" in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"events": [\n{"@id": "1",}]}', r"<text>:2:\d+: this is not JSON"),
        ('{"events": [{"name": "Launch"}]}', "missing required field `@id`"),
        ('{"events": [{"@id": "1", "children": 3}]}', r"events\[0\].children"),
        ('{"events": [{"@id": "1"}, {"@id": "1"}]}', "two events have the @id"),
        ("[" * 100_000, "cannot read this as SDF"),
    ],
)
def test_faults_are_named(text, cause):
    with pytest.raises(InputError, match=cause):
        sdf.loads(text, "<text>")
