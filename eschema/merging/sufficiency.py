"""Whether stories share enough for a schema, and if not, why."""

from collections.abc import Sequence

from eschema.errors import NoSchemaError
from eschema.merging.bridging import is_vague
from eschema.merging.mentions import Telling, tally

FEWEST_STORIES = 2
SHARED_NOUN, SHARED_VERB = 1 / 3, 0.6  # of the stories
EVERYWHERE = ("home.n", "house.n")


def require_common_subject(topic: str, tellings: Sequence[Telling]) -> None:
    """Even unrelated stories have someone go somewhere and get something, so steps alone prove no common subject."""
    if len(tellings) < FEWEST_STORIES:
        raise no_schema(
            topic, tellings, f"a schema is what recurs, so it takes at least {FEWEST_STORIES} stories, and 20 work well"
        )
    if not any(telling.events for telling in tellings):
        raise no_schema(topic, tellings, "no event was found in them; they must be in English, and tell what happened")
    nouns = tally(
        (telling, each.noun)
        for telling in tellings
        for each in telling.parse.individuals.values()
        if not (is_vague(each.noun) or each.noun in EVERYWHERE or telling.is_protagonist(each))
    )
    events = (mention for telling in tellings for mention in telling.events if not mention.has_plain_verb)
    verbs = tally((mention.telling, mention.predicate) for mention in events)
    shares = ((nouns, SHARED_NOUN), (verbs, SHARED_VERB))
    if all(max(counts.values(), default=0) < max(FEWEST_STORIES, share * len(tellings)) for counts, share in shares):
        raise no_schema(topic, tellings, "they have too little in common; give stories that all tell of one activity")


def no_schema(topic: str, tellings: Sequence[Telling], cause: str) -> NoSchemaError:
    stories = "1 story" if len(tellings) == 1 else f"{len(tellings)} stories"
    return NoSchemaError(f'no schema for "{topic}" from {stories}: {cause}')
