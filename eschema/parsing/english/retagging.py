"""Correcting spaCy's parts of speech, and giving each word its lemma."""

from typing import TYPE_CHECKING

from eschema.parsing.english.animacy import FIRST_NAMES, PERSON_NOUNS
from eschema.parsing.english.lexicon import PRONOUNS, WORDS, words_of
from eschema.parsing.english.morphology import Morphology
from eschema.parsing.english.phrases import NOMINAL_DEPS
from eschema.parsing.english.reanalysis import reanalyse
from eschema.parsing.english.tree import SUBJECTS, Sentence, Word

if TYPE_CHECKING:
    from spacy.language import Language


def retag(sentences: list[Sentence], nlp: "Language", morphology: Morphology) -> None:
    """Correct the tags of a story's sentences, and give each word its lemma."""
    names = {word.text for sentence in sentences for word in sentence if _is_capitalised_within(word)}
    for sentence in sentences:
        reanalyse(sentence, nlp, morphology)
        for word in sentence:
            word.tag = _tag(word, names, morphology)
            word.lemma = morphology.lemma(word)
            if word.dep == "amod" and _names_a_kind(word, morphology):
                word.dep = "compound"


def _names_a_kind(modifier: Word, morphology: Morphology) -> bool:
    """A laundry room is not laundry, and a front desk is not front."""
    is_only_a_noun = morphology.knows(modifier.lower, "noun") and not morphology.knows(modifier.lower, "adj")
    return modifier.lower in WORDS["classifying"] or (is_only_a_noun and modifier.tag in ("JJ", "NN"))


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
    if word.is_verb and word.dep in ("pobj", "dobj", *SUBJECTS) and word.first("det", "poss"):
        return "NN"
    return word.tag


def _is_name(word: Word, names: set[str], morphology: Morphology) -> bool:
    if word.dep not in NOMINAL_DEPS or not word.text.istitle() or word.first("det", "poss"):
        return False
    if word.lower in PERSON_NOUNS or word.lower in words_of("times", "quantifying") or word.lower.endswith("ing"):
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
