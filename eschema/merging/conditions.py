"""Goals, preconditions and effects of the whole: from what the stories state, and from the steps' protoschemas."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, suffix, variables
from eschema.merging.mentions import Mention, Telling, tally
from eschema.merging.roles import Cast, Role
from eschema.merging.wording import Step
from eschema.parsing.matching import instantiate
from eschema.parsing.parse import Status

MOST_OF_A_KIND = 3
WANTING = ("want.v", "need.v", "wish.v", "hope.v", "decide.v", "plan.v")


class Condition(NamedTuple):
    fact: Predication
    stories: int
    step: Step | None  # the step that it comes with; None when the stories state it


class Conditions:
    """`steps` are in order of time, and `before` holds every (earlier, later) pair of them."""

    def __init__(
        self, steps: Sequence[Step], before: set[tuple[Step, Step]], tellings: Sequence[Telling], cast: Cast, least: int
    ) -> None:
        self._steps, self._before, self._tellings, self._cast, self._least = steps, before, tellings, cast, least
        self._effects = list(self._of_steps("postconds"))
        self._step_mentions = {mention for step in steps for mention in step.mentions}

    def goals(self) -> list[Condition]:
        """What the stories say is wanted, and what is wanted of a step whose result lasts."""
        lasting = {effect.step for effect in self.postconds()}
        implied = [goal for goal in self._of_steps("goals") if goal.step in lasting]
        return _best(self._stated(self._wishes) + implied)

    def preconds(self) -> list[Condition]:
        """Opening states, and what a step needs that no step before it can have brought about."""
        needed = [need for need in self._of_steps("preconds") if not self._may_be_brought_about(need)]
        return _best(self._stated(lambda telling: self._states(telling, opening=True)) + needed)

    def postconds(self) -> list[Condition]:
        """Closing states, and what a step brings about that no step after it can have undone."""
        lasting = [effect for effect in reversed(self._effects) if not self._may_be_undone(effect)]
        return _best(self._stated(lambda telling: self._states(telling, opening=False)) + lasting)

    def _of_steps(self, section: str) -> Iterator[Condition]:
        """Conditions about anything but the schema's roles are left to the protoschema."""
        for step in self._steps:
            if step.protoschema:
                for _, formula in getattr(instantiate(step.protoschema, step.bindings, "inner"), section):
                    fact = Predication.of(formula)
                    if fact and set(variables(formula)) <= set(step.bindings.values()):
                        yield Condition(fact, step.support, step)

    def _may_be_brought_about(self, need: Condition) -> bool:
        earlier = [step for step in self._steps if step is not need.step and (need.step, step) not in self._before]
        is_late = 2 * sum((step, need.step) in self._before for step in self._steps) >= len(self._steps)
        return self._is_touched(need.fact, earlier) or (is_late and not need.fact.negated)

    def _may_be_undone(self, effect: Condition) -> bool:
        later = [step for step in self._steps if step is not effect.step and (step, effect.step) not in self._before]
        moves_on = _is_location(effect.fact) and effect.fact.subject == self._cast.protagonist and bool(later)
        is_early = 2 * sum((effect.step, step) in self._before for step in self._steps) >= len(self._steps)
        return moves_on or is_early or self._is_touched(effect.fact, later, unless_as=effect.fact)

    def _is_touched(self, fact: Predication, steps: list[Step], unless_as: Predication | None = None) -> bool:
        """Whether any of the steps changes the fact, or does something unknown to what it is about."""
        things = set(variables(fact.formula)) - {self._cast.protagonist}
        changes = (effect.fact for effect in self._effects if effect.step in steps and effect.fact != unless_as)
        known = {effect.step for effect in self._effects}
        return any(_same_matter(fact, change) for change in changes) or any(
            things.intersection(step.predication.objects) for step in steps if step not in known
        )

    def _stated(self, facts_of: Callable[[Telling], Iterable[Predication]]) -> list[Condition]:
        said = (
            (telling, self._cast.generalised(replace(fact, modifiers=()).formula, telling))
            for telling in self._tellings
            for fact in facts_of(telling)
        )
        counts = tally((telling, fact) for telling, formula in said if formula and (fact := Predication.of(formula)))
        return [Condition(fact, count, None) for fact, count in counts.most_common() if count >= self._least]

    def _wishes(self, telling: Telling) -> Iterator[Predication]:
        """Wishes, needs and decisions, all as wanting to do or to have."""
        for mention in telling.mentions:
            wish = mention.clause.predication
            if wish.predicate in WANTING and mention.clause.status in (Status.HELD, Status.HAPPENED) and wish.objects:
                action = Predication.of_action(mention.intended or ("have.v", wish.objects[0]))
                bare = replace(action, modifiers=(), prepositions=() if action.objects else action.prepositions[:1])
                yield Predication(wish.subject, "want.v", (("ka", bare.action),))

    def _states(self, telling: Telling, opening: bool) -> Iterator[Predication]:
        """The states that a story tells before its first step, or after its last."""
        ranks = [mention.rank for mention in telling.mentions if mention in self._step_mentions]
        if ranks:
            outside = telling.mentions[: min(ranks)] if opening else telling.mentions[max(ranks) + 1 :]
            yield from (_state(mention) for mention in outside if _is_state(mention))


def _is_state(mention: Mention) -> bool:
    fact, status = mention.clause.predication, mention.clause.status
    is_denied_state = status is Status.DENIED and (suffix(fact.predicate) != "v" or fact.predicate == "have.v")
    return (
        (status is Status.HELD or is_denied_state) and fact.predicate not in WANTING and suffix(fact.predicate) != "n"
    )


def _state(mention: Mention) -> Predication:
    return replace(mention.clause.predication, prepositions=())


def _is_location(fact: Predication) -> bool:
    return suffix(fact.predicate) == "p"


def _same_matter(one: Predication, other: Predication) -> bool:
    """Whether two facts can contradict or repeat each other. A thing is in one place, and put down is not held."""
    if _is_location(one) and _is_location(other):
        return one.subject == other.subject
    return replace(one, negated=False) == replace(other, negated=False)


def _best(conditions: list[Condition]) -> list[Condition]:
    """The stated ones and then the best supported, with no two on the same matter."""
    kept: list[Condition] = []
    for condition in sorted(conditions, key=lambda each: (each.step is not None, -each.stories)):
        if not any(_same_matter(condition.fact, other.fact) for other in kept):
            kept.append(condition)
    return kept[:MOST_OF_A_KIND]


def role_facts(roles: Iterable[Role], cast: Cast, least: int) -> Iterator[tuple[Formula, int]]:
    """What noun phrases say of the roles again and again: whose they are, where, and what they are like."""
    for role in roles:
        said = []
        for filler in role.fillers:
            owner = filler.individual.owner
            for predicate in (*filler.individual.predicates, *([("pertain-to", owner)] if owner else [])):
                fact = Predication.of((filler.term, predicate))
                if fact and (fact.objects or suffix(fact.predicate) == "a"):
                    said.append((filler.telling, cast.generalised((filler.term, predicate), filler.telling)))
        for formula, count in tally(said).most_common():
            if formula and count >= max(least, role.support / 2) and variables(formula[1:]) != [role.variable]:
                yield formula, count
