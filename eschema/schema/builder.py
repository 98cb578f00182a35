"""Putting a schema together entry by entry."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import count
from typing import Any

from eschema.logic.terms import Bindings, Formula, Text
from eschema.schema.model import Entry, Schema
from eschema.schema.scores import Certainty, score_label, score_parts
from eschema.schema.sections import BY_FIELD, SCORES, SECTIONS


class SchemaBuilder:
    """Adds to a schema, such as `Schema(header, topic=topic)`, and numbers the entries: `!r1`, `?e1`, `!w1`, `!c1`."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._sections: dict[str, list[Entry]] = {kind.field: list(getattr(schema, kind.field)) for kind in SECTIONS}
        self._ids = {entry.id for section in self._sections.values() for entry in section}

    def add(self, field: str, formula: Formula, certainty: Certainty | None = None, id: str | None = None) -> str:
        """Add a formula to the section `field` of `Schema`, and return its id. A paraphrase needs its episode's."""
        if id is None:
            id = self._next_id(field)
        self._ids.add(id)
        self._sections[field].append(Entry(id, formula))
        if certainty:
            self.rate(id, certainty)
        return id

    def rate(self, id: str, certainty: Certainty) -> None:
        self.add("certainties", (score_label(id), "certain-to-degree", certainty.formula))

    def unrate(self, ids: Iterable[str], fields: Iterable[str] = ("certainties",)) -> None:
        """Remove the scores that these entries have in the sections `fields`."""
        labels = set(map(score_label, ids))
        for field in fields:
            self._keep(field, lambda entry: score_label((score_parts(entry.formula) or ("",))[0]) not in labels)

    def unrelate(self, ids: Collection[str]) -> None:
        """Remove episode relations, and their scores."""
        self._keep("relations", lambda entry: entry.id not in ids)
        self.unrate(ids, SCORES)

    def relate(self, first: str, predicate: str, second: str, vote: Certainty | None = None) -> str:
        """Add an episode relation, with the stories that agree out of those that tell both episodes."""
        id = self.add("relations", (first, predicate, second))
        if vote:
            self.add("votes", (id, "told-so-in", vote.formula))
        return id

    def invoke(self, episode: str, name: str, bindings: Bindings | None = None) -> None:
        """Record that a step is an instance of the schema `name`, whose variables stand for these terms."""
        self.add("instances", (episode, "instance-of", name))
        for variable, term in (bindings or {}).items():
            self.add("constraints", ((f"{variable}<-", episode), "=", term))

    def record(self, /, **settings: str | float | bool | None) -> None:
        """Record how the schema was made, leaving out any setting that is None."""
        for name, value in settings.items():
            if value is not None:
                self.add("run", Text(value) if isinstance(value, str) else str(value).lower(), id=name)

    def build(self, **fields: Any) -> Schema:
        """The schema, with any other fields, such as `evidence` and `stories`."""
        sections: dict[str, Any] = {field: tuple(entries) for field, entries in self._sections.items()}
        return replace(self._schema, **sections | fields)

    def _keep(self, field: str, is_kept: Callable[[Entry], bool]) -> None:
        self._ids -= {entry.id for entry in self._sections[field] if not is_kept(entry)}
        self._sections[field] = list(filter(is_kept, self._sections[field]))

    def _next_id(self, field: str) -> str:
        prefix = BY_FIELD[field].prefix
        ids = (f"{prefix}{number}" for number in count(len(self._sections[field]) + 1))
        return next(id for id in ids if id not in self._ids) if prefix else ""
