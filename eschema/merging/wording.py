"""A general step in words: its most typical verb, with the arguments that most stories give it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import median

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, atoms, is_variable, stem, suffix, variables
from eschema.merging.mentions import Cluster, Mention, support, tally
from eschema.merging.roles import Cast
from eschema.parsing.english.lexicon import WORDS
from eschema.schema.model import Schema

CORE_SHARE = 0.5  # of a wording's stories, those that must give it a subject or an object
PHRASE_SHARE = 0.4  # and those that must give it one role in a prepositional phrase
OWN_VERB_SHARE = 0.8
ONE_POINT = 0.2  # of a story's length
MOST_PARAPHRASES = 5


@dataclass(frozen=True, eq=False)
class Step:
    mentions: Cluster
    predication: Predication
    paraphrases: Sequence[Predication]
    protoschema: Schema | None
    bindings: dict[str, Formula]  # the protoschema's variables, to roles

    @property
    def support(self) -> int:
        return support(self.mentions)

    @property
    def position(self) -> float:
        return median(mention.position for mention in self.mentions)


def worded_steps(clusters: Sequence[Cluster], cast: Cast) -> list[Step]:
    """A step for each cluster, but for those that turn out to say the same, which become one."""
    steps = sorted((_step(cluster, cast) for cluster in clusters), key=lambda step: -step.support)
    for one, other in combinations(steps, 2):
        if _say_the_same(one, other):
            rest = [step.mentions for step in steps if step not in (one, other)]
            return worded_steps([[*one.mentions, *other.mentions], *rest], cast)
    return steps


def _say_the_same(one: Step, other: Step) -> bool:
    """They have the same words, or at one point of the story they narrow one protoschema in the same way."""
    ours, theirs = one.bindings.items(), other.bindings.items()
    follow_each_other = 2 * (one.support + other.support - support([*one.mentions, *other.mentions])) > other.support
    narrow_alike = (
        one.protoschema is not None and one.protoschema is other.protoschema and (ours <= theirs or theirs <= ours)
    )
    return one.predication == other.predication or (
        narrow_alike and not follow_each_other and abs(one.position - other.position) < ONE_POINT
    )


def _step(cluster: Cluster, cast: Cast) -> Step:
    """In the protoschema's words, unless the stories agree on a verb of their own."""
    typical, *_ = _by_frequency(cluster, lambda mention: mention.canonical.predicate)
    commonest, *_ = _by_frequency(typical, _verb)
    is_said_plainly = any(_verb(mention) == mention.canonical.predicate for mention in typical)
    predication = _in_common(typical, cast, lambda mention: mention.canonical)
    share = OWN_VERB_SHARE if is_said_plainly and len(predication.slots) > 1 else 1 / 3
    if support(commonest) >= share * support(typical):
        predication = _in_common(commonest, cast, lambda mention: mention.clause.predication)
    recurring = (mentions for mentions in _by_frequency(cluster, _verb) if support(mentions) > 1)
    others = (_in_common(mentions, cast, lambda mention: mention.clause.predication) for mentions in recurring)
    paraphrases = [other for other in others if other.predicate != predication.predicate][:MOST_PARAPHRASES]
    return Step(cluster, predication, paraphrases, *_narrowing(typical, predication, cast))


def _verb(mention: Mention) -> Formula:
    return mention.clause.predication.predicate


def _by_frequency(mentions: Cluster, key: Callable[[Mention], Formula]) -> list[Cluster]:
    groups: defaultdict[Formula, list[Mention]] = defaultdict(list)
    for mention in mentions:
        groups[key(mention)].append(mention)
    return sorted(groups.values(), key=lambda group: -support(group))


def _in_common(mentions: Cluster, cast: Cast, form_of: Callable[[Mention], Predication]) -> Predication:
    """What the mentions' forms agree on. A role fills two slots only if most stories have it so."""
    stories = support(mentions)
    given = [(each.telling, slot, term) for each in mentions for slot, term in form_of(each).slots.items()]
    said = [(telling, slot, cast.generalised(term, telling)) for telling, slot, term in given]
    filled = tally((telling, slot) for telling, slot, _ in given)
    reflexive = 2 * support(each for each in mentions if _is_reflexive(form_of(each))) > stories

    slots: dict[str, Formula] = {}
    for slot in ("subject", "object", "object2"):
        if filled[slot] >= CORE_SHARE * stories:
            terms = tally((telling, term) for telling, place, term in said if place == slot and term)
            free = [term for term, _ in terms.most_common() if reflexive or term not in slots.values()]
            if agreed := [term for term in free if is_variable(term) or 2 * terms[term] > filled[slot]]:
                slots[slot] = agreed[0]
            elif slot == "subject" or (
                slot == "object" and stem(str(form_of(mentions[0]).predicate)) not in WORDS["intransitive"]
            ):
                slots[slot] = _unknown(mentions, [term for _, place, term in given if place == slot])

    phrases = [(telling, slot, term) for telling, slot, term in said if suffix(slot) == "p" and is_variable(term)]
    for term, count in tally((telling, term) for telling, _, term in phrases).most_common():
        ((preposition, _),) = Counter(slot for _, slot, other in phrases if other == term).most_common(1)
        if count >= max(2, PHRASE_SHARE * stories) and (reflexive or term not in slots.values()):
            slots.setdefault(preposition, term)
    if not slots.keys() & {"subject", "object"}:
        slots["subject"] = "someone.pro" if any(each.is_purpose for each in mentions) else "it.pro"
    adverbs = tally((each.telling, adverb) for each in mentions for adverb in form_of(each).modifiers)
    usual = tuple(adverb for adverb, count in adverbs.items() if 2 * count > stories and suffix(adverb) == "adv")
    return replace(form_of(mentions[0]), modifiers=usual).with_slots(slots)


def _is_reflexive(form: Predication) -> bool:
    return len(set(form.slots.values())) < len(form.slots)


def _unknown(mentions: Cluster, terms: list[Formula]) -> Formula:
    """A stand-in for an argument that the stories give, but that plays no role."""
    people = {each.term for mention in mentions for each in mention.participants.values() if each.is_person}
    return "someone.pro" if 2 * sum(term in people for term in terms) > len(terms) else "something.pro"


def _narrowing(mentions: Cluster, predication: Predication, cast: Cast) -> tuple[Schema | None, dict[str, Formula]]:
    """The protoschema that most of the mentions match, and the step's roles that its variables stand for."""
    matched = [(mention.telling, mention.match) for mention in mentions if mention.match]
    stories = len(dict(matched))
    if 2 * stories <= support(mentions):
        return None, {}
    votes = tally(
        (telling, (variable, cast.generalised(term, telling)))
        for telling, match in matched
        for variable, term in match.bindings.items()
    )
    unbound, bindings = variables(predication.formula), {}
    for (variable, role), count in votes.most_common():
        if role in unbound and variable not in bindings and count >= PHRASE_SHARE * stories:
            bindings[variable] = unbound.pop(unbound.index(role))
    protoschema = matched[0][1].protoschema
    declared = dict.fromkeys(atoms((tuple(entry.formula for entry in protoschema.roles), *bindings)))
    return protoschema, {variable: bindings[variable] for variable in declared if variable in bindings}
