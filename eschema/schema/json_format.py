"""Schemas as JSON.

The documented fields are a plain view of a schema, and `sections` holds the entries behind that view, so nothing is
lost. Where the two disagree, as after an edit, the view wins.
"""

import json
from collections.abc import Iterable
from typing import Any

from eschema.logic.writer import write_formula
from eschema.schema.gloss import Glosser
from eschema.schema.model import Entry, Schema, Section
from eschema.schema.sections import FLUENTS, FORMAT_VERSION, SECTIONS
from eschema.schema.timegraph import step_order


def dumps(schemas: Schema | Iterable[Schema]) -> str:
    """One schema as an object, and any other number of them as an array."""
    records = [to_dict(schema) for schema in ([schemas] if isinstance(schemas, Schema) else schemas)]
    return json.dumps(records[0] if len(records) == 1 else records, ensure_ascii=False, indent=1) + "\n"


def loads(text: str, file: str = "<text>") -> list[Schema]:
    """The schemas in an object, an array of them, or JSON lines."""
    from eschema.schema.json_reader import read_schemas

    return read_schemas(text, file)


def to_dict(schema: Schema) -> dict[str, Any]:
    glosser = Glosser(schema)

    def evidence(key: str) -> list[dict[str, Any]]:
        return [span._asdict() for span in schema.evidence.get(key, ())]

    def role(variable: str) -> dict[str, Any]:
        types = [
            {"predicate": write_formula(type.predicate), "certainty": type.certainty.value}
            for type in schema.types(variable)
        ]
        return {"id": variable, "text": glosser.name(variable), "types": types, "evidence": evidence(variable)}

    def fluent(entry: Entry) -> dict[str, Any]:
        return {
            "id": entry.id,
            "formula": write_formula(entry.formula),
            "text": schema.description(entry.id) or glosser.sentence(entry.formula),
            **({"label": label} if (label := schema.label(entry.id)) is not None else {}),
            "protoschema": schema.protoschema(entry.id),
            "certainty": schema.certainty(entry.id).value,
            "evidence": evidence(entry.id),
        }

    sections = {kind.field: getattr(schema, kind.field) for kind in SECTIONS if kind.field not in FLUENTS}
    return {
        "version": FORMAT_VERSION,
        "topic": schema.topic,
        "name": schema.name,
        "kind": schema.kind,
        "header": write_formula(schema.header),
        "episode": schema.episode,
        "roles": [role(variable) for variable in schema.role_types],
        **{field: [fluent(entry) for entry in getattr(schema, field)] for field in FLUENTS},
        "before": [list(pair) for pair in step_order(schema)],
        "part_of": [list(pair) for pair in schema.part_of],
        "confidences": [
            [*(link.order or (link.first, link.second)), confidence.value]
            for link in schema.links
            if (confidence := schema.stated_certainty(link.id))
        ],
        "stories": [{"id": story.id, "text": story.text} for story in schema.stories],
        "run": schema.settings,
        "sections": {field: _written(section) for field, section in sections.items() if section},
        "extras": {keyword: _written(section) for keyword, section in schema.extras},
    }


def _written(section: Section) -> list[str]:
    return [write_formula(entry.item) for entry in section]
