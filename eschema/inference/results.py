"""What inference finds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from eschema.logic.terms import Formula
from eschema.schema.model import Schema
from eschema.schema.story import Span, Story

TOP = 3  # matches reported for a story, unless the caller says otherwise
MIN_SCORE = 0.05

Kind = Literal["goal", "precond", "step", "postcond"]


@dataclass(frozen=True)
class Observed:
    """A step that the story tells."""

    step: str  # its id; the header's, when the story tells the whole at once
    formula: Formula  # the story's own clause
    text: str
    span: Span  # the verb


@dataclass(frozen=True)
class Inferred:
    """Something that the story leaves unsaid."""

    kind: Kind
    id: str  # the schema's entry; ?e3/?e1 for an entry of step ?e3's protoschema; empty for one of neither
    formula: Formula  # without variables
    text: str
    certainty: float
    upcoming: bool  # it is expected, and has not come about yet


@dataclass(frozen=True)
class Instance:
    """A schema that a story instantiates."""

    schema: Schema
    score: float  # from 0 to 1
    bindings: Mapping[str, Formula]  # the roles that the story fills
    unfilled: Mapping[str, Formula]  # the other roles that are spoken of, each with its Skolem constant
    observed: tuple[Observed, ...]  # in order of time
    inferred: tuple[Inferred, ...]  # goals, preconditions, steps and postconditions, each in the schema's order
    denied: tuple[str, ...]  # the ids of the steps that the story rules out

    @property
    def topic(self) -> str:
        return self.schema.title


@dataclass(frozen=True)
class Inference:
    story: Story
    matches: tuple[Instance, ...]  # best first; none when nothing fits
