"""Whether a noun or a name brings in a new entity or takes up a known one."""

from eschema.parsing.english.animacy import Names, gender_of_noun, is_person_noun
from eschema.parsing.english.discourse import MEMORY, Discourse, Entity
from eschema.parsing.english.lexicon import SYNONYMS, WORDS
from eschema.parsing.english.phrases import modifiers_of, name_of, verb_of
from eschema.parsing.english.tree import Word

SHORTEST_PART = 3  # letters, of a word within a compound


def resolve_noun(word: Word, discourse: Discourse) -> Entity:
    entity = _known(word, discourse) or discourse.introduce(Entity(is_plural=word.tag == "NNS"))
    describe(entity, word, discourse)
    return entity


def describe(entity: Entity, noun: Word, discourse: Discourse) -> None:
    """Learn what a noun says of an entity. Its first noun settles what it is."""
    if entity.noun is None:
        entity.noun = noun.lemma
        entity.is_person = is_person_noun(noun.lemma) or (entity.is_person and not entity.is_animal)
        gender = None if entity.is_plural else gender_of_noun(noun.lemma)
        entity.pronoun = entity.pronoun or gender
    entity.owner = entity.owner or discourse.referent(noun.first("poss"))
    entity.descriptions.append(noun)
    entity.modifiers.update(word.lower for word in modifiers_of(noun))
    namesakes = discourse.by_noun.setdefault(SYNONYMS.get(noun.lemma, noun.lemma), [])
    namesakes[:] = [*(each for each in namesakes[-MEMORY:] if each is not entity), entity]


def _known(word: Word, discourse: Discourse) -> Entity | None:
    modifiers = {each.lower for each in modifiers_of(word)}
    owner = discourse.referent(word.first("poss"))
    excluded = discourse.coarguments(word)
    candidates = [
        entity
        for entity in reversed(_namesakes(word, discourse))
        if entity not in excluded
        and entity.is_plural == (word.tag == "NNS")
        and (owner is None or entity.owner in (None, owner))
        and not _conflict(word, modifiers, entity)
        and (_is_definite(word) or _may_be_reintroduced(word, modifiers, entity, discourse))
    ]
    return max(candidates, key=lambda entity: len(modifiers & entity.modifiers), default=None)


def _is_definite(word: Word) -> bool:
    return bool(word.first("poss") or word.lemmas("det") & WORDS["definite"])


def _namesakes(word: Word, discourse: Discourse) -> list[Entity]:
    """Those called by this noun or a synonym, or else those for whom it is a more general word."""
    namesakes = discourse.by_noun.get(SYNONYMS.get(word.lemma, word.lemma))
    if namesakes or "the" not in word.lemmas("det"):
        return namesakes or []
    return [entity for entity in discourse.recent if _covers(word.lemma, entity)]


def _covers(noun: str, entity: Entity) -> bool:
    """As "the boy" covers Tom, "the animal" a dog, and "the pot" a teapot."""
    if noun in WORDS["creatures"]:
        return entity.is_animal
    if entity.noun is None:
        gender = entity.pronoun or entity.likely_pronoun
        return noun in WORDS["youths"] and entity.name is not None and gender == gender_of_noun(noun)
    return entity.noun.endswith(noun) and min(len(noun), len(entity.noun) - len(noun)) >= SHORTEST_PART


def _conflict(word: Word, modifiers: set[str], entity: Entity) -> bool:
    """Whether "the blue cup" or "the coffee cup" cannot be what was called "the red cup" or "the tea cup"."""
    new, old = modifiers - entity.modifiers, entity.modifiers - modifiers
    if (new | word.lemmas("det")) & WORDS["contrasting"] or (new and old & WORDS["contrasting"]):
        return True
    if new & WORDS["distinguishing"] and old & WORDS["distinguishing"]:
        return True
    return bool(new & _compounded(word)) and any(old & _compounded(noun) for noun in entity.descriptions[-2:])


def _compounded(noun: Word) -> set[str]:
    return {word.lower for word in noun.all("compound")}


def _may_be_reintroduced(word: Word, modifiers: set[str], entity: Entity, discourse: Discourse) -> bool:
    """One kite is meant by "wanted a kite" and "bought a kite", and by "bought a kite" said twice."""
    if entity.is_actual and (modifiers - entity.modifiers) & {"new", *_compounded(word)}:
        return False
    is_counted = (
        word.lemmas("det") - {"some", "all", "both"} or word.first("nummod") or modifiers & WORDS["quantifying"]
    )
    return not (is_counted and entity.is_actual and word in discourse.actual) or verb_of(word) in entity.verbs


def resolve_name(word: Word, discourse: Discourse, names: Names) -> Entity:
    parts = name_of(word)
    for key in ("_".join(parts), parts[0], parts[-1]):
        known = discourse.by_name.get(key)
        if known and (len(parts) == 1 or known.name == key):
            return known
    if word.dep == "dobj" and verb_of(word) == "sing":  # a song's title
        return discourse.introduce(Entity(noun="song"))
    title = parts[0].rstrip(".") if len(parts) > 1 else ""
    acts = word.dep == "nsubj" and parts[0] not in WORDS["other_names"]
    is_person = not word.first("det") and (is_person_noun(title) or acts or names.is_personal(parts[0]))
    entity = discourse.introduce(Entity(is_person=is_person, pronoun=gender_of_noun(title)))
    christen(entity, word, discourse, names)
    return entity


def christen(entity: Entity, name: Word, discourse: Discourse, names: Names) -> None:
    parts = name_of(name)
    entity.name = entity.name or "_".join(parts)
    if entity.is_person:
        entity.likely_pronoun = names.gender(parts[0])
    for key in ("_".join(parts), *(parts if entity.is_person else ())):
        discourse.by_name.setdefault(key, entity)
    for noun in name.all("compound", "nmod"):  # "her dog Rex"
        if noun.text.islower() and noun.is_noun:
            describe(entity, noun, discourse)
