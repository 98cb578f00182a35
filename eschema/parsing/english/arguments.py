"""A verb's logical subject, objects and prepositional phrases, through passives, datives, gaps and copulas."""

from eschema.logic.terms import symbol
from eschema.parsing.english.animacy import PERSON_NOUNS
from eschema.parsing.english.frames import Frame, Link
from eschema.parsing.english.lexicon import WORDS, words_of
from eschema.parsing.english.phrases import antecedent, is_participant
from eschema.parsing.english.tree import SUBJECTS, Word


def add_arguments(frame: Frame) -> None:
    _add_subject_and_objects(frame)
    _separate_receiver(frame)
    _add_circumstances(frame)
    if frame.link is Link.RELATIVE or (frame.verb.dep == "relcl" and frame.is_infinitive):
        _fill_gap(frame)
    _add_copula(frame)


def _add_subject_and_objects(frame: Frame) -> None:
    verb = frame.verb
    subject = frame.surface_subject if frame.surface_subject and is_participant(frame.surface_subject) else None
    frame.subject = subject
    frame.objects = [word for word in verb.all("dative", "dobj") if is_participant(word) and not word.first("pobj")]
    frame.result = next((word for word in verb.all("oprd") if word.tag.startswith("JJ")), None)
    if not _is_passive(frame):
        return
    if verb.lower in WORDS["adjectival"] and not verb.first("agent"):
        frame.predicate = symbol(verb.lower, "a")
    else:
        frame.subject = next((word for by in verb.all("agent") for word in by.all("pobj")), None)
        frame.objects[:0] = [subject] if subject else []


def _separate_receiver(frame: Frame) -> None:
    """Turn "gave her it" into "gave it to her", so that the theme is always the first object."""
    lemma = frame.verb.lemma
    if len(frame.objects) < 2 or lemma in ("name", "call"):
        return
    receiver = frame.objects.pop(0)
    is_someone = receiver.tag in ("PRP", "NNP") or receiver.lemma in PERSON_NOUNS
    if is_someone or lemma in words_of("giving", "addressing"):
        frame.prepositions.append(("for.p" if lemma in WORDS["benefactive"] else "to.p", receiver))


def _add_circumstances(frame: Frame) -> None:
    for child in frame.verb.children:
        if child.dep == "place":
            frame.prepositions.append(("at.p" if frame.verb.lemma in WORDS["staying"] else "to.p", child))
        elif child.dep in ("prep", "dative"):
            frame.prepositions += prepositional_phrases(child)
        elif child.dep == "advmod" and _is_manner(child):
            frame.adverbs.append(symbol(child.lemma, "adv"))


def prepositional_phrases(preposition: Word) -> list[tuple[str, Word]]:
    return [
        (symbol(each.lemma, "p"), noun)
        for each in preposition.conjuncts()
        for noun in each.all("pobj")
        if is_participant(noun)
    ]


def _is_passive(frame: Frame) -> bool:
    verb = frame.verb
    if verb.lemma.startswith("get_") or verb.tag == "VBG":
        return False
    if frame.auxiliaries or verb.tag != "VBN" or verb.first("dobj"):
        return any(word.dep == "auxpass" for word in frame.auxiliaries)
    is_participial = frame.link is Link.ADVERBIAL and not verb.first(*SUBJECTS)
    return is_participial or verb.dep == "acl" or frame.link is Link.ACTION


def _is_manner(adverb: Word) -> bool:
    is_derived = adverb.lemma.endswith("ly") and adverb.lemma not in WORDS["sentence_adverbs"]
    return is_derived or adverb.lemma in WORDS["direction_adverbs"]


def _fill_gap(frame: Frame) -> None:
    """In "the cake she baked", the noun is the object that the clause lacks."""
    verb, noun = frame.verb, frame.verb.head
    if not noun or not is_participant(noun) or any(word is noun or antecedent(word) for word in frame.arguments):
        return
    stranded = next((word for word in verb.all("prep") if not word.children), None)
    if stranded:
        frame.prepositions.append((symbol(stranded.lemma, "p"), noun))
    elif frame.marker == "where":
        frame.prepositions.append(("at.p", noun))
    elif not (frame.objects or frame.marker or verb.first("xcomp", "ccomp") or verb.lemma in WORDS["intransitive"]):
        frame.objects.append(noun)


def _add_copula(frame: Frame) -> None:
    """After "be" and its like, the adjective, noun or preposition is the predicate."""
    verb = frame.verb
    if verb.lemma not in WORDS["linking"] or frame.objects:
        return
    attribute = verb.first("attr")
    if verb.first("expl") and attribute:  # "there was a cat on the mat"
        frame.subject, frame.predicate = attribute if is_participant(attribute) else None, "exist.v"
    elif adjective := verb.first("acomp") or (attribute if attribute and attribute.tag.startswith("JJ") else None):
        frame.predicate = symbol(adjective.lower, "a")
        frame.prepositions += [phrase for word in adjective.all("prep") for phrase in prepositional_phrases(word)]
    elif attribute and attribute.is_noun and not attribute.is_name:
        frame.predicate, frame.attribute = symbol(attribute.lemma, "n"), attribute
    elif attribute and is_participant(attribute):
        frame.objects = [attribute]
    elif verb.lemma == "be" and frame.prepositions:
        frame.predicate, place = frame.prepositions.pop(0)
        frame.objects = [place]
    elif verb.lemma == "be" and (particle := verb.first("prt")):
        frame.predicate = symbol(particle.lemma, "a")
