"""What personal pronouns stand for."""

from eschema.parsing.english.animacy import Names
from eschema.parsing.english.discourse import Discourse, Entity
from eschema.parsing.english.frames import Link
from eschema.parsing.english.lexicon import PRONOUNS
from eschema.parsing.english.nouns import resolve_name
from eschema.parsing.english.salience import best_antecedent
from eschema.parsing.english.tree import Word


def resolve_pronoun(word: Word, discourse: Discourse, names: Names) -> Entity:
    pronoun = PRONOUNS[word.lower]
    if pronoun in ("i", "we", "you"):
        return _in_quotation(word, discourse) or _narrator_or_reader(pronoun, discourse)
    entity = _known(word, discourse, names)
    if entity is None:
        is_plural = pronoun == "they"
        return discourse.introduce(
            Entity(
                pronoun=pronoun,
                is_person=pronoun in ("he", "she") or (is_plural and word.dep == "nsubj"),
                is_plural=is_plural,
            )
        )
    if pronoun != "they":
        entity.pronoun = entity.pronoun or pronoun
        entity.is_person |= pronoun != "it" and not entity.is_animal
    return entity


def _known(word: Word, discourse: Discourse, names: Names) -> Entity | None:
    if word.lower.endswith(("self", "selves")):
        return discourse.subject_beside(word) or best_antecedent(word, list(discourse.recent))
    excluded = discourse.coarguments(word)
    candidates = [entity for entity in discourse.recent if entity not in excluded]
    entity = _named_later(word, discourse, names) or best_antecedent(word, candidates)
    return entity or (_company(candidates, discourse) if PRONOUNS[word.lower] == "they" else None)


def _named_later(word: Word, discourse: Discourse, names: Names) -> Entity | None:
    """In "Before she ate, Sue washed", the main clause says who she is."""
    for frame in discourse.frames:
        subject = frame.parent.subject if frame.parent and frame.link is Link.ADVERBIAL else None
        if subject and subject.is_name and subject.index > word.index and frame.verb in word.ancestors():
            entity = resolve_name(subject, discourse, names)
            gender = entity.pronoun or entity.likely_pronoun
            if PRONOUNS[word.lower] in ((gender,) if gender else ("he", "she")):
                return entity
    return None


def _company(candidates: list[Entity], discourse: Discourse) -> Entity | None:
    """The last two who were mentioned, though apart. A narrator would call them "we"."""
    pair = [entity for entity in candidates if entity.is_animate and not entity.is_plural][-2:]
    if len(pair) < 2 or "i" in discourse.by_pronoun:
        return None
    return discourse.group(tuple(sorted(pair, key=lambda entity: entity.mentions[0].index)))


def _in_quotation(word: Word, discourse: Discourse) -> Entity | None:
    """There, "I" is the speaker and "you" the other person at hand."""
    pronoun = PRONOUNS[word.lower]
    if not word.quoted or pronoun == "we":
        return None
    others = (entity for entity in reversed(discourse.recent) if entity.is_person and entity is not discourse.speaker)
    return discourse.speaker if pronoun == "i" else next(others, None)


def _narrator_or_reader(pronoun: str, discourse: Discourse) -> Entity:
    if pronoun not in discourse.by_pronoun:
        narrator = discourse.by_pronoun.get("i")
        groups = [entity for entity in discourse.recent if pronoun == "we" and narrator in entity.members]
        entity = groups[-1] if groups else discourse.introduce(Entity(is_person=True, is_plural=pronoun == "we"))
        entity.pronoun = pronoun
        discourse.by_pronoun[pronoun] = entity
    return discourse.by_pronoun[pronoun]
