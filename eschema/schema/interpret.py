"""From S-expressions to schemas, in every dialect. Faults are kept, for `check` to name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, TypeGuard

from eschema.logic.reader import Node, Source
from eschema.logic.terms import Formula, Text
from eschema.logic.writer import write_formula
from eschema.schema.model import Entry, Schema
from eschema.schema.sections import FORMAT_VERSION, TOPIC, VERSION, field_of, newer_version

KINDS = ("epi-schema", "event-schema", "dial-schema", "obj-schema")
FILLERS = ("nil", "'")  # Lisp leaves these, and strings, between schemas
UNSECTIONED = ":unsectioned"  # the keyword under which anything outside the sections is kept


def read_schemas(source: Source) -> list[Schema]:
    """Each schema of a file, found inside any wrappers."""
    schemas: list[Schema] = []
    for formula in _schema_formulas(node.formula for node in source.nodes):
        try:
            schemas.append(_interpret(formula))
        except _Unreadable as error:
            raise source.error(str(error), list(_schema_nodes(source, source.nodes))[len(schemas)].start) from None
    if schemas and not schemas[0].topic:
        topic = " ".join(source.text[word.start : word.end] for word in _topic_nodes(source))
        schemas[0] = replace(schemas[0], topic=topic)
    return schemas


def find_schemas(source: Source) -> list[tuple[Node, Schema]]:
    """Each schema with its node, which takes longer to find."""
    return list(zip(_schema_nodes(source, source.nodes), read_schemas(source), strict=True))


def stray_nodes(source: Source) -> list[Node]:
    """Whatever at the top level is no schema, wrapper, topic or filler, such as a schema whose head is misspelt."""
    return [
        node
        for node in source.nodes[len(_topic_nodes(source)) :]
        if not (_holds_schema(node.formula) or isinstance(node.formula, Text) or node.formula in FILLERS)
    ]


def is_keyword(formula: Formula) -> TypeGuard[str]:
    return isinstance(formula, str) and formula.startswith(":")


def is_header(formula: Formula) -> bool:
    return not (is_keyword(formula) or is_section(formula))


def entry_of(item: Formula, field: str | None = None) -> Entry:
    """`(!r1 (?x agent.n))` has an id; `(?x agent.n)` is a formula without one."""
    if isinstance(item, tuple) and len(item) == 2 and isinstance(item[0], str):
        id, formula = item[0], item[1]
        if field == "run" or (id[0] in "?!" and not isinstance(formula, str)):
            return Entry(id, formula)
        if field != "roles" and re.fullmatch(r"\?[egip]\d*", id):  # (?e1 rain.v)
            return Entry(id, formula)
    return Entry("", item)


class _Unreadable(Exception):
    """Holds the cause, for the caller to add the place."""


def _is_schema(formula: Formula) -> bool:
    return isinstance(formula, tuple) and bool(formula) and formula[0] in KINDS


def _schema_formulas(formulas: Iterable[Formula]) -> Iterator[tuple[Formula, ...]]:
    for formula in formulas:
        if isinstance(formula, tuple):
            yield from [formula] if _is_schema(formula) else _schema_formulas(formula)


def _schema_nodes(source: Source, nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        if _holds_schema(node.formula):
            yield from [node] if _is_schema(node.formula) else _schema_nodes(source, source.parts(node))


def _holds_schema(formula: Formula) -> bool:
    return any(_schema_formulas([formula]))


def _topic_nodes(source: Source) -> list[Node]:
    """The bare words on the line that opens a published file."""
    if not source.nodes or source.nodes[0].formula in FILLERS or not source.text[source.nodes[0].start].isalnum():
        return []
    line = source.place(source.nodes[0].start).line
    words = takewhile(lambda node: isinstance(node.formula, str), source.nodes)
    return [word for word in words if source.place(word.start).line == line]


def _interpret(formula: tuple[Formula, ...]) -> Schema:
    kind, *body = formula
    fields: dict[str, Any] = {"kind": kind}
    if body and is_header(body[0]):
        fields |= _header_fields(body.pop(0))
    extras: dict[str, tuple[Entry, ...]] = {}
    for keyword, items in _sections(body):
        if field := field_of(keyword):
            fields[field] = fields.get(field, ()) + tuple(entry_of(item, field) for item in items)
        elif keyword == ":header" and len(items) == 1 and is_header(items[0]) and "header" not in fields:
            fields |= _header_fields(items[0])
        elif keyword == TOPIC.lower() and len(items) == 1 and isinstance(items[0], Text) and not fields.get("topic"):
            fields["topic"] = items[0].value
        elif keyword == VERSION.lower():
            if list(items) != [str(FORMAT_VERSION)]:
                raise _Unreadable(newer_version(" ".join(map(write_formula, items))))
        else:
            extras[keyword] = extras.get(keyword, ()) + tuple(map(entry_of, items))
    if "header" not in fields:
        raise _Unreadable(f"this {kind} has no header; begin it with one like ((?x eat.v ?y) ** ?e)")
    return Schema(**fields, extras=tuple(extras.items()))


def _header_fields(header: Formula) -> dict[str, Formula]:
    match header:
        case (formula, "**", str(episode)):
            return {"header": formula, "episode": episode}
    return {"header": header, "episode": ""}


def is_section(formula: Formula) -> bool:
    return isinstance(formula, tuple) and bool(formula) and is_keyword(formula[0])


def _sections(body: list[Formula]) -> Iterator[tuple[str, Sequence[Formula]]]:
    """Each keyword with its items, from `(:Roles item...)` or Eta's `:types (id formula...)`."""
    rest = iter(body)
    for part in rest:
        if is_keyword(part):
            value = next(rest, ())
            yield part, _paired(value) if isinstance(value, tuple) and part != ":header" else [value]
        elif isinstance(part, tuple) and part and is_keyword(part[0]):
            yield part[0], part[1:]
        else:
            yield UNSECTIONED, [part]


def _paired(value: tuple[Formula, ...]) -> list[Formula]:
    """Eta's alternating ids and formulas, as `(id formula)` items."""
    items: list[Formula] = []
    for part in value:
        if items and isinstance(items[-1], str) and items[-1][0] in "?!" and not isinstance(part, str):
            items[-1] = (items[-1], part)
        else:
            items.append(part)
    return items
