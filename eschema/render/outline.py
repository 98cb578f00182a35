"""A schema arranged for people to read: what the text, the graph and the page all show."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from eschema.logic.terms import Formula, is_variable
from eschema.logic.writer import printable
from eschema.schema.gloss import Glosser
from eschema.schema.model import Entry, Schema, Section, is_noun
from eschema.schema.naming import noun_words
from eschema.schema.scores import Certainty
from eschema.schema.timegraph import consistent_order

DEEPEST_PART = 12


@dataclass
class Statement:
    """An entry with its English."""

    id: str
    formula: Formula
    text: str
    certainty: Certainty | None


@dataclass
class Role:
    variable: str
    name: str
    types: list[Statement]  # their text is the noun alone

    @property
    def summary(self) -> str:
        """For example "object, toy (6/20), book (3/20)"."""
        return ", ".join(map(with_certainty, self.types))


@dataclass
class Conditions:
    """The goals, preconditions and postconditions of one step, or of the whole schema."""

    goals: list[Statement] = field(default_factory=list)
    preconds: list[Statement] = field(default_factory=list)
    postconds: list[Statement] = field(default_factory=list)

    def labelled(self) -> list[tuple[str, Statement]]:
        groups = {"goal": self.goals, "before": self.preconds, "after": self.postconds}
        return [(label, statement) for label, statements in groups.items() for statement in statements]


@dataclass
class Step:
    number: int
    statement: Statement
    invoked: list[str]
    wordings: list[Statement]
    label: str = ""
    whole: int = 0  # the number of the step that this is a part of
    parts: list["Step"] = field(default_factory=list)
    follows: dict[int, Certainty | None] = field(default_factory=dict)  # earlier steps, with the confidence if stated
    conditions: Conditions = field(default_factory=Conditions)


class Outline:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._glosser = Glosser(schema)
        self.header = self._statement(Entry(schema.episode, schema.header))
        self.roles = [self._role(variable) for variable in schema.role_types]
        self.facts = self._statements(tuple(entry for entry in schema.roles if not _is_type(entry.formula)))
        self.wordings = self._wordings(schema.episode)
        self.steps = [
            Step(number, self._statement(step), schema.invoked(step.id), self._wordings(step.id))
            for number, step in enumerate(schema.steps, 1)
        ]
        self.numbers = {step.statement.id: step.number for step in reversed(self.steps)}
        self.conditions = Conditions()
        self._attach_conditions()
        self._nest_steps()
        confidences = {link.order: schema.stated_certainty(link.id) for link in schema.links}
        for pair in schema.before:
            self._step(pair[1]).follows[self.numbers[pair[0]]] = confidences[pair]

    @property
    def top_steps(self) -> list[Step]:
        return [step for step in self.steps if not step.whole]

    def nested(self, steps: list[Step] | None = None, depth: int = 0) -> Iterator[tuple[int, Step]]:
        """Each step with its depth, followed by its parts."""
        for step in self.top_steps if steps is None else steps:
            yield depth, step
            yield from self.nested(step.parts, depth + 1)

    def _step(self, id: str) -> Step:
        return self.steps[self.numbers[id] - 1]

    def _nest_steps(self) -> None:
        """A step stays at the top if its wholes run in a circle, or too far to draw."""
        wholes = dict(reversed(self.schema.part_of))
        for step in self.steps:
            step.label = printable(self.schema.label(step.statement.id) or "")
            chain = [step.statement.id]
            while chain[-1] in wholes and len(chain) <= DEEPEST_PART:
                chain.append(wholes[chain[-1]])
            if len(chain) > 1 and chain[-1] not in wholes:
                step.whole = self.numbers[chain[1]]
                self._step(chain[1]).parts.append(step)

    def _attach_conditions(self) -> None:
        """Each goes under the steps that a relation ties it to, or else under the whole schema."""
        tied: dict[str, dict[int, None]] = {}
        for link in self.schema.links:
            for condition, step in ((link.first, link.second), (link.second, link.first)):
                if step in self.numbers:
                    tied.setdefault(condition, {})[self.numbers[step]] = None
        for section in ("goals", "preconds", "postconds"):
            for statement in self._statements(getattr(self.schema, section)):
                owners = [self.steps[number - 1].conditions for number in tied.get(statement.id, ())]
                for owner in owners or [self.conditions]:
                    getattr(owner, section).append(statement)

    def _role(self, variable: str) -> Role:
        types = [
            Statement(id, (variable, predicate), printable(noun_words(predicate)), self.schema.stated_certainty(id))
            for predicate, _, id in self.schema.types(variable)
        ]
        return Role(variable, printable(self._glosser.name(variable)), types)

    def _wordings(self, episode: str) -> list[Statement]:
        return self._statements(tuple(Entry("", formula) for id, formula in self.schema.paraphrases if id == episode))

    def _statements(self, section: Section) -> list[Statement]:
        return [self._statement(entry) for entry in section]

    def _statement(self, entry: Entry) -> Statement:
        return Statement(*entry, self._glosser.wording(entry), self.schema.stated_certainty(entry.id))


def arrows(steps: list[Step]) -> list[tuple[int, int]]:
    """The time graph among these steps, by their numbers: acyclic, and without the arrows that others imply."""
    numbers = {step.number for step in steps}
    pairs = {(earlier, step.number): 1.0 for step in steps for earlier in step.follows if earlier in numbers}
    return consistent_order(pairs) if pairs else []


def with_certainty(statement: Statement) -> str:
    return f"{statement.text} ({statement.certainty})" if statement.certainty else statement.text


def _is_type(formula: Formula) -> bool:
    return isinstance(formula, tuple) and len(formula) == 2 and is_variable(formula[0]) and is_noun(formula[1])
