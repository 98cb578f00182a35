"""Finding the protoschema that each clause instantiates."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from eschema.logic.predication import Predication
from eschema.logic.terms import Bindings, Formula, substitute, variables
from eschema.parsing.parse import Parse
from eschema.parsing.patterns import Pattern, patterns_of
from eschema.parsing.story_types import StoryTypes
from eschema.parsing.unification import Fit, Misfit, Reason, Unifier, readings
from eschema.schema.model import Entry, Schema, Section
from eschema.schema.protoschemas import phrasings


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    bindings: Mapping[str, Formula]  # the protoschema's variables, to the story's terms
    score: float
    reasons: tuple[Reason, ...]

    @property
    def protoschema(self) -> Schema:
        return self.pattern.schema

    @property
    def name(self) -> str:
        return self.protoschema.name

    @property
    def canonical(self) -> Predication:
        """The clause in the header's words, without the arguments that it leaves unsaid."""
        header = Predication.of(self.protoschema.header) or self.pattern.predication
        said = {slot: term for slot, term in header.slots.items() if set(variables(term)) <= self.bindings.keys()}
        return header.with_slots({slot: substitute(term, self.bindings) for slot, term in said.items()})

    def instantiate(self, tag: str) -> Schema:
        """See `instantiate`."""
        return instantiate(self.protoschema, self.bindings, tag)


class Matcher:
    """Of the phrasings that unify with a clause, the highest score wins, and of equals the earliest protoschema."""

    def __init__(self, protoschemas: Mapping[str, Schema], types: StoryTypes) -> None:
        self.protoschemas, self.types = protoschemas, types
        self._by_verb: dict[Formula, list[Pattern]] = {}
        for protoschema in protoschemas.values():
            for pattern in patterns_of(protoschema):
                self._by_verb.setdefault(pattern.predication.predicate, []).append(pattern)

    def match_parse(self, parse: Parse) -> dict[str, Match]:
        """The match of each clause that has one, by the clause's id, whatever its status."""
        kinds = self.types.kinds_of(parse.individuals)
        return {clause.id: match for clause in parse.clauses if (match := self.match(clause.predication, kinds))}

    def match(self, clause: Predication, kinds: Mapping[str, str]) -> Match | None:
        """The best match of a clause whose terms have these types, such as `{"bus1.sk": "bus.n"}`."""
        matches = (Match(pattern, *fit) for pattern, fit in self.attempts(clause, kinds) if isinstance(fit, Fit))
        return max(matches, key=lambda match: match.score, default=None)

    def attempts(self, clause: Predication, kinds: Mapping[str, str]) -> Iterator[tuple[Pattern, Fit | Misfit]]:
        """Every phrasing with the clause's verb, and how it fared."""
        unifier = Unifier(self.types, kinds)
        for reading in readings(clause):
            for pattern in self._by_verb.get(reading.predicate, ()):
                yield pattern, unifier.unify_reading(pattern, reading)


def instantiate(protoschema: Schema, bindings: Bindings, tag: str) -> Schema:
    """The protoschema's header, roles, goals, conditions and steps, said of the terms that `bindings` gives.

    A formula about a participant that the bindings leave out is dropped: "she paid" says nothing of what for.
    Variables that no phrasing could bind are renamed apart, from `?money` to `?money-TAG`. Ids stay as they are.
    """
    unsaid = set(variables(tuple(phrasings(protoschema)))) - bindings.keys()

    def bound(formula: Formula) -> Formula:
        return substitute(formula, {name: bindings.get(name, f"{name}-{tag}") for name in variables(formula)})

    def section(entries: Section) -> Section:
        return tuple(Entry(name, bound(formula)) for name, formula in entries if unsaid.isdisjoint(variables(formula)))

    return Schema(
        bound(protoschema.header),
        protoschema.episode,
        roles=section(protoschema.roles),
        goals=section(protoschema.goals),
        preconds=section(protoschema.preconds),
        steps=section(protoschema.steps),
        postconds=section(protoschema.postconds),
    )
