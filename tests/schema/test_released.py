"""Files that a release wrote keep opening. Those in `released/` are never written again."""

from pathlib import Path

from eschema.schema import el, json_format
from eschema.schema.load import load_schemas

RELEASED = Path(__file__).with_name("released")


def test_version_1_opens_whole_from_el_and_from_json():
    (from_el,), (from_json,) = el.load(RELEASED / "version-1.el"), load_schemas(RELEASED / "version-1.json")
    assert from_el == from_json == json_format.loads(json_format.dumps(from_json))[0]
    assert (from_el.name, from_el.settings["stories"], from_el.extras) == ("make_sandwich.v", 4, ())
    story, start, end = from_json.evidence[from_json.steps[-1].id][0]
    assert {each.id: each.text for each in from_json.stories}[story][start:end] == "ate"
