"""What a story commits itself to: what it says, what it denies, and what follows from either."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from eschema.inference import words
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, suffix, variables
from eschema.parsing.analysis import Analysis
from eschema.parsing.matching import Match, Matcher
from eschema.parsing.parse import ASSERTED, Clause, Status
from eschema.parsing.unification import readings
from eschema.schema.protoschemas import claims_in, moves_its_subject

ANYTHING = "anything.pro"


class Source(Enum):
    STATED = auto()  # the story says so, of that moment
    IMPLIED = auto()  # it is a part or an effect of an event
    RULED_OUT = auto()  # the story denies it, or denies the event that would have brought it about


class Fact(NamedTuple):
    claim: Predication
    moment: int  # its clause's place in order of time
    source: Source


class Account:
    """One story, as it is held against any number of schemas."""

    def __init__(self, analysis: Analysis, matcher: Matcher) -> None:
        self.parse, self.matches = analysis
        self.types = matcher.types
        self.kinds = matcher.types.kinds_of(self.parse.individuals)
        self._matcher = matcher
        self._predications = {clause.id: clause.predication for clause in self.parse.clauses}
        self.asserted = {moment: each for moment, each in enumerate(self.parse.clauses) if each.status in ASSERTED}
        self.events = {moment: each for moment, each in self.asserted.items() if each.status is Status.HAPPENED}

    @cached_property
    def wordings(self) -> dict[Formula, list[tuple[int, Predication]]]:
        """By verb, each asserted clause's moment and its readings, that in its protoschema's words among them."""
        found: dict[Formula, list[tuple[int, Predication]]] = {}
        for moment, clause in self.asserted.items():
            canonical = [self.matches[clause.id].canonical] if clause.id in self.matches else []
            for reading in dict.fromkeys([*readings(clause.predication), *canonical]):
                found.setdefault(reading.predicate, []).append((moment, reading))
        return found

    @cached_property
    def facts(self) -> list[Fact]:
        """In order of time."""
        facts = [fact for moment, clause in enumerate(self.parse.clauses) for fact in self._facts_of(clause, moment)]
        if any(phrase in self.parse.story.text.lower() for phrase in words.HAVING_NOTHING):
            nothing = Predication(ANYTHING, "have.v", (ANYTHING,), negated=True)
            facts.append(Fact(nothing, len(self.parse.clauses), Source.STATED))
        return facts

    @cached_property
    def results(self) -> dict[int, set[Formula]]:
        """By moment, the predicates of what its event brought about."""
        results: dict[int, set[Formula]] = {moment: set() for moment in self.asserted}
        for claim, moment, source in self.facts:
            if source is Source.IMPLIED and not claim.negated:
                results[moment].add(claim.predicate)
        return results

    def is_person(self, term: Formula | None) -> bool:
        return isinstance(term, str) and term in self.parse.individuals and self.parse.individuals[term].is_person

    def overlap(self, one: Formula, other: Formula) -> bool:
        """Whether two terms may take in the same individual: "I" and "we", or Ana and "Ana and Raj"."""
        first, second = (self.parse.individuals.get(str(term)) for term in (one, other))
        if not (first and second):
            return one == other
        if first.members or second.members:
            return not {one, *first.members}.isdisjoint({other, *second.members})
        return one == other or (first.is_person and second.is_person and first.is_plural != second.is_plural)

    def _facts_of(self, clause: Clause, moment: int) -> Iterator[Fact]:
        claim = replace(clause.predication, modifiers=())
        if clause.status in ASSERTED:
            yield from self._affirmed(claim, self.matches.get(clause.id), moment)
        elif clause.status is Status.DENIED and _is_state(claim):
            yield Fact(claim, moment, Source.STATED)
        elif self._is_denied(clause):
            yield from self._ruled_out(replace(claim, negated=False), moment)

    def _is_denied(self, clause: Clause) -> bool:
        """Denied outright, or else refused, decided against, not wanted or only nearly done."""
        if clause.predication.negated:
            return not _is_state(clause.predication) or clause.status is not Status.WANTED
        if governor := self._predications.get(clause.governor or ""):
            return governor.predicate in (words.UNDERTAKING if governor.negated else words.REFUSING)
        return self.parse.story.text[: clause.span.start].rstrip().lower().endswith(words.NEARLY)

    def _affirmed(self, claim: Predication, match: Match | None, moment: int) -> Iterator[Fact]:
        yield Fact(claim, moment, Source.STATED)
        if match:
            yield Fact(match.canonical, moment, Source.STATED)
            implied = (each for each in _entailments(match) if not variables(each.formula))
            yield from (Fact(each, moment, Source.IMPLIED) for each in implied)
        if excluded := words.EXCLUDES.get(match.name if match else claim.predicate):
            yield from self._ruled_out(replace(claim, predicate=excluded), moment)
        is_move = bool(match and moves_its_subject(match.protoschema))
        for preposition, term in claim.prepositions:
            having = Predication(claim.subject, "have.v", (term,))
            if preposition == "without.p" or (preposition == "with.p" and self.kinds.get(str(term)) == "nothing.n"):
                yield Fact(negation(having), moment, Source.STATED)
            elif preposition == "with.p" and is_move and not self.is_person(term):
                yield Fact(having, moment, Source.IMPLIED)

    def _ruled_out(self, event: Predication, moment: int) -> Iterator[Fact]:
        """An event that did not take place has neither its parts nor its effects."""
        claims = [event, *readings(event)]
        if match := self._matcher.match(event, self.kinds) or self._matcher.match(_with_object(event), self.kinds):
            claims += [match.canonical, *_entailments(match)]
        yield from (Fact(negation(claim), moment, Source.RULED_OUT) for claim in dict.fromkeys(claims))
        if dependent := words.REQUIRES.get(match.name if match else event.predicate):
            yield from self._ruled_out(replace(event, predicate=dependent), moment)


def negation(claim: Predication) -> Predication:
    return replace(claim, negated=not claim.negated)


def _entailments(match: Match) -> tuple[Predication, ...]:
    meaning = match.instantiate("inner")
    return claims_in(meaning.steps + meaning.postconds)


def _is_state(claim: Predication) -> bool:
    return suffix(claim.predicate) != "v" or words.SAME.get(claim.predicate, claim.predicate) in ("have.v", "want.v")


def _with_object(event: Predication) -> Predication:
    """ "Left without buying" denies buying anything."""
    return replace(event, objects=event.objects or (ANYTHING,))
