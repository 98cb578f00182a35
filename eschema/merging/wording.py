"""A general step in words: its most typical verb, with the arguments that most stories give it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, variables
from eschema.merging.arguments import in_common
from eschema.merging.mentions import Cluster, Mention, support, tally
from eschema.merging.roles import Cast
from eschema.schema.model import Schema
from eschema.schema.protoschemas import claims_in, moves_its_subject

PLAIN_SHARE = 0.25  # of the stories with the commonest verb
MOST_PARAPHRASES = 5


class Narrowing(NamedTuple):
    protoschema: Schema | None
    bindings: dict[str, Formula]  # its variables, to roles


@dataclass(frozen=True, eq=False)
class Step:
    mentions: Cluster
    predication: Predication
    paraphrases: Sequence[Predication]
    protoschema: Schema | None
    bindings: dict[str, Formula]  # the protoschema's variables, to roles
    anchors: Cluster  # the mentions that say when it happens
    wholes: Sequence[Narrowing]  # what some stories tell in its place and it is a part of, as paying is of buying

    @property
    def support(self) -> int:
        return support(self.mentions)

    @property
    def is_move(self) -> bool:
        return self.protoschema is not None and moves_its_subject(self.protoschema)

    @property
    def position(self) -> float:
        return median(mention.position for mention in self.anchors)


def worded_step(cluster: Cluster, cast: Cast) -> Step:
    """In the commonest protoschema's own verb, if enough stories use it to say as much, and else in their commonest."""
    typical, *rivals = _by_frequency(cluster, attrgetter("canonical.predicate"))
    commonest, *_ = _by_frequency(typical, attrgetter("predicate"))
    predication = in_common(commonest, cast)
    plain = [mention for mention in typical if mention.predicate == mention.canonical.predicate]
    if support(plain) >= max(2, PLAIN_SHARE * support(commonest)):
        plainly = in_common(plain, cast)
        says_as_much = plainly.prepositions and len(plainly.slots) >= len(predication.slots)
        predication = plainly if says_as_much else predication
    wordings = _by_frequency(cluster, attrgetter("predicate"))
    others = (in_common(mentions, cast) for mentions in wordings if support(mentions) > 1)
    paraphrases = [other for other in others if _can_reword(other, predication)][:MOST_PARAPHRASES]
    protoschema, bindings = _narrowing(typical, predication, cast)
    told = (_narrowing(mentions, predication, cast) for mentions in rivals if support(mentions) > 1)
    wholes = [whole for whole in told if _has_part(whole.protoschema, typical[0].canonical.predicate)]
    return Step(cluster, predication, paraphrases, protoschema, bindings, _anchors(cluster, predication, cast), wholes)


def _has_part(protoschema: Schema | None, verb: Formula) -> bool:
    return protoschema is not None and any(part.predicate == verb for part in claims_in(protoschema.steps))


def _anchors(cluster: Cluster, predication: Predication, cast: Cast) -> Cluster:
    """Of each story's mentions, those with most of the step's own arguments; with its verb and goal, if many have."""
    worded_so = [mention for mention in cluster if mention.predicate == predication.predicate]
    cluster = worded_so if 2 * support(worded_so) > support(cluster) else cluster
    on_course = [mention for mention in cluster if not _goes_elsewhere(mention, predication, cast)]
    cluster = on_course if 3 * support(on_course) >= support(cluster) else cluster
    wanted = set(predication.slots.values())
    shared = {
        each: len(wanted & {cast.generalised(term, each.telling) for term in each.clause.predication.slots.values()})
        for each in cluster
    }
    most = {each.telling: shared[each] for each in sorted(cluster, key=shared.__getitem__)}
    return [each for each in cluster if shared[each] == most[each.telling]]


def _goes_elsewhere(mention: Mention, predication: Predication, cast: Cast) -> bool:
    """Walking to the checkout says nothing of when one walks to the store."""
    if not (mention.is_move and predication.prepositions):
        return False
    (slot, goal), participants = predication.prepositions[0], mention.participants
    roles = (cast.generalised(each.term, mention.telling) for each in participants.values())
    return slot in participants and goal not in roles


def _can_reword(other: Predication, predication: Predication) -> bool:
    """With another verb, but not of another thing."""
    is_about_it = not (other.objects and predication.objects) or other.objects[0] in predication.slots.values()
    return other.predicate != predication.predicate and is_about_it


def _by_frequency(mentions: Cluster, key: Callable[[Mention], Formula]) -> list[Cluster]:
    groups: defaultdict[Formula, list[Mention]] = defaultdict(list)
    for mention in mentions:
        groups[key(mention)].append(mention)
    return sorted(groups.values(), key=lambda group: -support(group))


def _narrowing(mentions: Cluster, predication: Predication, cast: Cast) -> Narrowing:
    """The protoschema that most of the mentions match, and the step's roles that its variables stand for."""
    matched = [(mention, mention.match) for mention in mentions if mention.match]
    stories = support(mention for mention, _ in matched)
    if 2 * stories <= support(mentions):
        return Narrowing(None, {})

    def role(mention: Mention, term: Formula) -> Formula | None:
        slot = next((slot for slot, filler in mention.clause.predication.slots.items() if filler == term), "")
        is_worded_so = mention.predicate == predication.predicate and slot in predication.slots
        return predication.slots[slot] if is_worded_so else cast.generalised(term, mention.telling)

    votes = tally(
        (mention.telling, (variable, role(mention, term)))
        for mention, match in matched
        for variable, term in match.bindings.items()
    )
    unbound: list[Formula] = [*variables(predication.formula)]
    bindings = {}
    for (variable, term), count in votes.most_common():
        if term in unbound and variable not in bindings and 3 * count >= stories:
            bindings[variable] = unbound.pop(unbound.index(term))
    return Narrowing(matched[0][1].protoschema, dict(sorted(bindings.items())))
