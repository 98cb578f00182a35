"""Things named again by their kind: the burger that is ordered is "the food" that comes."""

from eschema.logic.terms import stem
from eschema.merging.mentions import Telling
from eschema.parsing.english.lexicon import WORDS
from eschema.parsing.parse import Individual
from eschema.schema.basic_types import TOP, BasicTypes

THING = "object.n"
UNPORTABLE = ("vehicle.n", "furniture.n", "structure.n")  # nobody calls these "the items"
FARTHEST = 12  # things handled since


def bridges(telling: Telling, types: BasicTypes) -> dict[str, str]:
    """For each thing that is first mentioned by a general noun, the latest one handled that the noun covers."""
    found: dict[str, str] = {}
    seen: set[str] = set()
    handled: list[Individual] = []
    together = {
        (a.term, b.term)
        for each in telling.mentions
        for a in each.participants.values()
        for b in each.participants.values()
    }
    for mention in telling.events:
        for slot, thing in mention.participants.items():
            if thing.is_person:
                continue
            if thing.term not in seen and thing.noun:
                earlier = (each for each in handled[: -FARTHEST - 1 : -1] if (each.term, thing.term) not in together)
                if covered := next((each for each in earlier if _covers(thing.noun, each, types)), None):
                    found[thing.term] = covered.term
            seen.add(thing.term)
            if slot == "object" or types.is_a(thing.noun or TOP, "machine.n"):  # one is used by putting things in it
                handled.append(thing)
    return found


def is_vague(noun: str | None) -> bool:
    return noun is None or stem(noun) in WORDS["vague"]


def _covers(noun: str, thing: Individual, types: BasicTypes) -> bool:
    if thing.noun is None:
        return types.is_a(noun, THING)
    if is_vague(noun):
        return THING in types.ancestors(thing.noun) and not any(types.is_a(thing.noun, kind) for kind in UNPORTABLE)
    is_kind_of = noun in types.ancestors(thing.noun) or (noun in types.kinds and thing.noun in types.ancestors(noun))
    return is_kind_of and THING in types.ancestors(noun)
