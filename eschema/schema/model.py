"""The one type for protoschemas, a story's own schema, and learned schemas."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from eschema.logic.terms import Formula
from eschema.schema.story import Span, Story


class Entry(NamedTuple):
    """One line of a section. A `?` id is the episode of a fluent formula; a `!` id labels a timeless one."""

    id: str
    formula: Formula


Section = tuple[Entry, ...]


@dataclass(frozen=True)
class Schema:
    """`(epi-schema (header ** episode) section...)`.

    Evidence and stories travel only in JSON, so they do not count when schemas are compared.
    """

    header: Formula
    episode: str = "?e"
    topic: str = ""
    roles: Section = ()
    goals: Section = ()
    preconds: Section = ()
    steps: Section = ()
    postconds: Section = ()
    relations: Section = ()  # (?e1 before ?e2), (?p1 postcond-of ?e2)
    paraphrases: Section = ()  # other wordings of the header or of a step, under that episode's id
    necessities: Section = ()  # (!r4 necessary-to-degree 1.0)
    certainties: Section = ()  # (!e2 certain-to-degree (/ 12 20))
    instances: Section = ()  # (?e1 instance-of go.v): the schema that a step invokes
    constraints: Section = ()  # ((?x<- ?e1) = ?person): that schema's ?x is our ?person
    votes: Section = ()  # (!w1 told-so-in (/ 17 18)): of the stories with both steps, those that agree
    examples: Section = ()  # Text: a sentence that must match this protoschema
    counterexamples: Section = ()  # Text: one that must not
    run: Section = ()  # (model "name"), (seed 0): how the schema was made
    evidence: Mapping[str, tuple[Span, ...]] = field(default_factory=dict, compare=False)  # by step id or role variable
    stories: tuple[Story, ...] = field(default=(), compare=False)
