"""Which of a schema's steps a story tells, and who and what fills its roles."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from eschema.inference import words
from eschema.inference.account import Account, Source
from eschema.inference.roles import AKIN, ALLOWED, NAMED, Roles
from eschema.inference.script import USUAL, Script, Step
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, atoms, is_variable, stem
from eschema.models.vectors import WordVectors
from eschema.parsing.parse import Status
from eschema.parsing.patterns import Pattern
from eschema.parsing.unification import FORGIVEN, Fit, Unifier

VERB_ALONE = 0.3  # the strength of a step told with no telling argument
STRONG = VERB_ALONE + AKIN
MOST_CROSSED = 0.34  # the share of told steps with which a weak one may be out of order
FAULT = 0.6  # the share of strength left by an argument that is missing or surplus
LOOSE = 0.6  # and by a verb that is only like the step's
LEAST_VERB_COSINE = 0.55


class Sighting(NamedTuple):
    """A clause that tells a step."""

    step: Step
    moment: int
    bindings: dict[str, Formula]
    strength: float


@dataclass
class Alignment:
    script: Script
    account: Account
    roles: Roles
    bindings: dict[str, Formula] = field(default_factory=dict)
    seen: dict[Step, Sighting] = field(default_factory=dict)  # the header too, when the story tells the whole

    @property
    def first_moment(self) -> int:
        """When the schema gets under way; before the story, if none of it is told."""
        return min((sighting.moment for sighting in self.seen.values()), default=-1)

    @property
    def last_moment(self) -> int:
        return max((sighting.moment for sighting in self.seen.values()), default=-1)


def align(script: Script, account: Account, vectors: WordVectors) -> Alignment:
    alignment = Alignment(script, account, Roles(script, account, vectors))
    sightings = [each for step in (*script.steps, script.whole) for each in _sightings(step, alignment, vectors)]
    sightings.sort(key=lambda sighting: -sighting.strength)
    # Stories and schemas split and merge things differently, so a step may be told of a role's second filler.
    for agrees in (_agrees, _has_same_people):
        for sighting in sightings:
            if _is_free(sighting, alignment) and agrees(sighting, alignment) and _keeps_order(sighting, alignment):
                alignment.seen[sighting.step] = sighting
                _bind(sighting, alignment)
    _cast_by_type(alignment)
    return alignment


def _sightings(step: Step, alignment: Alignment, vectors: WordVectors) -> Iterator[Sighting]:
    account = alignment.account
    for pattern in step.patterns:
        for moment, reading in account.wordings.get(pattern.predication.predicate, ()):
            if sighting := _sighting(step, pattern, moment, reading, alignment):
                yield sighting
    if step is alignment.script.whole or not step.patterns:
        return
    for moment in _alike(step, account, vectors):
        sighting = _sighting(step, step.patterns[0], moment, account.asserted[moment].predication, alignment)
        if sighting and sighting.strength >= STRONG:
            yield sighting._replace(strength=LOOSE * sighting.strength)


def _alike(step: Step, account: Account, vectors: WordVectors) -> Iterator[int]:
    """The events whose verbs are like the step's. Known verbs go by their results: vectors confuse opposites."""
    main = step.patterns[0].predication
    own = (effect for effect in step.effects if effect.is_location or effect.subject == main.subject)
    results = set() if step.meaning.steps else {effect.predicate for effect in own if not effect.negated}
    verb = vectors[stem(str(main.predicate))]
    for moment, clause in account.events.items():
        if step.protoschema and clause.id in account.matches:
            if not results.isdisjoint(account.results[moment]):
                yield moment
        elif verb @ vectors[stem(str(clause.predication.predicate))] >= LEAST_VERB_COSINE:
            yield moment


def _sighting(step: Step, pattern: Pattern, moment: int, clause: Predication, alignment: Alignment) -> Sighting | None:
    account = alignment.account
    fit = Unifier(account.types, account.kinds, lenient=True).unify_reading(pattern, clause)
    if not isinstance(fit, Fit):
        return None
    fits = {variable: alignment.roles.fit(variable, term) for variable, term in fit.bindings.items()}
    faults = sum(points == FORGIVEN for _, points in fit.reasons)
    telling = [degree for variable, degree in fits.items() if variable != alignment.script.protagonist]
    if not all(fits.values()) or not (telling or _needs_no_argument(step, pattern, moment, clause, account)):
        return None
    return Sighting(step, moment, fit.bindings, (VERB_ALONE + sum(telling)) * FAULT**faults)


