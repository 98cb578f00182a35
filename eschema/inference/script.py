"""A schema made ready for stories: its steps in order, each with its phrasings and its protoschema's meaning."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from eschema.inference import words
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, atoms, is_variable, stem, substitute, variables
from eschema.parsing.matching import Match, Matcher
from eschema.parsing.patterns import Pattern, kinds_named, patterns_of
from eschema.schema import english
from eschema.schema.basic_types import TOP
from eschema.schema.model import Entry, Schema
from eschema.schema.protoschemas import claims_in, moves_its_subject
from eschema.schema.timegraph import steps_in_order

USUAL = 0.5  # the share of stories from which a step is one that the rest depend on, or a noun a role's own
PUBLISHED_TAG = re.compile(r"(_proto|\.\d+)(?=\.v$)")  # go_proto.v and go.3.v are go.v


@dataclass(frozen=True, eq=False)
class Step:
    """A step, or the header."""

    id: str
    formula: Formula
    frequency: float
    patterns: list[Pattern]  # its own words, its paraphrases, and its protoschema's header
    protoschema: str | None
    meaning: Schema  # the protoschema's goals, conditions and steps, said of our roles
    parts: list[Schema]  # the meanings of that protoschema's own steps: buying takes paying
    is_move: bool

    @cached_property
    def effects(self) -> tuple[Predication, ...]:
        return claims_in(self.meaning.postconds)


class Script:
    def __init__(self, schema: Schema, matcher: Matcher) -> None:
        self.source, self.schema = schema, _regular(schema)
        self._matcher = matcher
        self.nouns = {variable: role_nouns(schema, variable) for variable in schema.role_types}
        # Learned types are tendencies, which `Roles` weighs; only the essential ones are left to unification.
        self._essential = tuple(role for role in schema.roles if schema.necessity(role.id) >= 1)
        self.whole = self._step(Entry(schema.episode, self.schema.header))
        self.steps = [self._step(entry) for entry in steps_in_order(self.schema)]
        self.centrality: Counter[str] = Counter()
        for id, formula in self.schema.fluents:
            self.centrality.update(dict.fromkeys(variables(formula), schema.certainty(id).value))
        self.protagonist = self._protagonist()

    @cached_property
    def in_full(self) -> dict[Step, Formula]:
        return {step: self._in_full(step) for step in self.steps}

    @cached_property
    def effects(self) -> set[Predication]:
        return {effect for step in self.steps for effect in step.effects}

    def step_of(self, condition: str) -> Step | None:
        """The step that a goal or condition comes with; None when it belongs to the whole."""
        pairs = ({link.first, link.second} for link in self.schema.links)
        linked = {id for pair in pairs if condition in pair for id in pair}
        return next((step for step in self.steps if step.id in linked), None)

    def _in_full(self, step: Step) -> Formula:
        """The step with the arguments that the schema implies.

        Paying is a part of buying, which ends in having. So where the point is to have something, one pays for that.
        """
        own = Predication.of(step.formula)
        wholes = (whole for whole in self._matcher.protoschemas.values() if whole.steps)
        for part, result in (
            pair for each in wholes for pair in product(*map(claims_in, (each.steps, each.postconds)))
        ):
            if own and part.predicate == own.predicate:
                for gain in self._gains():
                    if gain.subject == own.subject and (roles := _roles_of(result, gain)):
                        added = {slot: substitute(term, roles) for slot, term in part.slots.items()}
                        return own.with_slots(added | own.slots).formula
        return step.formula

    def _gains(self) -> list[Predication]:
        """The schema's postconditions, then its steps' effects on things that vary from story to story."""

        def varies(variable: str) -> bool:
            nouns = self.nouns.get(variable, {})
            return all(share < USUAL for noun, share in nouns.items() if noun not in words.VAGUE)

        steps = sorted((step for step in self.steps if step.frequency >= USUAL), key=lambda step: -step.frequency)
        effects = (effect for step in steps for effect in step.effects)
        return [
            *claims_in(self.schema.postconds),
            *(each for each in effects if all(map(varies, variables(each.objects)))),
        ]

    def _protagonist(self) -> str | None:
        subjects = [step.patterns[0].predication.subject for step in (self.whole, *self.steps) if step.patterns]
        acting = Counter(str(subject) for subject in subjects if is_variable(subject))
        return max(acting, key=acting.__getitem__, default=None)

    def _step(self, entry: Entry) -> Step:
        match = self._stated_match(entry.id) or self._found_match(entry.formula)
        own = tuple(each for each in self.schema.paraphrases if each.id == entry.id)
        canonical = (Entry(entry.id, match.canonical.formula),) if match else ()
        worded = replace(self.schema, roles=self._essential, paraphrases=tuple(dict.fromkeys(own + canonical)))
        meaning = match.instantiate(entry.id.lstrip("?")) if match else Schema(entry.formula)
        parts = (self._found_match(part.formula) for part in meaning.steps)
        return Step(
            entry.id,
            entry.formula,
            min(1.0, max(0.0, self.schema.certainty(entry.id).value)),
            patterns_of(worded, entry.id),
            match.name if match else None,
            meaning,
            [part.instantiate("part") for part in parts if part],
            match is not None and moves_its_subject(match.protoschema),
        )

    def _stated_match(self, id: str) -> Match | None:
        protoschema = self._matcher.protoschemas.get(self.schema.protoschema(id) or "")
        if protoschema is None or not (bindings := self.schema.bindings(id)):
            return None
        headers = patterns_of(replace(protoschema, roles=(), paraphrases=()))
        return Match(headers[0], bindings, 0, ()) if headers else None

    def _found_match(self, formula: Formula) -> Match | None:
        """For a step that names no protoschema: match it like a clause whose individuals are the roles."""
        constants = {variable: f"{variable[1:]}.role" for variable in variables(formula)}
        kinds = {constants[name]: next(iter(self.nouns.get(name, ())), TOP) for name in constants}
        clause = Predication.of(substitute(formula, constants))
        if not (match := clause and self._matcher.match(clause, kinds)):
            return None
        roles = {constant: variable for variable, constant in constants.items()}
        return replace(match, bindings={name: substitute(term, roles) for name, term in match.bindings.items()})


def role_nouns(schema: Schema, variable: str) -> dict[str, float]:
    """The nouns that a role falls under, each with its certainty."""
    nouns: dict[str, float] = {}
    for predicate, certainty, _ in schema.types(variable):
        for noun in kinds_named(predicate) or list(atoms(predicate))[-1:]:
            nouns[noun] = min(1.0, nouns.get(noun, 0.0) + max(0.0, certainty.value))
    return nouns


def _roles_of(general: Predication, ours: Predication) -> dict[str, Formula]:
    """Our terms for the variables of a protoschema's claim, if ours is the same claim."""
    if (general.predicate, general.negated, general.slots.keys()) != (ours.predicate, ours.negated, ours.slots.keys()):
        return {}
    return {str(term): ours.slots[slot] for slot, term in general.slots.items()}


def _regular(schema: Schema) -> Schema:
    """Without the habits of published files: tagged verbs, and steps whose ids repeat or are missing."""
    steps: dict[str, Formula] = {}
    for place, (id, formula) in enumerate(schema.steps, 1):
        is_usable = id and id != schema.episode and id not in steps
        steps[id if is_usable else f"?step-{place}"] = _untagged(formula)
    return replace(schema, steps=tuple(Entry(*step) for step in steps.items()))


def _untagged(formula: Formula) -> Formula:
    step = Predication.of(formula)
    if not (step and isinstance(step.predicate, str) and PUBLISHED_TAG.search(step.predicate)):
        return formula
    verb = PUBLISHED_TAG.sub("", step.predicate)
    if english.listed(stem(verb), "travel_verbs"):  # their destination is written as an object
        step = replace(step, objects=(), prepositions=(*step.prepositions, *(("to.p", end) for end in step.objects)))
    return replace(step, predicate=verb).formula
