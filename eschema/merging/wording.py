"""A general step in words: its most typical verb, with the arguments that most stories give it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, is_variable, stem, suffix, variables
from eschema.merging.mentions import Cluster, Mention, support, tally
from eschema.merging.roles import Cast
from eschema.parsing.english.lexicon import WORDS
from eschema.schema.model import Schema
from eschema.schema.protoschemas import claims_in

CORE_SHARE = 0.5  # of a wording's stories, those that must give it a subject or an object
PHRASE_SHARE = 0.4  # and those that must give it one role in a prepositional phrase
LONE_PHRASE_SHARE = 1 / 3  # "walks" alone says too little
EXPECTED_PHRASE_SHARE = 0.2  # "puts the box" is no sentence
PLAIN_SHARE = 0.25  # of the stories with the commonest verb
ONE_POINT = 0.2  # of a story's length
MOST_PARAPHRASES = 5


class Argument(NamedTuple):
    mention: Mention
    slot: str
    term: Formula | None  # in the schema's roles; None when it plays none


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
    def position(self) -> float:
        return median(mention.position for mention in self.anchors)


def worded_steps(clusters: Sequence[Cluster], cast: Cast) -> list[Step]:
    """A step for each cluster, but for those that turn out to say the same, which become one."""
    steps = sorted((_step(cluster, cast) for cluster in clusters), key=lambda step: -step.support)
    for one, other in combinations(steps, 2):
        if _say_the_same(one, other):
            rest = [step.mentions for step in steps if step not in (one, other)]
            return worded_steps([[*one.mentions, *other.mentions], *rest], cast)
    return steps


def worth_telling(steps: Sequence[Step]) -> list[Step]:
    """Without the empty steps ("gets something"), and those that only frame another ("lets it cool", "it cools")."""
    framed = {(each.telling, each.clause.governor) for step in steps for each in step.mentions if not each.is_purpose}

    def is_idle(step: Step) -> bool:
        frames = support(each for each in step.mentions if (each.telling, each.clause.id) in framed)
        is_empty = step.predication.objects == ("something.pro",) and not step.predication.prepositions
        is_bare_letting = step.predication.predicate == "let.v" and len(step.predication.objects) < 2
        return 2 * frames > step.support or is_bare_letting or (is_empty and step.mentions[0].has_plain_verb)

    return [step for step in steps if not is_idle(step)]


def _say_the_same(one: Step, other: Step) -> bool:
    """They have the same words, or at one point of the story nearly the same, or narrow one protoschema alike."""
    ours, theirs = one.bindings.items(), other.bindings.items()
    follow_each_other = 2 * (one.support + other.support - support([*one.mentions, *other.mentions])) > other.support
    narrow_alike = (
        one.protoschema is not None and one.protoschema is other.protoschema and (ours <= theirs or theirs <= ours)
    )
    are_alike = narrow_alike or _adds_a_particle(one, other) or _adds_a_particle(other, one)
    return one.predication == other.predication or (
        are_alike and not follow_each_other and abs(one.position - other.position) < ONE_POINT
    )


def _adds_a_particle(step: Step, plainer: Step) -> bool:
    """Spreading out a blanket is spreading it, though putting on a coat is not putting it."""
    ours, theirs = step.predication, plainer.predication
    has_its_verb = str(ours.predicate).startswith(f"{stem(str(theirs.predicate))}_")
    return has_its_verb and ours.objects == theirs.objects != () and not plainer.mentions[0].has_plain_verb


def _step(cluster: Cluster, cast: Cast) -> Step:
    """In the commonest protoschema's own verb, if enough stories use it to say as much, and else in their commonest."""
    typical, *rivals = _by_frequency(cluster, lambda mention: mention.canonical.predicate)
    commonest, *_ = _by_frequency(typical, _verb)
    predication = _in_common(commonest, cast)
    plain = [mention for mention in typical if _verb(mention) == mention.canonical.predicate]
    if support(plain) >= max(2, PLAIN_SHARE * support(commonest)):
        plainly = _in_common(plain, cast)
        says_as_much = plainly.prepositions and len(plainly.slots) >= len(predication.slots)
        predication = plainly if says_as_much else predication
    others = (_in_common(mentions, cast) for mentions in _by_frequency(cluster, _verb) if support(mentions) > 1)
    paraphrases = [other for other in others if _can_reword(other, predication)][:MOST_PARAPHRASES]
    protoschema, bindings = _narrowing(typical, predication, cast)
    told = (_narrowing(mentions, predication, cast) for mentions in rivals if support(mentions) > 1)
    wholes = [whole for whole in told if _has_part(whole.protoschema, typical[0].canonical.predicate)]
    return Step(cluster, predication, paraphrases, protoschema, bindings, _anchors(cluster, predication, cast), wholes)


def _has_part(protoschema: Schema | None, verb: Formula) -> bool:
    return protoschema is not None and any(part.predicate == verb for part in claims_in(protoschema.steps))


def _anchors(cluster: Cluster, predication: Predication, cast: Cast) -> Cluster:
    """Of each story's mentions, those with most of the step's own arguments; with its verb and goal, if many have."""
    worded_so = [mention for mention in cluster if _verb(mention) == predication.predicate]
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
    roles = {slot: cast.generalised(each.term, mention.telling) for slot, each in mention.participants.items()}
    goals = predication.prepositions[:1] if mention.is_move else ()
    return any(slot in roles and goal not in roles.values() for slot, goal in goals)


def _can_reword(other: Predication, predication: Predication) -> bool:
    """With another verb, but not of another thing."""
    is_about_it = not (other.objects and predication.objects) or other.objects[0] in predication.slots.values()
    return other.predicate != predication.predicate and is_about_it


def _verb(mention: Mention) -> Formula:
    return mention.clause.predication.predicate


def _by_frequency(mentions: Cluster, key: Callable[[Mention], Formula]) -> list[Cluster]:
    groups: defaultdict[Formula, list[Mention]] = defaultdict(list)
    for mention in mentions:
        groups[key(mention)].append(mention)
    return sorted(groups.values(), key=lambda group: -support(group))


def _in_common(mentions: Cluster, cast: Cast) -> Predication:
    """What mentions with one verb agree on. Only those that agree so far decide the next argument."""
    verb = _verb(mentions[0])
    said = [
        Argument(mention, slot, cast.generalised(term, mention.telling))
        for mention in mentions
        for slot, term in mention.clause.predication.slots.items()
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


def _core_slots(mentions: Cluster, said: list[Argument]) -> dict[str, Formula]:
    """The subject and objects. A role fills two of them only if most stories have it so."""
    verb, stories = stem(str(_verb(mentions[0]))), support(mentions)
    is_reflexive = 2 * support(each for each in mentions if _is_reflexive(each.clause.predication)) > stories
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


def _is_reflexive(form: Predication) -> bool:
    return len(set(form.slots.values())) < len(form.slots)


def _narrowing(mentions: Cluster, predication: Predication, cast: Cast) -> Narrowing:
    """The protoschema that most of the mentions match, and the step's roles that its variables stand for."""
    matched = [(mention, mention.match) for mention in mentions if mention.match]
    stories = support(mention for mention, _ in matched)
    if 2 * stories <= support(mentions):
        return Narrowing(None, {})

    def role(mention: Mention, term: Formula) -> Formula | None:
        slot = next((slot for slot, filler in mention.clause.predication.slots.items() if filler == term), "")
        is_worded_so = _verb(mention) == predication.predicate and slot in predication.slots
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
