"""The one type for protoschemas, a story's own schema, and learned schemas."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, Text, is_variable, suffix
from eschema.logic.writer import printable, write_formula
from eschema.schema.scores import Certainty, score_label, score_parts
from eschema.schema.story import Span, Story

DEFAULT_NECESSITY = 0.9
EARLIER_FIRST = ("before", "strictly-before", "consec", "precond-of", "cause-of", "cause.v")
LATER_FIRST = ("after", "strictly-after", "right-after", "postcond-of")


class Entry(NamedTuple):
    """One line of a section. A `?` id is the episode of a fluent formula; a `!` id labels a timeless one."""

    id: str  # empty when the entry has none
    formula: Formula

    @property
    def item(self) -> Formula:
        """The entry as it stands in its section."""
        return (self.id, self.formula) if self.id else self.formula


Section = tuple[Entry, ...]


class RoleType(NamedTuple):
    """A noun that a role falls under, such as `toy.n` or `(plur apple.n)`, and the id of the entry that says so."""

    predicate: Formula
    certainty: Certainty
    id: str


class Link(NamedTuple):
    """An episode relation, `(first predicate second)`, and the id of its entry."""

    first: str
    predicate: str
    second: str
    id: str = ""

    @classmethod
    def of(cls, entry: Entry) -> "Link | None":
        match entry.formula:
            case (str(first), str(predicate), str(second)) | (str(first), (str(predicate), str(second))):
                return cls(first, predicate, second, entry.id)
        return None

    @property
    def order(self) -> tuple[str, str] | None:
        """The earlier episode and the later, when the predicate orders them."""
        if self.predicate in EARLIER_FIRST:
            return self.first, self.second
        if self.predicate in LATER_FIRST:
            return self.second, self.first
        return None

    @property
    def nesting(self) -> tuple[str, str] | None:
        """The part and the whole, when one episode lies within the other."""
        return (self.first, self.second) if self.predicate == "during" else None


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
    descriptions: Section = ()  # Text under a step's id: the step in its author's words, shown in place of the gloss
    labels: Section = ()  # Text under a step's id: a short name for it
    kind: str = "epi-schema"  # Eta also has event-schema, dial-schema and obj-schema
    extras: tuple[tuple[str, Section], ...] = ()  # sections that mean nothing to eschema, kept under their keywords

    @property
    def name(self) -> str:
        """The header's predicate, such as `go_to_store.v`."""
        predication = Predication.of(self.header)
        return write_formula(predication.predicate if predication else self.header)

    @property
    def title(self) -> str:
        """The topic, or else the name, on one line and in printable characters."""
        topic = self.topic if " " in self.topic else self.topic.replace("_", " ")
        return printable(topic or self.name)

    @property
    def is_protoschema(self) -> bool:
        """Whether this is written to match sentences: it has examples, or no topic, run or sequence of steps."""
        return bool(self.examples or self.counterexamples) or not (self.topic or self.run or len(self.steps) > 1)

    @property
    def fluents(self) -> Section:
        """Goals, preconditions, steps and postconditions: the entries whose ids are episodes."""
        return self.goals + self.preconds + self.steps + self.postconds

    def certainty(self, id: str) -> Certainty:
        """How often the entry `?e2` or `!r4` was seen; 1 of 1 unless the schema says otherwise."""
        return self.stated_certainty(id) or Certainty()

    def stated_certainty(self, id: str) -> Certainty | None:
        return self._certainties.get(score_label(id))

    def necessity(self, id: str) -> float:
        """How essential an entry is to a match; at 1.0, breaking it is fatal."""
        return float(self._necessities.get(score_label(id), DEFAULT_NECESSITY))

    def vote(self, id: str) -> Certainty | None:
        """Of the stories with both episodes of the relation `!w1`, those that tell them in its order."""
        return self._votes.get(id)

    def description(self, id: str) -> str | None:
        return _text_under(id, self.descriptions)

    def label(self, id: str) -> str | None:
        return _text_under(id, self.labels)

    @cached_property
    def role_types(self) -> dict[str, list[RoleType]]:
        """Each variable that a role is about, with its nouns in the order written."""
        types: dict[str, list[RoleType]] = {}
        for id, formula in self.roles:
            match formula:
                case (str(variable), predicate) if is_variable(variable) and is_noun(predicate):
                    types.setdefault(variable, []).append(RoleType(predicate, self.certainty(id), id))
                case (str(variable), *_) if is_variable(variable):
                    types.setdefault(variable, [])
        return types

    def types(self, variable: str) -> list[RoleType]:
        return self.role_types.get(variable, [])

    @cached_property
    def links(self) -> list[Link]:
        return [link for link in map(Link.of, self.relations) if link]

    @cached_property
    def before(self) -> list[tuple[str, str]]:
        """The (earlier, later) pairs of steps, as stated: neither closed nor reduced."""
        return self._between_steps([link.order for link in self.links if link.order])

    @cached_property
    def part_of(self) -> list[tuple[str, str]]:
        """The (child, parent) pairs of steps."""
        return self._between_steps([link.nesting for link in self.links if link.nesting])

    def protoschema(self, episode: str) -> str | None:
        """The name of the schema that a step invokes, or, for the header's episode, that this one narrows."""
        return next(iter(self.invoked(episode)), None)

    def invoked(self, episode: str) -> list[str]:
        """Every schema that the episode is an instance of, in the order written."""
        links = [link for link in map(Link.of, self.instances) if link]
        return [link.second for link in links if (link.first, link.predicate) == (episode, "instance-of")]

    def bindings(self, episode: str) -> dict[str, Formula]:
        """The variables of the schema that a step invokes, each with what it stands for here."""
        bindings: dict[str, Formula] = {}
        for entry in self.constraints:
            match entry.formula:
                case ((str(inner), step), "=", term) if step == episode:
                    bindings[inner.removesuffix("<-")] = term
        return bindings

    @property
    def settings(self) -> dict[str, str | float | bool]:
        """The `run` section as plain values: `{"stories": 20, "method": "default"}`."""
        return {id: _plain_value(formula) for id, formula in self.run if id}

    def _repr_html_(self) -> str:
        """How Jupyter displays a schema."""
        from eschema.render.html import notebook_html  # the one import from a later layer

        return notebook_html(self)

    def _between_steps(self, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
        steps = {step.id for step in self.steps}
        return [pair for pair in dict.fromkeys(pairs) if steps.issuperset(pair)]

    @cached_property
    def _certainties(self) -> dict[str, Certainty]:
        return _scores(self.certainties)

    @cached_property
    def _necessities(self) -> dict[str, Certainty]:
        return _scores(self.necessities)

    @cached_property
    def _votes(self) -> dict[str, Certainty]:
        return _scores(self.votes)


def is_noun(predicate: Formula) -> bool:
    """True of `toy.n`, `(plur toy.n)`, `(red.a toy.n)` and `(or toy.n book.n)`; false of `(not toy.n)`."""
    match predicate:
        case ("or", *choices):
            return bool(choices) and all(map(is_noun, choices))
        case (str(modifier), noun):
            return (modifier == "plur" or suffix(modifier) in ("a", "n")) and is_noun(noun)
    return suffix(predicate) == "n"


def _text_under(id: str, section: Section) -> str | None:
    return next((text.value for key, text in section if key == id and isinstance(text, Text)), None)


def _scores(section: Section) -> dict[str, Certainty]:
    parts = filter(None, (score_parts(entry.formula) for entry in section))
    return {score_label(label): score for label, degree in parts if (score := Certainty.of(degree))}


def _plain_value(formula: Formula) -> str | float | bool:
    if isinstance(formula, Text):
        return formula.value
    written = write_formula(formula)
    if re.fullmatch(r"-?\d{1,30}", written):
        return int(written)
    if re.fullmatch(r"-?\d{1,30}(\.\d+)?(e[-+]?\d\d?)?", written):
        return float(written)
    return {"true": True, "false": False}.get(written, written)
