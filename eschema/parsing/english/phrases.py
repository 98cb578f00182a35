"""What a noun phrase is, and whether it stands for anyone or anything."""

from eschema.parsing.english.lexicon import PRONOUNS, WORDS
from eschema.parsing.english.tree import SUBJECTS, Word

RELATIVE_PRONOUNS = ("who", "whom", "which", "that")
NOT_PHRASES = ("compound", "nmod", "amod", "fixed", "npadvmod", "advmod", "det", "nummod", "acomp", "quantmod")
ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "dative", "attr")
NOMINAL_DEPS = (*ARGUMENTS, "poss", "appos", "oprd")


def heads_phrase(word: Word) -> bool:
    """Whether a word is the head of a noun phrase that may refer."""
    is_nominal = word.is_noun or word.lower in PRONOUNS or word.dep in (*ARGUMENTS, "place")
    return is_nominal and word.dep not in NOT_PHRASES and is_participant(word)


def is_participant(word: Word) -> bool:
    """Whether a word heads a noun phrase that stands for someone or something."""
    if is_time(word) or word.dep == "fixed" or word.tag in ("EX", "WRB", "RB", "IN", "TO") or word.is_verb:
        return False
    if word.lemma in WORDS["manners"] and not word.first("compound"):
        return False
    if word.dep == "pobj" and word.head and f"{word.head.lemma}_{word.lower}" in WORDS["idioms"]:
        return word.previous is not word.head
    if word.lower == "that" and word.dep == "dobj" and word.head and word.index < word.head.index:
        return antecedent(word) is not None  # otherwise a conjunction
    return any(map(str.isalnum, word.text)) and not _is_empty_it(word)


def is_time(word: Word) -> bool:
    """Whether a noun phrase says when or how long."""
    if word.tag == "CD":
        return ":" in word.text or bool(word.head and word.head.lemma in ("at", "around", "by", "until"))
    is_spent = word.dep == "dobj" and word.head is not None and word.head.lemma == "spend"
    return word.lemma in WORDS["times"] and word.dep not in SUBJECTS and not is_spent


def _is_empty_it(word: Word) -> bool:
    verb = word.head
    if word.lower != "it" or not verb:
        return False
    if word.dep != "nsubj":
        return word.dep == "dobj" and verb.lemma == "do"  # "did it again" points at an act, and at no thing
    if ({verb.lemma} | verb.lemmas("xcomp")) & WORDS["weather"] or verb.lemmas("attr", "acomp") & WORDS["ambient"]:
        return True
    if verb.lemma == "take":
        return any(is_time(noun) for noun in verb.all("dobj", "npadvmod")) or bool(verb.first("xcomp", "advcl"))
    if verb.lemma in ("look", "seem", "feel", "sound") and verb.first("advcl", "ccomp"):
        return not verb.first("acomp")
    postponed = any(clause.index > verb.index for clause in verb.all("xcomp", "ccomp"))
    cleft = any(
        noun.is_name or "to" in clause.lemmas("aux") for noun in verb.all("attr") for clause in noun.all("relcl", "acl")
    )
    return verb.lemma in ("be", "turn_out") and (postponed or cleft)


def is_generic(noun: Word) -> bool:
    """Whether a bare noun is a kind, as in "likes apples"."""
    first = noun
    while first.dep == "conj" and first.head:
        first = first.head
    verb = first.head
    if noun.tag not in ("NN", "NNS") or noun.first("det", "poss", "nummod", "fixed") or first.first("det", "poss"):
        return False
    return bool(verb and first.dep == "dobj" and verb.lemma in WORDS["generic_verbs"] and "thing" not in noun.lemma)


def antecedent(word: Word) -> Word | None:
    """The noun for which a relative pronoun stands."""
    if word.lower not in RELATIVE_PRONOUNS:
        return None
    verb = next((above for above in word.ancestors() if above.dep == "relcl"), None)
    return verb.head if verb and word.index < verb.index else None


def modifiers_of(noun: Word) -> list[Word]:
    return [word for child in noun.all("amod", "compound", "nmod") for word in child.conjuncts()]


def verb_of(word: Word) -> str:
    verb = word.verb_above()
    return verb.lemma if verb else ""


def name_of(word: Word) -> list[str]:
    """The words of a name: ["mrs.", "lee"]."""
    return [part.lower for part in word.all("compound") if part.text[0].isupper()] + [word.lower]
