"""Holding what a schema expects against what the story commits itself to."""

from collections.abc import Iterator

from eschema.inference import words
from eschema.inference.account import ANYTHING, Fact
from eschema.inference.alignment import Alignment
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, atoms, is_variable, suffix
from eschema.parsing.story_types import kind_of_term

INDIVIDUALS = ("sk", "name", "pro")


def facts_about(claim: Predication, alignment: Alignment) -> list[Fact]:
    """The story's facts that may affirm or deny a claim about the roles, in order of time.

    An argument that either side leaves out could be anything: "she did not pay" is about paying for the kite.
    """
    predicate = words.SAME.get(claim.predicate, claim.predicate)
    return [
        fact
        for fact in alignment.account.facts
        if words.SAME.get(fact.claim.predicate, fact.claim.predicate) == predicate
        and all(_may_be(ours, theirs, alignment) for ours, theirs in _paired(claim, fact.claim))
    ]


def opposes(fact: Fact, claim: Predication) -> bool:
    return fact.claim.negated != claim.negated


def _paired(claim: Predication, other: Predication) -> Iterator[tuple[Formula, Formula]]:
    theirs = other.slots
    return ((_focus(term), _focus(theirs[slot])) for slot, term in claim.slots.items() if slot in theirs)


def _focus(term: Formula) -> Formula:
    """The thing that an action is about, so that wanting to have a kite compares with wanting a kite."""
    if isinstance(term, tuple) and term[:1] != ("k",):
        things = (atom for atom in atoms(term) if is_variable(atom) or suffix(atom) in INDIVIDUALS)
        return next(things, term)
    return term


def _may_be(ours: Formula, theirs: Formula, alignment: Alignment) -> bool:
    account = alignment.account
    their_kind = kind_of_term(theirs, account.kinds)
    if theirs == ANYTHING or their_kind in words.INDEFINITE:
        return True
    if isinstance(ours, str):
        if is_variable(ours) and ours not in alignment.bindings:
            return theirs not in alignment.bindings.values() and alignment.roles.fit(ours, theirs) > 0
        if suffix(ours) == "pro":  # something.pro, in a learned step
            return True
        ours = alignment.bindings.get(ours, ours)
    if account.is_person(ours) or account.is_person(theirs):
        return account.overlap(ours, theirs)
    our_kind = kind_of_term(ours, account.kinds)
    if "action.n" in (our_kind, their_kind):
        return ours == theirs
    return account.overlap(ours, theirs) or any(
        account.types.is_a(*pair) for pair in ((our_kind, their_kind), (their_kind, our_kind))
    )
