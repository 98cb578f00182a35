"""Correcting spaCy's parts of speech: names taken for other words, and verbs taken for nouns."""

from typing import TYPE_CHECKING

from eschema.parsing.animacy import FIRST_NAMES, PERSON_NOUNS
from eschema.parsing.lexicon import PRONOUNS, WORDS
from eschema.parsing.morphology import Morphology
from eschema.parsing.tree import SUBJECTS, Sentence, Word

if TYPE_CHECKING:
    from spacy.language import Language

NOMINAL_DEPS = (*SUBJECTS, "dobj", "pobj", "dative", "poss", "appos", "oprd", "attr")
ARTICLES_AND_OBJECTS = ("the", "a", "an", "my", "his", "her", "their", "our", "your", "it", "them")
OBJECT_OPENERS = ("DT", "PRP$", "PRP", "RP")


def retag(sentences: list[Sentence], nlp: "Language", morphology: Morphology) -> None:
    """Correct the tags of a story's sentences, and give each word its lemma."""
    names = {word.text for sentence in sentences for word in sentence if _is_capitalised_within(word)}
    for sentence in sentences:
        if stand_ins := _stand_ins(sentence, morphology):
            _reanalyse(sentence, stand_ins, nlp)
        for word in sentence:
            word.tag = _tag(word, names, morphology)
            word.lemma = morphology.lemma(word)


def _is_capitalised_within(word: Word) -> bool:
    return word.text.istitle() and bool(word.previous and word.previous.text[-1].isalnum())


def _tag(word: Word, names: set[str], morphology: Morphology) -> str:
    if word.lower in PRONOUNS and word.lower != "mine":
        return "PRP$" if word.dep == "poss" else "PRP"
    if word.is_name and (word.lower in PERSON_NOUNS or word.text.islower()) and word.lower not in FIRST_NAMES:
        return word.tag.replace("P", "")
    if _is_name(word, names, morphology):
        return "NNP"
    has_verb_arguments = word.first("dobj", "prt") or (word.first(*SUBJECTS) and word.dep in ("ROOT", "conj"))
    if not word.is_verb and word.tag != "MD" and has_verb_arguments and morphology.verb(word.lower):
        return "VBG" if word.lower.endswith("ing") else "VBD" if word.lower.endswith("ed") else "VBP"
    is_outing = word.head and morphology.verb(word.head.lower) == "go" and word.lower.endswith("ing")
    if is_outing and word.tag == "NN" and not word.first("det") and word.dep != "nsubj" and morphology.verb(word.lower):
        return "VBG"
    if word.is_verb and word.dep in ("pobj", "dobj") and word.first("det", "poss"):
        return "NN"
    return word.tag


def _is_name(word: Word, names: set[str], morphology: Morphology) -> bool:
    if word.dep not in NOMINAL_DEPS or not word.text.istitle() or word.first("det", "poss"):
        return False
    if word.lower in PERSON_NOUNS | WORDS["times"] | WORDS["quantifying"] or word.lower.endswith("ing"):
        return False
    if word.lower in FIRST_NAMES or (word.text in names and word.tag[:2] in ("NN", "JJ", "VB")):
        return True
    if word.head and word.dep == "nsubj" and not word.children:  # "Sunny smiled", "Hope decided"
        return (
            word.tag == "JJ"
            or (word.tag == "NN" and morphology.verb(word.head.lower) in WORDS["mental"])
            or _is_unknown(word, morphology)
        )
    return _is_unknown(word, morphology)


def _is_unknown(word: Word, morphology: Morphology) -> bool:
    return word.tag == "NN" and not morphology.knows(word.lower, "noun")


def _stand_ins(sentence: Sentence, morphology: Morphology) -> dict[Word, str]:
    """For each word that spaCy misread, one of the right kind that cannot be misread."""
    stand_ins = {word: "John" for word in sentence if _is_misread_name(word)}
    stand_ins |= {word: "arrive" for word in sentence if _is_misread_infinitive(word, morphology)}
    stand_ins |= {word: "school" for word in sentence if _is_misread_noun(word, morphology)}
    for word in sentence:
        if _is_misread_predicate(word, morphology):
            stand_ins[word] = "brings" if word.lower.endswith("s") else "brought"
    if not stand_ins and (verb := _hidden_verb(sentence, morphology)):
        stand_ins[verb] = "Bring" if verb.previous is None else "brings" if verb.lower.endswith("s") else "brought"
    return stand_ins


