"""Choosing what a third-person pronoun stands for, by agreement, recency and grammatical role."""

from eschema.parsing.english.animacy import may_be_a_doer
from eschema.parsing.english.discourse import Entity
from eschema.parsing.english.lexicon import PRONOUNS, WORDS, words_of
from eschema.parsing.english.tree import SUBJECTS, Word

# Set by trial on a quarter of InScript and on short third-person stories.
ROLE_WEIGHTS = {"nsubj": 1.0, "nsubjpass": 1.0, "dobj": 0.9, "attr": 0.8}
OBLIQUE_WEIGHT = 0.6
SETTING_WEIGHT = 0.25
GROUP_BONUS = 1.5  # "cups and pots" against "pots"
TOPIC_BONUS = 2.0  # for a person who was the subject of a main clause
UNKNOWN_GENDER = 0.5
UNLIKELY = 0.2
LAST_RESORT = 0.01
SENTENCE_DECAY = 0.4
WORD_DECAY = 0.96
PROTAGONIST_NEARNESS = 0.1  # at the least, however long ago
FREQUENCY_POWER = 0.3
FARTHEST_PLURAL = 3  # sentences


def best_antecedent(pronoun: Word, candidates: list[Entity]) -> Entity | None:
    scores = {entity: fit * _salience(entity, pronoun) for entity in candidates if (fit := _fit(entity, pronoun))}
    return max(scores, key=scores.__getitem__, default=None)


def _fit(entity: Entity, word: Word) -> float:
    """How well an entity agrees with a pronoun: 0 for not at all, and 1 for fully."""
    if entity.pronoun in ("i", "we", "you") or any(member.pronoun == "i" for member in entity.members):
        return 0
    match PRONOUNS.get(word.lower):
        case None:  # "one"
            return float(not entity.is_person and entity.noun is not None)
        case "they":
            return _fit_as_they(entity, word)
        case _ if entity.is_plural:
            return 0
        case "it":
            return _fit_as_it(entity, word)
        case pronoun:
            return _fit_as_person(entity, pronoun)


def _fit_as_they(entity: Entity, word: Word) -> float:
    mentions = _mentions(entity)
    if not entity.is_person and all(word.sentence - each.sentence > FARTHEST_PLURAL for each in mentions):
        return 0
    if not entity.is_plural:
        return UNLIKELY if entity.noun in WORDS["collectives"] else 0
    can_act = entity.is_animate or any(each.dep == "nsubj" for each in mentions)
    return 0 if _is_agent(word) and not can_act else GROUP_BONUS if entity.members else 1


def _fit_as_it(entity: Entity, word: Word) -> float:
    if entity.is_person:
        return UNLIKELY if entity.noun == "baby" else 0
    is_vague = entity.noun is None or entity.noun in words_of("settings", "collectives")
    is_place = word.dep == "dobj" and entity.noun in WORDS["places"]
    return UNLIKELY if is_vague or is_place or entity.pronoun in ("he", "she") else 1


def _fit_as_person(entity: Entity, pronoun: str) -> float:
    noun = entity.noun or ""
    if entity.is_animal and entity.pronoun in (None, "it"):
        return UNLIKELY
    if entity.pronoun not in (None, pronoun):
        return 0
    if not (entity.is_person or entity.pronoun):
        has_acted = any(map(_is_agent, _mentions(entity)))
        return LAST_RESORT if entity.name or has_acted or may_be_a_doer(noun) else 0
    if not entity.pronoun and entity.likely_pronoun not in (None, pronoun):
        return LAST_RESORT
    is_extra = entity.is_person and noun and not (entity.name or entity.is_protagonist or noun in WORDS["familiars"])
    return (UNLIKELY if is_extra else 1) * (1 if entity.pronoun or entity.likely_pronoun else UNKNOWN_GENDER)


def _is_agent(word: Word) -> bool:
    verb = word.head
    if word.dep != "nsubj" or not verb or verb.lemma in words_of("states", "linking"):
        return False
    return verb.first("dobj", "xcomp", "ccomp") is not None or verb.lemma.partition("_")[0] in WORDS["motion"]


def _mentions(entity: Entity) -> list[Word]:
    """The last few. Until a pronoun stands for a group, it is mentioned where its last member is."""
    return entity.mentions[-4:] or (_mentions(entity.members[-1])[-1:] if entity.members else [])


def _salience(entity: Entity, pronoun: Word) -> float:
    weights = (_weight(mention, entity) * _nearness(mention, pronoun, entity) for mention in _mentions(entity))
    return max(weights, default=1) * max(len(entity.mentions), 1) ** FREQUENCY_POWER


def _nearness(mention: Word, pronoun: Word, entity: Entity) -> float:
    sentences, words = pronoun.sentence - mention.sentence, abs(pronoun.index - mention.index)
    return max(SENTENCE_DECAY**sentences * WORD_DECAY**words, PROTAGONIST_NEARNESS * entity.is_protagonist)


def _weight(mention: Word, entity: Entity) -> float:
    role = _role(mention)
    if role == "pobj" and mention.head and mention.head.lemma in WORDS["setting_prepositions"] and not entity.is_person:
        return SETTING_WEIGHT
    verb = mention.verb_above()
    is_topic = entity.is_person and role in SUBJECTS and verb is not None and verb.dep not in ("ccomp", "relcl")
    return ROLE_WEIGHTS.get(role, OBLIQUE_WEIGHT) * (TOPIC_BONUS if is_topic else 1)


def _role(word: Word) -> str:
    while word.dep in ("conj", "appos") and word.head:
        word = word.head
    return word.dep
