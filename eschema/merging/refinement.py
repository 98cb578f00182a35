"""Mending clusters with what their wording cannot show: which mentions only sum up, and who fills which role."""

from collections.abc import Iterator, Set

from eschema.logic.terms import Formula, suffix
from eschema.merging.mentions import Cluster, Mention, support, tally
from eschema.merging.roles import Cast

EARLY = 0.4  # of a story's length
FIRST_STEP_SHARE = 0.7  # of the stories
RIVAL_SHARE = 0.4  # of the stories with a rarer place, those that must have the usual one too


def refined(cluster: Cluster, topic_verbs: Set[Formula], cast: Cast, stories: int) -> Iterator[Cluster]:
    return _split_by_place(_without_summaries(cluster, topic_verbs, stories), cast)


def _without_summaries(cluster: Cluster, topic_verbs: Set[Formula], stories: int) -> Cluster:
    """A story that opens with "Ben washed the dishes" only sums up.

    Finding a wallet is a real first step, which nearly all stories tell early; and so is going somewhere. Driving
    to work and going bowling are whole journeys and outings, however many stories open with them.
    """

    def names_topic(mention: Mention) -> bool:
        verb = mention.predicate
        said = {verb} - {"go.v"} if mention.is_move else {verb, mention.canonical.predicate}
        return not said.isdisjoint(topic_verbs)

    early = (each for each in cluster if each.position < EARLY and not (each.is_move or each.verb.text.endswith("ing")))
    if support(filter(names_topic, early)) >= FIRST_STEP_SHARE * stories:
        return cluster
    return [mention for mention in cluster if mention.verb.sent.start > 0 or not names_topic(mention)]


def _split_by_place(cluster: Cluster, cast: Cast) -> Iterator[Cluster]:
    """Stories that put the gift in a box and the box in the mailbox tell two steps, however alike those read."""
    places = {mention: _place(mention, cast) for mention in cluster}
    counts = tally((mention.telling, place) for mention, place in places.items() if place)
    tellers = [{each.telling for each in cluster if places[each] == place} for place, _ in counts.most_common()]
    rivals = {
        place
        for (place, count), own in zip(counts.most_common()[1:], tellers[1:], strict=True)
        if len(own & tellers[0]) >= max(2, RIVAL_SHARE * count)
    }
    yield [mention for mention in cluster if places[mention] not in rivals]
    if rivals:
        yield from _split_by_place([mention for mention in cluster if places[mention] in rivals], cast)


def _place(mention: Mention, cast: Cast) -> Formula | None:
    """The role in the first prepositional phrase of a verb that says little without it."""
    terms = (each.term for slot, each in mention.participants.items() if suffix(slot) == "p")
    term = next(terms, None) if mention.has_plain_verb or mention.is_move else None
    return term and cast.generalised(term, mention.telling)
