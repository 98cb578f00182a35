"""Deciding, from left to right, which noun phrases of a story stand for the same entity."""

from collections.abc import Mapping

from eschema.parsing.english.animacy import Names
from eschema.parsing.english.discourse import Discourse, Entity
from eschema.parsing.english.frames import Frame
from eschema.parsing.english.lexicon import PRONOUNS, WORDS
from eschema.parsing.english.nouns import christen, describe, resolve_name, resolve_noun
from eschema.parsing.english.phrases import antecedent, heads_phrase, modifiers_of
from eschema.parsing.english.pronouns import resolve_pronoun
from eschema.parsing.english.salience import best_antecedent
from eschema.parsing.english.tree import Sentence, Word
from eschema.parsing.parse import ASSERTED, Status


def resolve_sentence(sentence: Sentence, statuses: Mapping[Frame, Status], discourse: Discourse, names: Names) -> None:
    """Add the next sentence's noun phrases to the discourse."""
    discourse.frames = list(statuses)
    discourse.actual = {word for frame in statuses if statuses[frame] in ASSERTED for word in _actual_arguments(frame)}
    attributes = {frame.attribute: frame for frame in statuses if frame.attribute}
    speakers = [frame.subject for frame in statuses if frame.verb.lemma in WORDS["speech"] and not frame.verb.quoted]
    phrases = filter(heads_phrase, sentence)
    for word in sorted(phrases, key=lambda word: word.quoted):  # the speaker is known before what is said
        if word not in attributes:
            discourse.mention(word, _resolve(word, discourse, names))
            _gather(word, discourse)
        elif statuses[attributes[word]] in ASSERTED:
            _classify(discourse.referent(attributes[word].subject), word, discourse)
        if word in speakers:
            discourse.speaker = discourse.referent(word)


def _actual_arguments(frame: Frame) -> list[Word]:
    arguments = frame.arguments[:1] if frame.verb.lemma.partition("_")[0] in WORDS["seeking"] else frame.arguments
    return [word for argument in arguments for word in argument.conjuncts()]


def _resolve(word: Word, discourse: Discourse, names: Names) -> Entity:
    renamed = antecedent(word) or _renamed(word)
    if entity := renamed and discourse.referents.get(renamed):
        if word.is_name:
            christen(entity, word, discourse, names)
        elif word.is_noun:
            describe(entity, word, discourse)
        return entity
    if word.tag.startswith("PRP") and word.lower in PRONOUNS:
        return resolve_pronoun(word, discourse, names)
    if entity := _pointed_at(word, discourse):
        return entity
    if word.is_name:
        return resolve_name(word, discourse, names)
    if word.is_noun and word.lemma != "one":
        return resolve_noun(word, discourse)
    model = best_antecedent(word, list(discourse.recent)) if word.lemma in WORDS["elliptical"] else None
    if model and not model.is_actual and not model.is_plural:  # "wanted a kite and bought one"
        return model
    return discourse.introduce(Entity(noun=model.noun if model else None, is_person=word.lower in ("who", "whom")))


def _renamed(word: Word) -> Word | None:
    """The noun of which this is another name: "her friend Sue", "a boy named Tom", "named the cat Spot"."""
    head = word.head
    if head and word.dep == "appos" and head.is_name != word.is_name and head.is_noun and word.is_noun:
        return head
    if head and word.is_name and head.lemma in ("name", "call") and word.dep in ("oprd", "dobj", "attr"):
        return head.head if head.dep == "acl" else head.first("dobj", "dative", "nsubjpass")
    return None


def _pointed_at(word: Word, discourse: Discourse) -> Entity | None:
    """What "each other", "there" or "this one" stands for."""
    if (word.lower == "other" and word.follows("each")) or (word.lower == "another" and word.follows("one")):
        return discourse.subject_beside(word)
    if word.lower == "there":
        return next(filter(_is_place, reversed(discourse.recent)), None) or discourse.introduce(Entity("place"))
    if word.lemma == "one" and word.lemmas("det") & WORDS["definite"] and not modifiers_of(word):
        return best_antecedent(word, list(discourse.recent))
    return None


def _is_place(entity: Entity) -> bool:
    return not entity.is_person and any(word.head and word.head.lemma in ("to", "at") for word in entity.mentions[-4:])


def _classify(entity: Entity | None, noun: Word, discourse: Discourse) -> None:
    """Saying "Rex is a dog" brings in no second individual."""
    if entity:
        if entity.name or not (entity.noun or entity.members):
            describe(entity, noun, discourse)
        discourse.mention(noun, entity)


def _gather(last: Word, discourse: Discourse) -> None:
    """At the last of several conjuncts, make their group."""
    first = last
    while first.dep == "conj" and first.head and first.head in discourse.referents:
        first = first.head
    conjuncts = [word for word in first.conjuncts() if heads_phrase(word)]
    if first is not last and conjuncts[-1] is last and not any("or" in word.lemmas("cc") for word in conjuncts):
        members = tuple(dict.fromkeys(discourse.referents[word] for word in conjuncts if word in discourse.referents))
        if len(members) > 1:
            discourse.groups[first] = discourse.group(members)