def _needs_no_argument(step: Step, pattern: Pattern, moment: int, clause: Predication, account: Account) -> bool:
    """Whether the verb alone tells the step: "she paid" does, but "she got up" is not getting out of the tub."""
    wanted = {*pattern.required, *pattern.optional} - {"subject"}
    match = account.matches.get(account.asserted[moment].id)
    if not wanted.isdisjoint(clause.slots):  # fixed words, as in "take a nap"
        return True
    if match and step.protoschema:
        return match.name == step.protoschema and not (wanted and step.is_move and clause.prepositions)
    return not wanted or (len(clause.slots) <= 1 and not clause.modifiers)


def _keeps_order(sighting: Sighting, alignment: Alignment) -> bool:
    """A weak sighting counts only where the stronger ones leave room for it."""
    steps = alignment.script.steps
    if sighting.strength >= STRONG or sighting.step not in steps:
        return True
    place = steps.index(sighting.step)
    others = [(steps.index(step), other.moment) for step, other in alignment.seen.items() if step in steps]
    crossed = sum((theirs < place) != (moment < sighting.moment) for theirs, moment in others)
    return crossed <= MOST_CROSSED * len(others) or (crossed == 1 and len(others) <= 2)


def _is_free(sighting: Sighting, alignment: Alignment) -> bool:
    """A clause tells one step, and perhaps the whole as well."""
    whole = alignment.script.whole
    rivals = (other.moment for step, other in alignment.seen.items() if whole not in (step, sighting.step))
    return sighting.step not in alignment.seen and sighting.moment not in rivals


def _agrees(sighting: Sighting, alignment: Alignment) -> bool:
    bound = alignment.bindings
    return all(
        bound[variable] == term if variable in bound else term not in bound.values()
        for variable, term in sighting.bindings.items()
    )


def _has_same_people(sighting: Sighting, alignment: Alignment) -> bool:
    account, bound = alignment.account, alignment.bindings
    return all(
        account.overlap(bound[variable], term) if variable in bound else term not in bound.values()
        for variable, term in sighting.bindings.items()
        if account.is_person(term)
    )


def _bind(sighting: Sighting, alignment: Alignment) -> None:
    for variable, term in sighting.bindings.items():
        is_named = alignment.roles.fit(variable, term) >= NAMED
        is_free = term not in alignment.bindings.values()
        if is_named or (is_free and not _has_namesake(variable, alignment)):
            alignment.bindings.setdefault(variable, term)


def _has_namesake(variable: str, alignment: Alignment) -> bool:
    """Whether the story has a thing that the role usually goes by, and so a better claim to it."""
    nouns = alignment.script.nouns.get(variable, {})
    return any(nouns.get(noun, 0) >= USUAL for noun in alignment.account.kinds.values() if noun not in words.VAGUE)


def _cast_by_type(alignment: Alignment) -> None:
    """Give the roles that no step has filled to the individuals that are left."""
    script, account, bindings = alignment.script, alignment.account, alignment.bindings
    actors = (clause.predication.subject for clause in account.parse.clauses)
    lead = next((term for term in actors if account.is_person(term) and term not in bindings.values()), None)
    if lead and script.protagonist and alignment.roles.fit(script.protagonist, lead):
        bindings.setdefault(script.protagonist, lead)

    stakes = _stakes(alignment)
    offers = []
    for term in account.parse.individuals:
        if account.kinds[term] not in words.INDEFINITE:
            for variable in filter(is_variable, script.centrality):
                fit = alignment.roles.fit(variable, term)
                if fit >= NAMED or (term in stakes and fit >= ALLOWED):
                    merit = (fit >= NAMED, stakes.get(term, 0), fit * script.centrality[variable])
                    offers.append((merit, variable, term))
    for _, variable, term in sorted(offers, key=lambda offer: offer[0], reverse=True):
        if term not in bindings.values():
            bindings.setdefault(variable, term)


def _stakes(alignment: Alignment) -> dict[str, int]:
    """The things that the story is about: best those gained, then those wished for, then others acted on."""
    account, start = alignment.account, alignment.first_moment
    stakes: dict[str, int] = {}

    def is_means(term: str) -> bool:
        return not words.MEANS.isdisjoint((account.kinds[term], *account.types.ancestors(account.kinds[term])))

    def note(claim: Predication, rank: int) -> None:
        for term in atoms(claim.objects):
            individual = account.parse.individuals.get(term)
            if individual and not (individual.is_person or individual.owner or is_means(term)):
                stakes[term] = max(rank, stakes.get(term, 0))

    for moment, clause in enumerate(account.parse.clauses):
        if clause.status is Status.WANTED or clause.predication.predicate in words.WANTING:
            note(clause.predication, 2)
        elif moment > start >= 0:
            note(clause.predication, 1)
    for claim, moment, source in account.facts:
        if claim.predicate == "have.v" and moment > start:
            note(claim, 3 if source is Source.IMPLIED and not claim.negated else 1)
    return stakes
