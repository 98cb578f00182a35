"""The arguments on which a step's mentions agree, said of the roles."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, is_variable, stem, suffix
from eschema.merging.mentions import Cluster, Mention, support, tally
from eschema.merging.roles import Cast
from eschema.parsing.english.lexicon import WORDS

CORE_SHARE = 0.5  # of a wording's stories, those that must give it a subject or an object
PHRASE_SHARE = 0.4  # and those that must give it one role in a prepositional phrase
LONE_PHRASE_SHARE = 1 / 3  # "walks" alone says too little
EXPECTED_PHRASE_SHARE = 0.2  # "puts the box" is no sentence


class Argument(NamedTuple):
    mention: Mention
    slot: str
    term: Formula | None  # in the schema's roles; None when it plays none


def in_common(mentions: Cluster, cast: Cast) -> Predication:
    """What mentions with one verb agree on. Only those that agree so far decide the next argument."""
    verb = mentions[0].predicate
    said = [
        Argument(mention, slot, cast.generalised(term, mention.telling))
        for mention in mentions
        for slot, term in _one_sided(mention).items()
    ]
    slots = _core_slots(mentions, said)
    agreeing = [each.mention for each in said if each.slot == "object" and each.term == slots.get("object")] or mentions
    while phrase := _next_phrase(agreeing, said, slots, cast):
        slots[phrase[0].slot] = phrase[0].term or ""
        agreeing = [argument.mention for argument in phrase]
    if not slots.keys() & {"subject", "object"}:
        slots["subject"] = "it.pro" if stem(str(verb)) in WORDS["weather"] else "someone.pro"
    adverbs = tally((each.telling, adverb) for each in mentions for adverb in each.clause.predication.modifiers)
    usual = [adverb for adverb, count in adverbs.items() if 2 * count > support(mentions) and suffix(adverb) == "adv"]
    if stem(str(verb)) in WORDS["placing"] and not usual and not any(suffix(slot) == "p" for slot in slots):
        usual.append("somewhere.adv")
    return Predication(None, verb, modifiers=tuple(usual)).with_slots(slots)


def _one_sided(mention: Mention) -> Mapping[str, Formula]:
    """Its slots, with "Ann and Ben greeted each other" as "Ann greeted Ben"."""
    slots, group = mention.clause.predication.slots, mention.participants.get("subject")
    if group and len(group.members) == 2 and slots.get("object") == group.term:
        return {**slots, "subject": group.members[0], "object": group.members[1]}
    return slots


def _core_slots(mentions: Cluster, said: list[Argument]) -> dict[str, Formula]:
    """The subject and objects. A role fills two of them only if most stories have it so."""
    verb, stories = stem(str(mentions[0].predicate)), support(mentions)
    is_reflexive = 2 * support(filter(_is_reflexive, mentions)) > stories
    slots: dict[str, Formula] = {}
    for slot in ("subject", "object", "object2") if verb in WORDS["raising"] else ("subject", "object"):
        given = [argument for argument in said if argument.slot == slot]
        filled = support(argument.mention for argument in given)
        if filled < CORE_SHARE * stories:
            continue
        terms = tally((argument.mention.telling, argument.term) for argument in given if argument.term)
        free = (term for term, _ in terms.most_common() if is_reflexive or term not in slots.values())
        if agreed := next((term for term in free if (4 if is_variable(term) else 2) * terms[term] >= filled), None):
            slots[slot] = agreed
        elif slot == "subject" or (slot == "object" and verb not in WORDS["intransitive"]):
            fillers = [argument.mention.participants.get(slot) for argument in given]
            is_someone = 2 * sum(bool(filler and filler.is_person) for filler in fillers) > len(fillers)
            slots[slot] = "someone.pro" if is_someone else "something.pro"
    return slots


def _next_phrase(mentions: Cluster, said: list[Argument], slots: dict[str, Formula], cast: Cast) -> list[Argument]:
    """The uses of the role that most of the mentions put in a phrase, with its commonest preposition first."""
    among = set(mentions)
    phrases = [each for each in said if each.mention in among and suffix(each.slot) == "p" and each.slot not in slots]
    counts = tally((each.mention.telling, each.term) for each in phrases if each.term not in slots.values())
    is_expected = len(slots) < 3 and support(each.mention for each in phrases) >= 0.8 * support(mentions)
    share = PHRASE_SHARE if len(slots) > 1 else LONE_PHRASE_SHARE
    if is_expected and mentions[0].has_plain_verb:
        share = EXPECTED_PHRASE_SHARE
    for term, count in counts.most_common():
        if term in cast.roles and cast.roles[str(term)].support > 2 and count >= max(2, share * support(mentions)):
            uses = [each for each in phrases if each.term == term]
            prepositions = Counter(each.slot for each in uses)
            return sorted(uses, key=lambda each: -prepositions[each.slot])
    return []


def _is_reflexive(mention: Mention) -> bool:
    slots, subject = mention.clause.predication.slots, mention.participants.get("subject")
    return len(set(slots.values())) < len(slots) and not (subject and subject.is_plural)
