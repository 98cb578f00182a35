"""Schemas in SDF, the JSON format of the KAIROS programme. Versions 1.4 and 3.0 are read, and 3.0 is written.

Events, their order, their parts and their participants travel; conditions, votes and Wikidata links do not.
"""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, field

from eschema.errors import InputError, Place
from eschema.logic.reader import UNNAMED, read_formula
from eschema.logic.terms import Formula, Text, symbol, variables
from eschema.logic.writer import write_formula
from eschema.schema.builder import SchemaBuilder
from eschema.schema.gloss import Glosser
from eschema.schema.model import Schema
from eschema.schema.typed_json import decode

log = logging.getLogger(__name__)
Words = Any  # a string, or what the curation tool writes in its place: `false`, or a list of alternatives


class _Private(Struct):
    """What eschema adds to SDF, so that its own formulas come back."""

    formula: str = field(default="", name="eschema:formula")  # a step, a role's type, or the header
    is_whole: bool = field(default=False, name="eschema:whole")  # a root event that is no step


class _Child(Struct):
    child: str
    outlinks: list[str] = []


class _Participant(Struct):
    entity: Words = None


class _Entity(Struct):
    id: str = field(name="@id")
    name: Words = None
    qlabel: Words = None
    wd_label: Words = None
    private: _Private = field(default_factory=_Private, name="privateData")


class _Event(Struct):
    id: str = field(name="@id")
    name: Words = None
    description: Words = None
    children: list[str | _Child] = []
    outlinks: list[str] = []
    participants: list[_Participant] = []
    entities: list[_Entity] = []
    private: _Private = field(default_factory=_Private, name="privateData")

    @property
    def parts(self) -> list[_Child]:
        return [_Child(child) if isinstance(child, str) else child for child in self.children]


class _Document(Struct):
    events: list[_Event]
    entities: list[_Entity] = []


def is_sdf(text: str) -> bool:
    return bool(re.search(r'(?<!\\)"(sdfVersion|@id)"\s*:', text) and re.search(r'(?<!\\)"events"\s*:', text))


def loads(text: str, file: str = UNNAMED) -> list[Schema]:
    """The schema of a document, or those of an array of documents. Every event becomes a step."""
    documents = decode(text, _Document | list[_Document], file, "SDF")
    return [_schema(each, file) for each in (documents if isinstance(documents, list) else [documents]) if each.events]


def dumps(schemas: Schema | Iterable[Schema]) -> str:
    """One schema as a document, and any other number of them as an array."""
    documents = [_document(schema) for schema in ([schemas] if isinstance(schemas, Schema) else schemas)]
    return json.dumps(documents[0] if len(documents) == 1 else documents, ensure_ascii=False, indent=1) + "\n"


def scenario_step(schema: Schema) -> str | None:
    """The step that stands for the whole scenario, as the root event of an SDF file does."""
    wholes = {whole for _, whole in schema.part_of} - {part for part, _ in schema.part_of}
    return next((id for id, _ in schema.steps if id in wholes and schema.label(id) == schema.topic), None)


def _schema(document: _Document, file: str) -> Schema:
    if repeated := [id for id, count in Counter(event.id for event in document.events).items() if count > 1]:
        raise InputError(f"two events have the @id {repeated[0]!r}; give each its own", Place(file))
    parts = {part.child for event in document.events for part in event.parts}
    root = next((event for event in document.events if event.parts and event.id not in parts), document.events[0])
    events = [event for event in document.events if not event.private.is_whole]
    roles = _roles([*document.entities, *(entity for event in document.events for entity in event.entities)], file)
    formulas = [_formula(event, roles, file) for event in events]
    header = _formula(root, roles, file)

    builder = SchemaBuilder(Schema(header, topic=_tidy(root.name)))
    used = variables((header, *formulas))
    for variable, role in dict(roles.values()).items():
        if variable in used:
            builder.add("roles", role)
    ids = {event.id: builder.add("steps", formula) for event, formula in zip(events, formulas, strict=True)}
    for event in events:
        for section, words in (("labels", event.name), ("descriptions", _tidy(event.description) or event.name)):
            if _tidy(words):
                builder.add(section, Text(_tidy(words)), id=ids[event.id])
    links = list(dict.fromkeys(_links(events)))
    sound = [(one, link, other) for one, link, other in links if one != other and ids.keys() >= {one, other}]
    for one, link, other in sound:
        builder.relate(ids[one], link, ids[other])
    if len(sound) < len(links):
        log.warning(
            "%s: links to a missing event or from an event to itself: %d skipped", file, len(links) - len(sound)
        )
    return builder.build()


