"""The sections of a schema: their fields, keywords and ids, in the order in which they are written."""

from typing import NamedTuple


class SectionKind(NamedTuple):
    field: str  # of `Schema`
    keyword: str
    prefix: str  # of its entries' ids
    compact: bool = False  # bookkeeping, written several entries to a line


SECTIONS = (
    SectionKind("roles", ":Roles", "!r"),
    SectionKind("goals", ":Goals", "?g"),
    SectionKind("preconds", ":Preconds", "?i"),
    SectionKind("steps", ":Steps", "?e"),
    SectionKind("postconds", ":Postconds", "?p"),
    SectionKind("relations", ":Episode-relations", "!w", compact=True),
    SectionKind("paraphrases", ":Paraphrases", ""),
    SectionKind("descriptions", ":Descriptions", ""),
    SectionKind("labels", ":Labels", "", compact=True),
    SectionKind("necessities", ":Necessities", "!n", compact=True),
    SectionKind("certainties", ":Certainties", "!c", compact=True),
    SectionKind("instances", ":Instances", "!m", compact=True),
    SectionKind("constraints", ":Subordinate-constraints", "!s", compact=True),
    SectionKind("votes", ":Votes", "!v", compact=True),
    SectionKind("examples", ":Examples", ""),
    SectionKind("counterexamples", ":Counterexamples", ""),
    SectionKind("run", ":Run", "", compact=True),
)
FLUENTS = ("goals", "preconds", "steps", "postconds")
SCORES = ("necessities", "certainties", "votes")
# How a goal or a condition is related to the episode that it belongs to.
RELATION_OF = {"goals": "cause-of", "preconds": "precond-of", "postconds": "postcond-of"}
TOPIC = ":Topic"
VERSION = ":Version"
FORMAT_VERSION = 1  # of EL and JSON alike; a file that states none has version 1

BY_FIELD = {kind.field: kind for kind in SECTIONS}
BY_KEYWORD = {kind.keyword.lower(): kind for kind in SECTIONS}
ETA_FIELDS = {":types": "roles", ":rigid-conds": "roles", ":episodes": "steps"}
ETA_EXTRAS = (":static-conds", ":obligations")


def field_of(keyword: str) -> str | None:
    """The field that a lower-case keyword fills, in our dialect or Eta's."""
    return BY_KEYWORD[keyword].field if keyword in BY_KEYWORD else ETA_FIELDS.get(keyword)


def newer_version(version: object) -> str:
    return f"this schema has format version {version}, and eschema reads up to {FORMAT_VERSION}; upgrade eschema"
