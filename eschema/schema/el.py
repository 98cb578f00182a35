"""Schema files in Episodic Logic."""

import logging
from collections.abc import Iterable

from eschema.files import StrPath, read_text
from eschema.logic.reader import UNNAMED, Source
from eschema.logic.terms import Formula, Text
from eschema.logic.writer import write_formula
from eschema.schema.gloss import Glosser
from eschema.schema.interpret import read_schemas, stray_nodes
from eschema.schema.layout import Row, closed, lay_out, section_rows
from eschema.schema.model import Entry, Schema, Section
from eschema.schema.sections import FLUENTS, SECTIONS, TOPIC

log = logging.getLogger(__name__)
LARGEST_FILE = 64 * 2**20


def load(path: StrPath) -> list[Schema]:
    """Every schema in an EL file, whatever its extension."""
    return loads(read_text(path, LARGEST_FILE), str(path))


def loads(text: str, file: str = UNNAMED) -> list[Schema]:
    source = Source(text, file)
    schemas = read_schemas(source)
    if schemas and (strays := stray_nodes(source)):
        log.warning("%s: skipped something that is no schema (%d in all)", source.place(strays[0].start), len(strays))
    return schemas


def dumps(schemas: Schema | Iterable[Schema]) -> str:
    """Schemas in the canonical layout, with English in the comments. `loads` gives equal schemas back."""
    return "\n".join(map(_dump, [schemas] if isinstance(schemas, Schema) else schemas))


def caption(schema: Schema) -> str:
    """For example "going to a store: learned from 20 stories"."""
    stories = schema.settings.get("stories")
    if not isinstance(stories, int):
        return schema.title
    return f"{schema.title}: learned from {stories} {'story' if stories == 1 else 'stories'}"


def full_header(schema: Schema) -> Formula:
    return (schema.header, "**", schema.episode) if schema.episode else schema.header


def _dump(schema: Schema) -> str:
    glosser = Glosser(schema)

    def comment(field: str, entry: Entry) -> str:
        certainty = schema.stated_certainty(entry.id)
        if field in FLUENTS:
            return f"; {glosser.wording(entry)}".rstrip() + (f" ({certainty})" if certainty else "")
        return f"; ({certainty})" if certainty and field == "roles" else ""

    def section(keyword: str, entries: Section, field: str = "") -> list[Row]:
        return section_rows(
            keyword, Row(""), [Row(write_formula(entry.item), comment(field, entry)) for entry in entries]
        )

    above = [f"; {caption(schema)}".rstrip()] if schema.topic else []
    rows = [Row(f"({schema.kind} {write_formula(full_header(schema))}", above=above)]
    for kind in SECTIONS:
        if kind.field == "run" and schema.topic:
            rows += section(TOPIC, (Entry("", Text(schema.topic)),))
        if entries := getattr(schema, kind.field):
            rows += section(kind.keyword, entries, kind.field)
    for keyword, entries in schema.extras:
        rows += section(keyword, entries)
    return "\n".join(lay_out(closed(rows))) + "\n"
