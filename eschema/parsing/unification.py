"""Scored unification of a schema's pattern with a story's clause: the one operation behind matching and inference."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from eschema.files import read_toml
from eschema.logic.predication import Predication
from eschema.logic.terms import Bindings, Formula, stem, suffix
from eschema.logic.unify import unify
from eschema.logic.writer import write_formula
from eschema.parsing.patterns import Pattern, TypeTest, kinds_named
from eschema.parsing.story_types import kind_of_term
from eschema.schema.basic_types import BasicTypes, Membership
from eschema.schema.protoschemas import BUILT_IN

# Points. The more of a clause a pattern accounts for, and the more specifically, the higher it scores.
VERB = 1.0
PARTICLE = 0.5
ARGUMENT = 0.25
TYPE_LEVEL = 0.2  # for each level of a type below entity.n
PROVED_CONDITION = 1.0
FORGIVEN = -0.5  # for each fault that lenient unification lets pass
RARER_SENSE = 0.4  # the share of a type's points that a less usual sense of the noun earns
UNPROVED_LEVEL = -0.4  # for each level but the first, when nothing says whether the noun is of the type

_PREPOSITIONS = read_toml(BUILT_IN / "prepositions.toml")
DIRECTIONS = _PREPOSITIONS["directions"].split()
BROADER = {f"{word}.p": f"{broad}.p" for broad, words in _PREPOSITIONS["narrower"].items() for word in words.split()}

Reason = tuple[str, float]


class Fit(NamedTuple):
    bindings: dict[str, Formula]
    score: float
    reasons: tuple[Reason, ...]  # their points add up to the score


class Misfit(NamedTuple):
    reason: str
    stage: int = 0  # how many of the pattern's arguments had been looked at


@dataclass(frozen=True)
class Unifier:
    """Unifies patterns with the clauses of one story, whose terms have the types `kinds`.

    When `lenient`, a missing or surplus argument or a wrong role type costs points instead of being fatal.
    Another verb, another polarity and a clash of bindings in a required argument are always fatal.
    """

    types: BasicTypes
    kinds: Mapping[str, str]
    lenient: bool = False

    def unify(self, pattern: Pattern, clause: Predication, bindings: Bindings | None = None) -> Fit | Misfit:
        """Extend `bindings` so that the pattern says what the clause says. No two variables get one value."""
        reading = next((one for one in readings(clause) if one.predicate == pattern.predication.predicate), None)
        if reading is None:
            return Misfit("the verb is another")
        return self.unify_reading(pattern, reading, bindings)

    def unify_reading(self, pattern: Pattern, clause: Predication, bindings: Bindings | None = None) -> Fit | Misfit:
        """As `unify`, for that one of the clause's `readings` which has the pattern's verb."""
        if clause.negated != pattern.predication.negated:
            return Misfit("the clause is negated" if clause.negated else "the clause is not negated")
        if any(modifier not in clause.modifiers for modifier in pattern.predication.modifiers):
            return Misfit("the clause lacks the adverb")
        slots = _slots(clause)
        faults = list(_shape_faults(pattern, slots))
        if faults and not self.lenient:
            return Misfit(faults[0])
        found = dict(bindings or {})
        reasons = [("the verb", VERB + PARTICLE * str(clause.predicate).count("_"))]
        reasons += [(fault, FORGIVEN) for fault in faults]
        for stage, (slot, wanted) in enumerate((*pattern.required.items(), *pattern.optional.items()), 1):
            if slot in slots:
                outcome = self._fill(pattern, wanted, slots[slot], found)
                if isinstance(outcome, Fit):
                    found = outcome.bindings
                    reasons += [(f"the {_slot_name(slot)}", ARGUMENT), *outcome.reasons]
                elif slot in pattern.required:
                    return outcome._replace(stage=stage)
                elif self.lenient:
                    reasons.append((outcome.reason, FORGIVEN))
        return _fit(found, reasons)

    def _fill(self, pattern: Pattern, wanted: Formula, term: Formula, bindings: Bindings) -> Fit | Misfit:
        match wanted:
            case ("k", predicate) if kinds := kinds_named(predicate):  # a fixed word, as in "take a nap"
                return self._test(term, (TypeTest(kinds, needs_proof=True, essential=True),), dict(bindings))
        extended = unify(wanted, term, bindings)
        if extended is None:
            return Misfit(f"{write_formula(wanted)} cannot be {write_formula(term)}")
        if wanted not in bindings and term in bindings.values():
            return Misfit(f"{write_formula(term)} already has another role")
        return self._test(term, pattern.tests.get(wanted, ()) if isinstance(wanted, str) else (), extended)

    def _test(self, term: Formula, tests: tuple[TypeTest, ...], bindings: dict[str, Formula]) -> Fit | Misfit:
        """Of the tests that pass, only the best counts, so that listing more types earns nothing."""
        noun = kind_of_term(term, self.kinds)
        passed, forgiven = [], []
        for test in tests:
            verdict, points = self._judge(noun, test)
            verdict = f"{write_formula(term)} {verdict}"
            if points is not None:
                passed += [(verdict, points)] if points else []
            elif test.essential or (test.weight >= 1 and not self.lenient):
                return Misfit(verdict)
            elif test.weight >= 1:
                forgiven.append((verdict, FORGIVEN))
        return _fit(bindings, sorted(passed, key=lambda reason: -reason[1])[:1] + forgiven)

    def _judge(self, noun: str, test: TypeTest) -> tuple[str, float | None]:
        """What the types say of the noun, and the points for it; None when the test fails."""
        memberships = {kind: self.types.membership(noun, kind) for kind in test.kinds}
        named = " or ".join(test.kinds)
        if test.negated:
            return f"is {named}", None if Membership.YES in memberships.values() else 0.0
        worths = {kind: worth for kind in test.kinds if (worth := self._worth(noun, kind, test)) is not None}
        if not worths:
            return f"is not {'known to be ' * (Membership.UNKNOWN in memberships.values())}{named}", None
        best = max(worths, key=worths.__getitem__)
        return f"{memberships[best].value} {best}", worths[best] * min(test.weight, 1.0)

    def _worth(self, noun: str, kind: str, test: TypeTest) -> float | None:
        depth = self.types.depth(kind)
        full = TYPE_LEVEL * depth + PROVED_CONDITION * test.needs_proof
        match self.types.membership(noun, kind):
            case Membership.YES:
                return full
            case Membership.SOMETIMES:
                return RARER_SENSE * full
            case Membership.UNKNOWN if not test.needs_proof:
                return UNPROVED_LEVEL * (depth - 1) if test.weight >= 1 else 0.0
        return None


def readings(clause: Predication) -> Iterator[Predication]:
    """The clause; then without a particle of direction; then with an adverb or a preposition as its particle.

    Parsers waver between "put [on the coat]" and "[put on] the coat", so `put_on.v` stands for both.
    """
    yield clause
    if not isinstance(clause.predicate, str) or suffix(clause.predicate) != "v":
        return
    verb = stem(clause.predicate)
    plain, _, particle = verb.rpartition("_")
    if plain and particle in DIRECTIONS:
        yield replace(clause, predicate=f"{plain}.v")
    for modifier in clause.modifiers:
        if isinstance(modifier, str):
            yield replace(clause, predicate=f"{verb}_{stem(modifier)}.v")
    for preposition, term in () if clause.objects else clause.prepositions:
        others = tuple(pair for pair in clause.prepositions if pair != (preposition, term))
        for particle in dict.fromkeys((preposition, BROADER.get(preposition, preposition))):
            yield replace(clause, predicate=f"{verb}_{stem(particle)}.v", objects=(term,), prepositions=others)


def _slots(clause: Predication) -> dict[str, Formula]:
    slots = clause.slots
    return {BROADER[slot]: term for slot, term in slots.items() if slot in BROADER} | slots


def _shape_faults(pattern: Pattern, slots: Mapping[str, Formula]) -> Iterator[str]:
    for slot in pattern.required:
        if slot not in slots and slot != "subject":  # a passive or an order has none
            yield f"the clause has no {_slot_name(slot)}"
    for slot in slots:
        if slot.startswith("object") and slot not in pattern.required:
            yield f"the phrasing has no {_slot_name(slot)}"


def _fit(bindings: dict[str, Formula], reasons: list[Reason]) -> Fit:
    return Fit(bindings, round(sum(points for _, points in reasons), 6), tuple(reasons))


def _slot_name(slot: str) -> str:
    return f"'{stem(slot)}' phrase" if suffix(slot) == "p" else slot.replace("object2", "second object")
