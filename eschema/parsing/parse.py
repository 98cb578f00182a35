"""What the parser makes of one story."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula
from eschema.schema.story import Span, Story

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Status(StrEnum):
    """How a story presents a clause."""

    HAPPENED = "happened"  # an event that took place
    HELD = "held"  # a state that was so: being, having, wanting, liking, knowing
    DENIED = "denied"  # under a negation
    WANTED = "wanted"  # the content of a wish, need, plan or purpose
    POSSIBLE = "possible"  # under a modal, a condition or a question, or in the future
    SAID = "said"  # quoted, reported or thought
    COMMANDED = "commanded"  # an imperative


ASSERTED = (Status.HAPPENED, Status.HELD)


@dataclass(frozen=True)
class Individual:
    """A person or thing of the story, with all its mentions."""

    term: str  # toy1.sk, mia.name, i.pro
    noun: str | None  # its type, singular and never a name: toy.n; None for someone only named, or a bare pronoun
    mentions: tuple[Span, ...]  # head words, pronouns and possessive pronouns included
    predicates: tuple[Formula, ...] = ()  # all that its noun phrases say: toy.n, red.a, (plur toy.n), (in.p box1.sk)
    owner: str | None = None
    is_person: bool = False
    is_plural: bool = False
    members: tuple[str, ...] = ()  # of a group made by "and"


@dataclass(frozen=True)
class Clause:
    """One verb of the story, with its arguments: individuals' terms, or `k`, `ka` and `that` formulas."""

    id: str  # its episode: e2.sk
    predication: Predication  # negated when the story denies it
    status: Status
    span: Span  # the verb, without its particle
    token: int  # the verb's index in the parse's `doc`
    governor: str | None = None  # the clause that takes this one as its complement or purpose


@dataclass(frozen=True)
class Parse:
    story: Story
    individuals: Mapping[str, Individual]  # by term
    clauses: tuple[Clause, ...]  # every clause, embedded ones too, in order of time
    formulas: tuple[Formula, ...]  # all that the story asserts: types, characterised episodes, times
    simultaneous: tuple[tuple[str, str], ...] = ()  # (a, b): episode a lies during episode b
    skipped: tuple[tuple[Span, str], ...] = ()  # sentences that gave no formula, each with the reason
    doc: "Doc | None" = field(default=None, compare=False, repr=False)

    @property
    def events(self) -> tuple[Clause, ...]:
        """What the story says took place, in order of time."""
        return tuple(clause for clause in self.clauses if clause.status is Status.HAPPENED)

    def distributed(self, clause: Clause) -> tuple[Predication, ...]:
        """What a clause says of each member of its subject and object: "Ana and Raj swam" is two swimmings."""

        def members(term: Formula | None) -> tuple[Formula | None, ...]:
            individual = self.individuals.get(term) if isinstance(term, str) else None
            return (individual and individual.members) or (term,)

        whole = clause.predication
        first, others = whole.objects[0] if whole.objects else None, whole.objects[1:]
        return tuple(
            replace(whole, subject=subject, objects=(theme, *others) if theme else ())
            for subject in members(whole.subject)
            for theme in members(first)
        )