def _links(events: list[_Event]) -> Iterator[tuple[str, str, str]]:
    for event in events:
        yield from ((event.id, "before", later) for later in event.outlinks)
        for part in event.parts:
            yield part.child, "during", event.id
            yield from ((part.child, "before", later) for later in part.outlinks)


def _roles(entities: list[_Entity], file: str) -> dict[str, tuple[str, Formula]]:
    """For each entity's id, its variable and the formula that types it."""
    roles: dict[str, tuple[str, Formula]] = {}
    uses = Counter(["e"])
    for entity in entities:
        own = read_formula(entity.private.formula, file=file) if entity.private.formula else ()
        if own and variables(own):
            roles[entity.id] = variables(own)[0], own
            continue
        kind = _tidy(entity.qlabel) or _tidy(entity.wd_label) or "entity"
        name = re.sub(r"[\d_]+$", "", symbol(_tidy(entity.name) or kind)) or "thing"
        uses[name] += 1
        variable = f"?{name}-{uses[name]}" if uses[name] > 1 else f"?{name}"
        roles[entity.id] = variable, (variable, symbol(kind, "n"))
    return roles


def _formula(event: _Event, roles: dict[str, tuple[str, Formula]], file: str) -> Formula:
    """Without a formula of ours, an event is its name, said of its participants."""
    if event.private.formula:
        return read_formula(event.private.formula, file=file)
    named = [
        roles[each.entity][0] for each in event.participants if isinstance(each.entity, str) and each.entity in roles
    ]
    subject, *objects = dict.fromkeys(named) or ["it.pro"]
    return subject, symbol(_tidy(event.name) or "happen", "pr"), *objects


def _tidy(words: Words) -> str:
    match words:
        case str(text) | [str(text), *_]:
            return " ".join(text.split())
    return ""


def _document(schema: Schema) -> dict[str, Any]:
    glosser = Glosser(schema)
    numbers = {id: number for number, (id, _) in enumerate(schema.steps, 1)}
    ids = {id: f"eschema:Events/{number:05}" for id, number in numbers.items()}
    entities = {variable: f"eschema:Entities/{number:05}" for number, variable in enumerate(schema.role_types, 1)}

    def event(number: int, name: str, description: str, formula: Formula, children: list[str]) -> dict[str, Any]:
        cast = [variable for variable in variables(formula) if variable in entities]
        return {
            "@id": f"eschema:Events/{number:05}",
            "name": name,
            "description": description,
            "participants": [
                {"@id": f"eschema:Participants/{number:05}{rank:02}", "roleName": f"A{rank}", "entity": entities[each]}
                for rank, each in enumerate(cast)
            ],
            **({"children": [ids[child] for child in children], "children_gate": "or"} if children else {}),
            "outlinks": [ids[later] for earlier, later in schema.before if numbers[earlier] == number],
            "privateData": {"eschema:formula": write_formula(formula)},
        }

    events = []
    for number, step in enumerate(schema.steps, 1):
        text = glosser.wording(step)
        children = [part for part, whole in schema.part_of if whole == step.id]
        events.append(event(number, schema.label(step.id) or text, text, step.formula, children))
    if not scenario_step(schema):
        parts = dict(schema.part_of)
        root = event(0, schema.title, schema.title, schema.header, [id for id in ids if id not in parts])
        root["privateData"]["eschema:whole"] = True
        events.insert(0, root)
    events[0]["entities"] = [_entity(id, variable, schema, glosser) for variable, id in entities.items()]
    return {"@id": f"eschema:Schemas/{symbol(schema.title)}", "sdfVersion": "3.0", "version": "1", "events": events}


def _entity(id: str, variable: str, schema: Schema, glosser: Glosser) -> dict[str, Any]:
    role = next(formula for _, formula in schema.roles if isinstance(formula, tuple) and formula[:1] == (variable,))
    name = glosser.name(variable).removeprefix("the ")
    return {"@id": id, "name": name, "privateData": {"eschema:formula": write_formula(role)}}