def _is_misread_name(word: Word) -> bool:
    """As in "Molly fed", with an adverb, or "Mark watered plants", with one long noun phrase."""
    if word.text in ("May", "Will"):
        return word.tag == "MD" and word.next is not None and word.next.is_verb
    if not (word.text.istitle() and word.lower in FIRST_NAMES) or (word.is_verb and word.first("dobj")):
        return False
    return word.dep not in (*NOMINAL_DEPS, "conj", "compound", "npadvmod") or word.is_verb


def _is_misread_noun(word: Word, morphology: Morphology) -> bool:
    """As in "drove to work" and "with a watering can"."""
    before = word.previous
    if word.lower == "can" and word.tag == "MD" and word.dep != "aux":
        return bool(before and (before.tag in ("DT", "NN", "VBG")))
    if word.lower not in WORDS["settings"] or not word.is_verb or not word.head or word.first("dobj", "prt"):
        return False
    is_journey = morphology.verb(word.head.lower) in WORDS["motion"] | WORDS["carrying"]
    return is_journey and before is not None and before.lower == "to"


def _is_misread_infinitive(word: Word, morphology: Morphology) -> bool:
    """As in "let it cool" and "time to board"."""
    if word.tag not in ("NN", "JJ") or not word.previous or not morphology.knows(word.lower, "verb"):
        return False
    if word.head and word.head.lower in ("let", "lets", "letting") and word.dep in ("ccomp", "oprd", "advcl"):
        return True
    if word.previous.lower != "to" or word.dep in ("compound", "amod", "poss") or word.lower in WORDS["settings"]:
        return False
    verb = next((above for above in word.ancestors() if above.is_verb), None)
    may_be_place = verb and morphology.verb(verb.lower) in WORDS["motion"] | WORDS["carrying"]
    return (
        word.dep != "pobj"
        or not morphology.knows(word.lower, "noun")
        or not (may_be_place or word.children or verb is None or verb.first("acomp"))
    )


def _is_misread_predicate(word: Word, morphology: Morphology) -> bool:
    """A verb's form after a subject pronoun is a verb, and so is one between "and" and an article."""
    if (
        word.tag[:2] not in ("NN", "JJ")
        or not word.previous
        or not word.text.islower()
        or not morphology.verb(word.lower)
    ):
        return False
    is_question = word.previous.previous is not None and word.previous.previous.tag[:2] in ("VB", "MD")
    if word.previous.lower in ("i", "we", "he", "she", "they"):
        return not is_question
    return word.previous.lower in ("and", "then") and word.next is not None and word.next.lower in ARTICLES_AND_OBJECTS


def _hidden_verb(sentence: Sentence, morphology: Morphology) -> Word | None:
    """The word that is likeliest to be the verb of a sentence whose root is none."""
    if any(word.is_verb or word.tag == "MD" for word in sentence if word.head is None):
        return None

    def fitness(word: Word) -> int:
        after_subject = bool(word.previous and (word.previous.is_noun or word.previous.tag == "PRP"))
        before_object = bool(word.next and word.next.tag in OBJECT_OPENERS)
        is_inflected = morphology.verb(word.lower) != word.lower
        after_pronoun = bool(word.previous and word.previous.lower in ("i", "we", "he", "she", "they"))
        if after_subject:
            return 2 * before_object + is_inflected + 2 * after_pronoun
        return int(before_object and word.previous is None and word.lower not in FIRST_NAMES)

    candidates = [word for word in sentence if word.tag[:2] in ("NN", "JJ", "VB") and morphology.verb(word.lower)]
    return max(filter(fitness, candidates), key=fitness, default=None)


def _reanalyse(sentence: Sentence, stand_ins: dict[Word, str], nlp: "Language") -> None:
    """Parse the sentence again with the stand-ins, and give its own words that analysis."""
    from spacy.tokens import Doc

    words = [stand_ins.get(word, word.text) for word in sentence]
    doc = Doc(nlp.vocab, words, sent_starts=[word.previous is None for word in sentence])
    doc = nlp(doc, disable=unused_components(nlp))
    for word in sentence:
        word.attach(None, "ROOT")
    for word, token in zip(sentence, doc, strict=True):
        word.tag = token.tag_
        word.attach(None if token.head == token else sentence[token.head.i], token.dep_)


def unused_components(nlp: "Language") -> list[str]:
    """They take more than half of the pipeline's time, and the parser reads only tags and dependencies."""
    return [name for name in nlp.pipe_names if name in ("ner", "lemmatizer", "attribute_ruler")]
