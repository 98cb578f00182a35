"""Which of the protoschemas' goals, preconditions and effects hold of the whole."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import stem, variables
from eschema.merging.header import Header
from eschema.merging.order import Order
from eschema.merging.wording import Narrowing, Step
from eschema.parsing.english.lexicon import WORDS
from eschema.parsing.matching import instantiate

MOST_OF_A_KIND = 3
WELL_SUPPORTED = 0.4  # of the best supported step's stories


class Condition(NamedTuple):
    fact: Predication
    stories: int | None  # None when it follows from the topic itself
    step: Step | None  # the step that it comes with; None when it is of the whole


class Conditions:
    """Many steps have effects that no protoschema states, so a step's condition counts for the whole only when it is
    near that end of the schema, or about having something."""

    def __init__(self, header: Header, order: Order, actor: str | None) -> None:
        self._header, self._order, self._actor = header, order, actor
        self._effects = list(self._implied("postconds"))
        self._last_steps = order.steps[-len(order.steps) // 3 :]
        self._steps_about = Counter(name for step in order.steps for name in variables(step.predication.formula))

    def sections(self, stated: Mapping[str, Sequence[Condition]]) -> dict[str, list[Condition]]:
        """Each section of the schema, with what the stories state in it first."""
        outcomes = [effect for effect in reversed(self._effects) if self._lasts(effect)]
        results = [outcome.fact for outcome in outcomes]
        needs = (need for need in self._implied("preconds") if need.fact not in results)
        implied = {
            "goals": [goal for goal in self._implied("goals") if self._is_an_end(goal, outcomes)],
            "preconds": [need for need in needs if self._holds_at_first(need)],
            "postconds": outcomes,
        }
        return {name: _consistent([*stated[name], *self._notable(found)]) for name, found in implied.items()}

    def _implied(self, section: str) -> Iterator[Condition]:
        """The topic's and the steps', less those about anything but the schema's roles."""
        sources: list[tuple[Step | None, Narrowing]] = [
            (None, Narrowing(self._header.protoschema, self._header.bindings))
        ]
        for each in self._order.steps:
            sources += [(each, source) for source in (Narrowing(each.protoschema, each.bindings), *each.wholes)]
        for step, (protoschema, bindings) in sources:
            if protoschema:
                for _, formula in getattr(instantiate(protoschema, bindings, "inner"), section):
                    fact = Predication.of(formula)
                    if fact and set(variables(formula)) <= set(bindings.values()):
                        yield Condition(fact, step.support if step else None, step)

    def _is_an_end(self, goal: Condition, outcomes: list[Condition]) -> bool:
        """The actor's own goal, and no mere means: it concerns an outcome, the topic, or the actor at the end."""
        if not self._things(goal.fact) and goal.step not in (None, *self._last_steps):
            return False
        ends = {
            *variables(self._header.formula),
            *(name for each in outcomes if not each.fact.is_location for name in self._things(each.fact)),
        }
        return self._actor in (None, goal.fact.subject) and self._things(goal.fact) <= ends

    def _holds_at_first(self, need: Condition) -> bool:
        if need.step is None:
            is_provided = not need.fact.negated and need.fact in self._changes(need.fact, self._order.steps)
            return need.fact.formula != self._header.paraphrase and not is_provided
        earlier = [step for step in self._others(need.step) if (need.step, step) not in self._order.closure]
        if self._changes(need.fact, earlier):
            return False
        if _is_loss(need.fact):
            return True
        return self._are_few(earlier) and (need.fact.negated or not self._handle(earlier, need.fact))

    def _lasts(self, effect: Condition) -> bool:
        fact = effect.fact
        later = [step for step in self._others(effect.step) if (step, effect.step) not in self._order.closure]
        gone = (each.fact.objects[0] for each in self._effects if each.step in later and _is_loss(each.fact))
        is_undone = any(change != fact for change in self._changes(fact, later)) or self._things(fact) & set(gone)
        if is_undone or _is_loss(fact) or (fact.is_location and fact.negated):  # absence is hardly an outcome
            return False
        if stem(str(fact.predicate)) in WORDS["passing_states"] and not fact.negated:
            return effect.step is self._order.steps[-1]
        if fact.is_location:
            return self._are_few(later) and not any(fact.subject in step.predication.objects for step in later)
        is_kept = fact.predicate == "have.v" and (self._handle(self._last_steps, fact) or self._is_a_deal(effect.step))
        return effect.step is None or self._are_few(later) or is_kept

    def _is_a_deal(self, step: Step | None) -> bool:
        """An act of several parts, such as buying, late in the schema. What it gains is no mere means."""
        is_late = step in self._order.steps[len(self._order.steps) // 2 :]
        return bool(step and is_late and (step.wholes or (step.protoschema and step.protoschema.steps)))

    def _notable(self, conditions: list[Condition]) -> list[Condition]:
        """The well supported ones about the roles that matter most, or failing those the best, unless it is a lack."""
        named = variables(self._header.formula)

        def centrality(condition: Condition) -> int:
            counts = (self._steps_about[name] + 2 * (name in named) for name in self._things(condition.fact))
            return min(counts, default=2)

        ranked = sorted(conditions, key=lambda each: (each.step is not None, -centrality(each) * (each.stories or 0)))
        least = WELL_SUPPORTED * max(step.support for step in self._order.steps)
        ranked = [each for each in ranked if each.stories is None or each.stories >= least]
        return [each for each in ranked if centrality(each) > 1] or [
            each for each in ranked[:1] if not _is_loss(each.fact)
        ]

    def _others(self, step: Step | None) -> list[Step]:
        return [other for other in self._order.steps if other is not step]

    def _are_few(self, steps: list[Step]) -> bool:
        return 4 * len(steps) <= len(self._order.steps)

    def _handle(self, steps: list[Step], fact: Predication) -> bool:
        return any(self._things(fact) & self._things(step.predication) for step in steps)

    def _changes(self, fact: Predication, steps: list[Step]) -> list[Predication]:
        return [effect.fact for effect in self._effects if effect.step in steps and _same_matter(fact, effect.fact)]

    def _things(self, fact: Predication) -> set[str]:
        return set(variables(fact.formula)) - {self._actor}


def _is_loss(fact: Predication) -> bool:
    return fact.negated and fact.predicate == "have.v" and bool(fact.objects)


def _same_matter(one: Predication, other: Predication) -> bool:
    """Whether two facts, or two wishes, can contradict or repeat each other. A thing is in one place at a time."""
    match one.objects, other.objects:
        case (("ka", ours),), (("ka", theirs),):
            one, other = Predication.of_action(ours), Predication.of_action(theirs)
    if one.is_location and other.is_location:
        return one.subject == other.subject
    return replace(one, negated=False) == replace(other, negated=False)


def _consistent(conditions: Iterable[Condition]) -> list[Condition]:
    """The first few, with no two on the same matter."""
    kept: list[Condition] = []
    for condition in conditions:
        if not any(_same_matter(condition.fact, other.fact) for other in kept):
            kept.append(condition)
    return kept[:MOST_OF_A_KIND]
