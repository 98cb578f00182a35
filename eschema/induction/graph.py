"""Events in words with their order and parts, before they are parsed into a schema."""

from dataclasses import dataclass, field

from eschema.schema.gloss import Glosser
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty

Pair = tuple[str, str]  # of step ids


@dataclass(eq=False)
class Event:
    text: str
    label: str = ""
    chapter: "Event | None" = None
    whole: "Event | None" = None  # the chapter, or one of its events
    support: Certainty | None = None  # of the sampled lists, those that hold it


@dataclass
class EventGraph:
    events: list[Event] = field(default_factory=list)
    before: list[tuple[Event, Event]] = field(default_factory=list)
    votes: dict[tuple[Event, Event], Certainty] = field(default_factory=dict)  # the lists that agree with an edge
    certain: set[tuple[Event, Event]] = field(default_factory=set)  # the edges that the user gave

    def fix_order(self, earlier: Event, later: Event) -> None:
        self.before.append((earlier, later))
        self.certain.add((earlier, later))

    def include(self, other: "EventGraph") -> None:
        self.events += other.events
        self.before += other.before
        self.votes |= other.votes
        self.certain |= other.certain

    def outline(self, whole: Event | None = None) -> list[Event]:
        """The events, each followed by its parts."""
        return [each for event in self.events if event.whole is whole for each in (event, *self.outline(event))]


def step_texts(schema: Schema) -> dict[str, str]:
    glosser = Glosser(schema)
    return {step.id: glosser.wording(step) for step in schema.steps}


def as_clause(text: str) -> str:
    """An event as it would stand inside a sentence: "The dam breaks." is "the dam breaks"."""
    text = " ".join(text.split()).rstrip(".!")
    return text[0].lower() + text[1:] if text[1:2].islower() or text.startswith("A ") else text
