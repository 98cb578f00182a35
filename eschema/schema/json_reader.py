"""From JSON to schemas."""

import json
import re
from dataclasses import replace
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from eschema.errors import InputError
from eschema.logic.reader import Source, read_formula
from eschema.logic.terms import Formula, Text, symbol
from eschema.schema.builder import SchemaBuilder
from eschema.schema.interpret import KINDS, entry_of, is_header
from eschema.schema.model import Entry, Schema, Section
from eschema.schema.scores import Certainty
from eschema.schema.sections import BY_FIELD, FLUENTS, FORMAT_VERSION, newer_version
from eschema.schema.story import Span, Story
from eschema.schema.timegraph import step_order

NOT_SPACE = re.compile(r"\S")
Id = Annotated[str, msgspec.Meta(pattern=r"^([?!]|$)")]
Keyword = Annotated[str, msgspec.Meta(pattern=r"^:")]


class _Span(Struct):
    story: str | int
    start: int
    end: int


class _Type(Struct):
    predicate: str
    certainty: float = 1


class _Role(Struct):
    id: Id
    types: list[_Type] = []
    evidence: list[_Span] = []


class _Fluent(Struct):
    formula: str | None = None
    id: str | int | None = None
    text: str | None = None
    label: str | None = None
    protoschema: str | None = None
    certainty: float = 1
    evidence: list[_Span] = []


class _Story(Struct):
    id: str | int
    text: str


class _Record(Struct):
    steps: list[_Fluent | str]
    topic: str | None = None
    name: str | None = None
    kind: str = KINDS[0]
    header: str | None = None
    episode: str = "?e"
    roles: list[_Role] = []
    goals: list[_Fluent | str] = []
    preconds: list[_Fluent | str] = []
    postconds: list[_Fluent | str] = []
    before: list[tuple[str | int, str | int]] = []
    part_of: list[tuple[str | int, str | int]] = []
    stories: list[_Story] = []
    run: dict[str, Any] = {}
    sections: dict[str, list[str]] = {}
    extras: dict[Keyword, list[str]] = {}


def read_schemas(text: str, file: str) -> list[Schema]:
    source = Source(text, file)
    schemas: list[Schema] = []
    end = 0
    while start := NOT_SPACE.search(source.text, end):
        try:
            value, end = json.JSONDecoder().raw_decode(source.text, start.start())
            schemas += map(_schema, _records(value))
        except json.JSONDecodeError as error:
            raise source.error(f"this is not JSON: {error.msg.removesuffix(' at').lower()}", error.pos) from None
        except RecursionError:
            raise source.error("the JSON is nested too deeply to be a schema", start.start()) from None
        except InputError as error:  # a formula is at fault, and its text stands as the error's file
            written = json.dumps(error.place.file, ensure_ascii=False)
            offset = max(source.text.find(written, start.start()), start.start())
            raise source.error(f"in the formula {written[:80]}: {error.cause}", offset) from None
        except ValueError as error:
            raise source.error(f"cannot read this as a schema: {error}", start.start()) from None
    return schemas


def _records(value: Any) -> list[_Record]:
    for record in value if isinstance(value, list) else [value]:
        if isinstance(record, dict) and record.get("version", FORMAT_VERSION) != FORMAT_VERSION:
            raise ValueError(newer_version(json.dumps(record["version"])))
    encoded = msgspec.json.encode(value)  # which also refuses text that could not be written out again
    records = msgspec.json.decode(encoded, type=list[_Record] | _Record)
    return records if isinstance(records, list) else [records]


def _schema(record: _Record) -> Schema:
    builder = SchemaBuilder(_stored_schema(record))
    fluents: dict[str, _Fluent] = {}
    renamed: dict[str | int | None, str] = {}  # ids of other programs' graphs, which are no episodes
    for field in FLUENTS:
        for item in getattr(record, field):
            fluent = _Fluent(item) if isinstance(item, str) else item
            formula = _fluent_formula(fluent)
            id = builder.add(field, formula, id=_own_id(fluent.id, formula))
            fluents[id], renamed[fluent.id] = fluent, id
    cited = {_atom(role.id): role.evidence for role in record.roles}
    cited |= {id: fluent.evidence for id, fluent in fluents.items() if fluent.evidence}
    schema = builder.build(
        evidence={
            id: tuple(Span(str(at.story), at.start, at.end) for at in spans) for id, spans in cited.items() if spans
        },
        stories=tuple(Story(str(story.id), story.text) for story in record.stories),
    )
    for role in record.roles:
        schema = _with_types(schema, _atom(role.id), role.types)
    for id, fluent in fluents.items():
        schema = _with_protoschema(_with_certainty(schema, id, fluent.certainty), id, fluent.protoschema)
        if fluent.text and (fluent.formula is None or schema.description(id)):
            schema = _with_text(schema, "descriptions", id, fluent.text, schema.description(id))
        schema = _with_text(schema, "labels", id, fluent.label, schema.label(id))
    before, part_of = (
        [(renamed.get(one) or _atom(str(one)), renamed.get(other) or _atom(str(other))) for one, other in pairs]
        for pairs in (record.before, record.part_of)
    )
    return _with_settings(_with_order(schema, before, part_of), record.run)


