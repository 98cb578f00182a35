"""Correcting spaCy's parts of speech: names taken for other words, and verbs taken for nouns."""

from typing import TYPE_CHECKING

from eschema.parsing.animacy import FIRST_NAMES, PERSON_NOUNS
from eschema.parsing.lexicon import PRONOUNS, WORDS
from eschema.parsing.morphology import Morphology
from eschema.parsing.tree import SUBJECTS, Sentence, Word

if TYPE_CHECKING:
    from spacy.language import Language

NOMINAL_DEPS = (*SUBJECTS, "dobj", "pobj", "dative", "poss", "appos", "oprd", "attr")
OBJECT_OPENERS = ("DT", "PRP$", "PRP", "RP")


def retag(sentences: list[Sentence], nlp: "Language", morphology: Morphology) -> None:
    """Correct the tags of a story's sentences, and give each word its lemma."""
    names = {word.text for sentence in sentences for word in sentence if _is_capitalised_within(word)}
    for sentence in sentences:
        if verb := _hidden_verb(sentence, morphology):
            _reanalyse(sentence, verb, nlp)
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


def _reanalyse(sentence: Sentence, verb: Word, nlp: "Language") -> None:
    """Parse the sentence again with a word that can only be a verb standing in for `verb`."""
    from spacy.tokens import Doc

    stand_in = "Bring" if verb.previous is None else "brings" if verb.lower.endswith("s") else "brought"
    words = [stand_in if word is verb else word.text for word in sentence]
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
