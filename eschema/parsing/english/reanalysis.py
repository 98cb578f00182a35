"""A second try at sentences whose whole tree is wrong because spaCy misread one word."""

from typing import TYPE_CHECKING

from eschema.parsing.english.animacy import FIRST_NAMES
from eschema.parsing.english.lexicon import WORDS, words_of
from eschema.parsing.english.morphology import Morphology
from eschema.parsing.english.phrases import NOMINAL_DEPS
from eschema.parsing.english.tree import Sentence, Word

if TYPE_CHECKING:
    from spacy.language import Language

OBJECT_TAGS = ("DT", "PRP$", "PRP", "RP")
SUBJECT_PRONOUNS = ("i", "we", "he", "she", "they")


def reanalyse(sentence: Sentence, nlp: "Language", morphology: Morphology) -> None:
    """If spaCy misread a word, parse the sentence again with a stand-in, and give its own words that analysis."""
    from spacy.tokens import Doc

    stand_ins = _stand_ins(sentence, morphology)
    if not stand_ins:
        return
    words = [stand_ins.get(word, word.text) for word in sentence]
    doc = Doc(nlp.vocab, words, sent_starts=[word.previous is None for word in sentence])
    doc = nlp(doc)
    for word in sentence:
        word.attach(None, "ROOT")
    for word, token in zip(sentence, doc, strict=True):
        word.tag = token.tag_
        word.attach(None if token.head == token else sentence[token.head.i], token.dep_)


def _stand_ins(sentence: Sentence, morphology: Morphology) -> dict[Word, str]:
    stand_ins = {word: stand_in for word in sentence if (stand_in := _stand_in(word, morphology))}
    if verb := _hidden_verb(sentence, morphology):
        stand_ins.setdefault(verb, _sure_verb(verb))
    return stand_ins


def _stand_in(word: Word, morphology: Morphology) -> str | None:
    """For a word that spaCy misread, one of the right kind that cannot be misread."""
    if _is_misread_name(word):
        return "John"
    if _is_misread_noun(word, morphology):
        return "school"
    if _is_misread_possession(word, morphology):
        return "umbrella"
    if _is_misread_infinitive(word, morphology):
        return "arrive" if word.follows("to") else "be"
    return _sure_verb(word) if _is_misread_predicate(word, morphology) or _is_misread_step(word) else None


def _sure_verb(word: Word) -> str:
    return "Bring" if word.previous is None else "brings" if word.lower.endswith("s") else "brought"


def _is_misread_name(word: Word) -> bool:
    """A first name that was taken for a verb, a modal or an adverb."""
    if word.text in ("May", "Will"):
        return word.tag == "MD" and word.next is not None and word.next.is_verb
    if not (word.text.istitle() and word.lower in FIRST_NAMES) or (word.is_verb and word.first("dobj")):
        return False
    if word.is_noun and word.next and word.next is word.head and word.next.is_verb:
        return False  # only its label is wrong, which a repair mends
    return word.dep not in (*NOMINAL_DEPS, "conj", "compound", "npadvmod") or word.is_verb


def _is_misread_noun(word: Word, morphology: Morphology) -> bool:
    """As in "drove to work" and "with a paint can"."""
    if word.lower == "can" and word.tag == "MD" and word.dep != "aux":
        return word.previous is not None and word.previous.tag in ("DT", "NN", "VBG")
    if word.lower not in WORDS["settings"] or not word.is_verb or word.first("dobj", "prt"):
        return False
    return word.follows("to") and _is_journey(word.head, morphology)


def _is_misread_possession(word: Word, morphology: Morphology) -> bool:
    """In "brought her sled" nobody sleds, as somebody does in "watched her sled"."""
    verb = word.head
    if not (verb and verb.precedes("her") and word.index == verb.index + 2 and word.is_verb and word.tag != "VBG"):
        return False
    takes_a_clause = morphology.verb(verb.lower) in words_of("causative", "raising")
    return not takes_a_clause and morphology.knows(word.lower, "noun")


def _is_journey(verb: Word | None, morphology: Morphology) -> bool:
    return verb is not None and morphology.verb(verb.lower) in words_of("motion", "carrying")


def _is_misread_infinitive(word: Word, morphology: Morphology) -> bool:
    """As in "let it dry", "time to rest" and "waited for the tea to steep"."""
    if word.tag == "VB" and word.dep == "pobj" and word.follows("to"):
        return True
    if word.tag not in ("NN", "JJ") or not morphology.knows(word.lower, "verb"):
        return False
    ends_object = word.dep == "dobj" and word.first("compound") and word.head and not word.head.first("prt", "advmod")
    if (
        word.head
        and (ends_object or word.dep in ("ccomp", "oprd", "advcl"))
        and morphology.verb(word.head.lower) == "let"
    ):
        return True
    if not word.follows("to") or word.dep in ("compound", "amod", "poss") or word.lower in WORDS["settings"]:
        return False
    if word.dep != "pobj" or not morphology.knows(word.lower, "noun"):
        return True
    verb = word.verb_above()
    return not (word.children or verb is None or verb.first("acomp") or _is_journey(verb, morphology))


def _is_misread_predicate(word: Word, morphology: Morphology) -> bool:
    """A verb's form after a subject pronoun is a verb, and so is one between "and" and an article."""
    if word.tag[:2] not in ("NN", "JJ") or not word.text.islower():
        return False
    if word.previous and word.follows(*SUBJECT_PRONOUNS):
        inverted = word.previous.previous  # "is she cold?"
        is_placed_as_verb = inverted is None or inverted.tag[:2] not in ("VB", "MD")
    else:
        is_placed_as_verb = word.follows("and", "then") and word.precedes(*WORDS["object_openers"])
    return is_placed_as_verb and morphology.verb(word.lower) is not None


def _is_misread_step(word: Word) -> bool:
    """In "she took a cup, added sugar, and stirred", the sugar is not a second thing taken."""
    noun = word.head
    if not (noun and word.dep == "amod" and word.lower.endswith("ed") and word.follows(",")):
        return False
    after = noun.next.next if noun.next and noun.precedes(",") else noun.next
    return bool(after and after.lower == "and" and after.next and after.next.tag == "VBD")


def _hidden_verb(sentence: Sentence, morphology: Morphology) -> Word | None:
    """The word that is likeliest to be the verb of a sentence whose root is none."""
    if any(word.is_verb or word.tag == "MD" for word in sentence if word.head is None):
        return None

    def fitness(word: Word) -> int:
        after_subject = bool(word.previous and (word.previous.is_noun or word.previous.tag == "PRP"))
        before_object = bool(word.next and word.next.tag in OBJECT_TAGS)
        is_inflected = morphology.verb(word.lower) != word.lower
        if after_subject:
            return 2 * before_object + is_inflected
        return int(before_object and word.previous is None and word.lower not in FIRST_NAMES)

    candidates = [word for word in sentence if word.tag[:2] in ("NN", "JJ", "VB") and morphology.verb(word.lower)]
    return max(filter(fitness, candidates), key=fitness, default=None)
