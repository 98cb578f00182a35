"""A schema arranged for people to read: what the text, the graph and the page all show."""

from dataclasses import dataclass, field

from eschema.logic.terms import Formula, is_variable
from eschema.logic.writer import printable
from eschema.schema.gloss import Glosser
from eschema.schema.model import Entry, Schema, Section, is_noun
from eschema.schema.naming import noun_words
from eschema.schema.scores import Certainty
from eschema.schema.timegraph import step_order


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
    part_of: str = ""  # for example "during ?e3"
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
        for part, whole in schema.part_of:
            self.steps[self.numbers[part] - 1].part_of = f"during {whole}"

    @property
    def order(self) -> list[tuple[int, int]]:
        """The arrows of the time graph, between the steps' numbers."""
        return [(self.numbers[earlier], self.numbers[later]) for earlier, later in step_order(self.schema)]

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
        return Statement(*entry, self._glosser.sentence(entry.formula), self.schema.stated_certainty(entry.id))


def with_certainty(statement: Statement) -> str:
    return f"{statement.text} ({statement.certainty})" if statement.certainty else statement.text


def _is_type(formula: Formula) -> bool:
    return isinstance(formula, tuple) and len(formula) == 2 and is_variable(formula[0]) and is_noun(formula[1])
