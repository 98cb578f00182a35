"""Goals, preconditions and effects of the whole, from the stories' own words and from protoschemas."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import suffix, variables
from eschema.merging.header import Header
from eschema.merging.order import Order
from eschema.merging.wording import Step
from eschema.parsing.matching import instantiate

MOST_OF_A_KIND = 3
WELL_SUPPORTED = 0.4  # of the best supported step's stories


class Condition(NamedTuple):
    fact: Predication
    stories: int | None  # None when it follows from the topic itself
    step: Step | None  # the step that it comes with; None when it is of the whole


class Conditions:
    """The steps' conditions hold of the whole only where no other step can have changed them."""

    def __init__(self, header: Header, order: Order, actor: str | None) -> None:
        self._header, self._order, self._actor = header, order, actor
        self._effects = list(self._implied("postconds"))
        self._steps_about = Counter(name for step in order.steps for name in variables(step.predication.formula))
        self._most_support = max(step.support for step in order.steps)

    def sections(self, stated: Mapping[str, Sequence[Condition]]) -> dict[str, list[Condition]]:
        """Each section of the schema, with what the stories state in it first."""
        lasting = [
            effect
            for effect in reversed(self._effects)
            if not (_is_absence(effect.fact) or self._may_be_undone(effect))
        ]
        implied = {
            "goals": [goal for goal in self._implied("goals") if self._actor in (None, goal.fact.subject)],
            "preconds": [need for need in self._implied("preconds") if not self._may_be_brought_about(need)],
            "postconds": lasting,
        }
        return {name: _consistent([*stated[name], *self._notable(found)]) for name, found in implied.items()}

    def _implied(self, section: str) -> Iterator[Condition]:
        """Conditions about anything but the schema's roles are left to the protoschema."""
        for step in (None, *self._order.steps):
            source = step or self._header
            entries = (
                getattr(instantiate(source.protoschema, source.bindings, "inner"), section)
                if source.protoschema
                else ()
            )
            for _, formula in entries:
                fact = Predication.of(formula)
                if fact and set(variables(formula)) <= set(source.bindings.values()):
                    yield Condition(fact, step.support if step else None, step)

    def _may_be_brought_about(self, need: Condition) -> bool:
        """What a late step needs has usually come about on the way, whether or not the stories say how."""
        if need.step is None:
            return False
        earlier = [step for step in self._order.steps if not self._precedes(need.step, step) and step is not need.step]
        is_late = 2 * len(earlier) >= len(self._order.steps)
        about = self._things(need.fact)
        is_handled = any(about.intersection(variables(step.predication.formula)) for step in earlier)
        return bool(self._changes(need.fact, earlier)) or (not need.fact.negated and (is_late or is_handled))

    def _may_be_undone(self, effect: Condition) -> bool:
        """Having and being somewhere are undone by many a step that no protoschema explains."""
        steps = self._order.steps
        later = [step for step in steps if not self._precedes(step, effect.step) and step is not effect.step]
        if any(change != effect.fact for change in self._changes(effect.fact, later)):
            return True
        gone = (each.fact.objects[0] for each in self._effects if each.step in later and _is_loss(each.fact))
        if self._things(effect.fact).intersection(gone):
            return True
        if effect.step and not self._things(effect.fact):
            return 2 * len(later) > len(steps)
        if _is_location(effect.fact):
            things = self._things(effect.fact) if effect.fact.subject != self._actor else set()
            is_moved = any(things.intersection(step.predication.objects) for step in later)
            return is_moved or 3 * len(later) > len(steps)
        return False

    def _changes(self, fact: Predication, steps: list[Step]) -> list[Predication]:
        return [effect.fact for effect in self._effects if effect.step in steps and _same_matter(fact, effect.fact)]

    def _precedes(self, one: Step | None, other: Step | None) -> bool:
        return (one, other) in self._order.closure

    def _things(self, fact: Predication) -> set[str]:
        return set(variables(fact.formula)) - {self._actor}

    def _notable(self, conditions: list[Condition]) -> list[Condition]:
        """The well supported ones about the roles that matter most, or failing those the best one."""
        named = variables(self._header.formula)

        def centrality(condition: Condition) -> int:
            counts = (self._steps_about[name] + 2 * (name in named) for name in self._things(condition.fact))
            return min(counts, default=2)

        supported = [
            each for each in conditions if (each.stories or self._most_support) >= WELL_SUPPORTED * self._most_support
        ]
        supported.sort(key=lambda each: (each.step is not None, -centrality(each) * (each.stories or 0)))
        return [each for each in supported if centrality(each) > 1] or supported[:1]


def _is_location(fact: Predication) -> bool:
    return suffix(fact.predicate) == "p"


def _is_loss(fact: Predication) -> bool:
    return fact.negated and fact.predicate == "have.v" and bool(fact.objects)


def _is_absence(fact: Predication) -> bool:
    """Not having or not being somewhere is hardly an outcome."""
    return _is_loss(fact) or (fact.negated and _is_location(fact))


def _same_matter(one: Predication, other: Predication) -> bool:
    """Whether two facts, or two wishes, can contradict or repeat each other. A thing is in one place at a time."""
    match one.objects, other.objects:
        case (("ka", ours),), (("ka", theirs),):
            one, other = Predication.of_action(ours), Predication.of_action(theirs)
    if _is_location(one) and _is_location(other):
        return one.subject == other.subject
    return replace(one, negated=False) == replace(other, negated=False)


def _consistent(conditions: Iterable[Condition]) -> list[Condition]:
    """The first few, with no two on the same matter."""
    kept: list[Condition] = []
    for condition in conditions:
        if not any(_same_matter(condition.fact, other.fact) for other in kept):
            kept.append(condition)
    return kept[:MOST_OF_A_KIND]