def _own_id(id: str | int | None, formula: Formula) -> str | None:
    """The id, if EL can have it. An entry may have the empty one, unless its subject would then be read as its id."""
    if id == "":
        return None if entry_of(formula).id else ""
    return _atom(id) if isinstance(id, str) and id[0] in "?!" else None


def _fluent_formula(fluent: _Fluent) -> Formula:
    if fluent.formula is not None:
        return _formula(fluent.formula)
    if not fluent.text:
        raise ValueError("every step needs a `formula` or a `text`")
    return (symbol(fluent.text, "v"),)


def _stored_schema(record: _Record) -> Schema:
    """The header and the stored sections, which the documented fields then add to or correct."""
    if unknown := [field for field in record.sections if field not in BY_FIELD or field in FLUENTS]:
        raise ValueError(f"`sections` cannot hold {unknown[0]!r}")
    if record.kind not in KINDS:
        raise ValueError(f"`kind` must be one of {', '.join(KINDS)}")
    subject = next((_atom(role.id) for role in record.roles if role.id), "?x")
    name = record.name or symbol(record.topic or "", "v")
    header = _formula(record.header) if record.header else (subject, _formula(name))
    if not is_header((header, "**", record.episode) if record.episode else header):
        raise ValueError("`header` must be a formula, and cannot start with a keyword")
    sections: dict[str, Any] = {field: _section(items, field) for field, items in record.sections.items()}
    return Schema(
        header=header,
        episode=record.episode and _atom(record.episode),
        topic=record.topic or "",
        kind=record.kind,
        extras=tuple((_atom(keyword), _section(items)) for keyword, items in record.extras.items()),
        **sections,
    )


def _with_types(schema: Schema, variable: str, types: list[_Type]) -> Schema:
    wanted = [(_formula(type.predicate), type.certainty) for type in types]
    if wanted == [(type.predicate, type.certainty.value) for type in schema.types(variable)]:
        return schema
    stale = [(variable, type.predicate) for type in schema.types(variable)]
    for type in schema.types(variable):
        schema = _with_certainty(schema, type.id, 1)
    schema = replace(schema, roles=tuple(entry for entry in schema.roles if entry.formula not in stale))
    for predicate, certainty in wanted:
        builder = SchemaBuilder(schema)
        id = builder.add("roles", (variable, predicate))
        schema = _with_certainty(builder.build(), id, certainty)
    return schema


def _with_certainty(schema: Schema, id: str, certainty: float) -> Schema:
    if schema.certainty(id).value == certainty:
        return schema
    builder = SchemaBuilder(schema)
    builder.unrate([id])
    if certainty != 1:
        builder.rate(id, Certainty(certainty))
    return builder.build()


def _with_protoschema(schema: Schema, id: str, name: str | None) -> Schema:
    if schema.protoschema(id) == name:
        return schema
    stale = [(id, "instance-of", invoked) for invoked in schema.invoked(id)]
    kept = (entry for entry in schema.instances if entry.formula not in stale)
    builder = SchemaBuilder(replace(schema, instances=tuple(kept)))
    if name:
        builder.invoke(id, _atom(name))
    return builder.build()


def _with_text(schema: Schema, field: str, id: str, text: str | None, stored: str | None) -> Schema:
    if text == stored:
        return schema
    kept = tuple(entry for entry in getattr(schema, field) if entry.id != id)
    changed: dict[str, Any] = {field: kept if text is None else (*kept, Entry(id, Text(text)))}
    return replace(schema, **changed)


def _with_order(schema: Schema, before: list[tuple[str, str]], part_of: list[tuple[str, str]]) -> Schema:
    if part_of == schema.part_of and (before == schema.before or before == step_order(schema)):
        return schema
    stale = {link.id for link in schema.links if link.order in schema.before and link.order not in before}
    stale |= {link.id for link in schema.links if link.nesting in schema.part_of and link.nesting not in part_of}
    builder = SchemaBuilder(schema)
    builder.unrelate(stale)
    for predicate, pairs, stated in (("before", before, schema.before), ("during", part_of, schema.part_of)):
        for first, second in pairs:
            if (first, second) not in stated:
                builder.relate(first, predicate, second)
    return builder.build()


def _with_settings(schema: Schema, settings: dict[str, Any]) -> Schema:
    if schema.settings == settings:
        return schema
    builder = SchemaBuilder(replace(schema, run=()))
    for name, value in settings.items():
        plain = json.dumps(value) if isinstance(value, list | dict) else value
        builder.record(**{"-".join(map(symbol, name.split("-"))): plain})
    return builder.build()


def _section(items: list[str], field: str | None = None) -> Section:
    return tuple(entry_of(_formula(item), field) for item in items)


def _formula(text: str) -> Formula:
    return read_formula(text, file=text)


def _atom(text: str) -> str:
    atom = _formula(text)
    if not isinstance(atom, str):
        raise ValueError(f"{text!r} must be a single word")
    return atom
