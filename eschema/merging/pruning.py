"""Which worded steps a schema keeps: no two that say the same, and none that is empty or a digression."""

from collections.abc import Sequence
from itertools import combinations
from statistics import median

from eschema.logic.terms import stem
from eschema.merging.mentions import Cluster, Telling, support
from eschema.merging.roles import Cast
from eschema.merging.wording import Step, worded_step
from eschema.parsing.english.lexicon import WORDS

ONE_POINT = 0.2  # of a story's length
DIGRESSION = 0.4  # the share of the stories under which a step may be one


def distinct_steps(clusters: Sequence[Cluster], cast: Cast) -> list[Step]:
    """A step for each cluster, but for those that turn out to say the same, which become one."""
    steps = sorted((worded_step(cluster, cast) for cluster in clusters), key=lambda step: -step.support)
    for one, other in combinations(steps, 2):
        if _say_the_same(one, other):
            rest = [step.mentions for step in steps if step not in (one, other)]
            return distinct_steps([[*one.mentions, *other.mentions], *rest], cast)
    return steps


def worth_telling(steps: Sequence[Step]) -> list[Step]:
    """Without the empty steps ("gets something"), and those that only frame another ("lets it cool", "it cools")."""
    framed = {(each.telling, each.clause.governor) for step in steps for each in step.mentions if not each.is_purpose}

    def is_idle(step: Step) -> bool:
        frames = support(each for each in step.mentions if (each.telling, each.clause.id) in framed)
        is_empty = step.predication.objects == ("something.pro",) and not step.predication.prepositions
        verb, said = stem(str(step.predication.predicate)), len(step.predication.slots)
        is_incomplete = len(step.predication.objects) < 2 if verb == "let" else verb in WORDS["incomplete"] and said < 2
        return 2 * frames > step.support or is_incomplete or (is_empty and step.mentions[0].has_plain_verb)

    return [step for step in steps if not is_idle(step)]


def without_digressions(steps: Sequence[Step], tellings: Sequence[Telling], cast: Cast) -> list[Step]:
    """Rare steps are digressions where the stories agree closely, or where they make a schema longer than a story."""
    least = DIGRESSION * len(tellings)
    if 2 * median(step.support for step in steps) > len(tellings):
        return [step for step in steps if step.support >= least and not _is_scattered(step, cast, len(tellings))]
    room = median(len(telling.events) for telling in tellings)
    commonest_first = sorted(steps, key=lambda step: -step.support)
    return [step for rank, step in enumerate(commonest_first, 1) if rank <= room or step.support >= least]


def _is_scattered(step: Step, cast: Cast, stories: int) -> bool:
    """Most stories lack it, and the rest tell it of different things: a purse, a map, some milk."""
    thing = step.predication.slots.get("object")
    role = cast.roles.get(str(thing))
    return 2 * step.support < stories and (2 * role.support < step.support if role else thing == "something.pro")


def _say_the_same(one: Step, other: Step) -> bool:
    """They have the same words. Or few stories tell both, and they are one journey, or alike and at one point."""
    if one.predication == other.predication:
        return True
    tellers = [{each.telling for each in (step.anchors if step.is_move else step.mentions)} for step in (one, other)]
    if 2 * len(tellers[0] & tellers[1]) > min(map(len, tellers)):
        return False
    have_one_goal = one.predication.prepositions and one.predication.slots == other.predication.slots
    if have_one_goal and one.is_move and other.is_move:
        return True
    ours, theirs = one.bindings.items(), other.bindings.items()
    narrow_alike = one.protoschema and one.protoschema is other.protoschema and (ours <= theirs or theirs <= ours)
    are_alike = narrow_alike or _adds_a_particle(one, other) or _adds_a_particle(other, one)
    return are_alike and abs(one.position - other.position) < ONE_POINT


def _adds_a_particle(step: Step, plainer: Step) -> bool:
    """Spreading out a blanket is spreading it, though putting on a coat is not putting it."""
    ours, theirs = step.predication, plainer.predication
    has_its_verb = str(ours.predicate).startswith(f"{stem(str(theirs.predicate))}_")
    return has_its_verb and ours.objects == theirs.objects != () and not plainer.mentions[0].has_plain_verb
