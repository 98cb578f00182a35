"""What the stories keep saying besides their steps: wishes, opening and closing states, and facts about roles."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, atoms, suffix, variables
from eschema.merging.conditions import Condition
from eschema.merging.mentions import Mention, Telling, tally
from eschema.merging.roles import Cast, Role
from eschema.merging.wording import Step
from eschema.parsing.parse import ASSERTED, Status

WANTING = ("want.v", "need.v", "wish.v", "hope.v", "decide.v", "plan.v")


def stated_conditions(
    tellings: Sequence[Telling], steps: Sequence[Step], cast: Cast, least: int
) -> dict[str, list[Condition]]:
    """The goals, preconditions and postconditions that at least so many stories state, the commonest first."""
    ranks: dict[Telling, list[int]] = {}
    for mention in (mention for step in steps for mention in step.mentions):
        ranks.setdefault(mention.telling, []).append(mention.rank)

    def recurring(facts_of: Callable[[Telling], Iterable[Predication]]) -> list[Condition]:
        counts = _generalised(((telling, fact.formula) for telling in ranks for fact in facts_of(telling)), cast)
        facts = ((Predication.of(formula), count) for formula, count in counts.most_common() if count >= least)
        return [Condition(fact, count, None) for fact, count in facts if fact and variables(fact.formula)]

    return {
        "goals": recurring(_wishes),
        "preconds": recurring(lambda telling: _states(telling.mentions[: min(ranks[telling])])),
        "postconds": recurring(lambda telling: _states(telling.mentions[max(ranks[telling]) + 1 :])),
    }


def role_facts(roles: Iterable[Role], cast: Cast, least: int) -> Iterator[tuple[Formula, int]]:
    """What noun phrases say of a role in half of its stories: whose it is, where, and what it is like."""
    for role in roles:
        said: list[tuple[Telling, Formula]] = []
        for filler in role.fillers:
            owner = filler.individual.owner
            for predicate in (*filler.individual.predicates, *([("pertain-to", owner)] if owner else [])):
                fact = Predication.of((filler.term, predicate))
                if fact and (fact.objects or _is_quality(fact.predicate)):
                    said.append((filler.telling, (filler.term, predicate)))
        for formula, count in _generalised(said, cast).most_common():
            if count >= max(least, role.support / 2) and list(atoms(formula)).count(role.variable) == 1:
                yield formula, count


def _is_quality(predicate: Formula) -> bool:
    """A moving truck need not be moving, and the nearest shop is not nearest."""
    return suffix(predicate) == "a" and not str(predicate).endswith(("ing.a", "est.a"))


def _generalised(said: Iterable[tuple[Telling, Formula]], cast: Cast) -> Counter[Formula]:
    return tally((telling, general) for telling, formula in said if (general := cast.generalised(formula, telling)))


def _wishes(telling: Telling) -> Iterator[Predication]:
    """Wishes, needs and decisions, all as wanting to do or to have."""
    for mention in telling.mentions:
        wish = mention.clause.predication
        if wish.predicate in WANTING and mention.clause.status in ASSERTED and wish.objects:
            action = Predication.of_action(mention.intended or ("have.v", wish.objects[0]))
            bare = replace(action, modifiers=(), prepositions=() if action.objects else action.prepositions[:1])
            yield Predication(wish.subject, "want.v", (("ka", bare.action),))


def _states(mentions: Iterable[Mention]) -> Iterator[Predication]:
    for mention in mentions:
        fact, status = mention.clause.predication, mention.clause.status
        is_denied_state = status is Status.DENIED and (suffix(fact.predicate) != "v" or fact.predicate == "have.v")
        is_state = (status is Status.HELD or is_denied_state) and suffix(fact.predicate) != "n"
        is_complete = suffix(fact.predicate) != "v" or fact.objects  # "thought about it" without what it is about
        if is_state and is_complete and fact.predicate not in WANTING:
            yield replace(fact, prepositions=(), modifiers=())
