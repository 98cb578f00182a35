"""Finding a sentence's clauses."""

from eschema.logic.terms import symbol
from eschema.parsing.english.arguments import add_arguments
from eschema.parsing.english.frames import Frame, Link
from eschema.parsing.english.lexicon import WORDS, words_of
from eschema.parsing.english.linking import link
from eschema.parsing.english.tree import SUBJECTS, Sentence, Word

NOT_CLAUSES = ("aux", "auxpass", "amod", "compound", "fixed", "prep", "nmod", "case", "poss", "intj")


def frames_of(sentence: Sentence) -> list[Frame]:
    """The frames of a repaired sentence, each after its parent."""
    frames: list[Frame] = []

    def visit(word: Word, above: Frame | None) -> None:
        if word.is_verb and word.dep not in NOT_CLAUSES and not _is_adjective(word) and not _only_names(word):
            above = _frame(word, above)
            frames.append(above)
        for child in word.children:
            visit(child, above)

    for word in sentence:
        if word.head is None:
            visit(word, None)
    for frame in frames:
        _share_object(frame)
        if frame.parent:
            frame.parent.children.append(frame)
    return frames


def _only_names(word: Word) -> bool:
    return word.dep == "acl" and word.lower in ("named", "called")


def _is_adjective(word: Word) -> bool:
    if word.dep == "conj" and word.head and word.head.dep == "acomp":
        return word.tag == "VBN" and not word.first("dobj", *SUBJECTS)
    return word.dep == "acomp" and word.tag != "VBG"


def _frame(verb: Word, above: Frame | None) -> Frame:
    frame = Frame(verb, Link.MAIN, above, predicate=symbol(verb.lemma, "v"))
    frame.auxiliaries = verb.all("aux", "auxpass")
    frame.surface_subject = next(reversed(verb.all(*SUBJECTS)), None)
    link(frame, above)
    add_arguments(frame)
    frame.modal = next((word.lemma for word in frame.auxiliaries if word.tag == "MD"), None)
    frame.negated = frame.negated or _is_negated(frame)
    return frame


def _is_negated(frame: Frame) -> bool:
    verb = frame.verb
    if frame.marker == "without":
        return True
    for word in (verb, *verb.all("acomp", "advmod", "aux")):
        if any(not negation.precedes("only") for negation in word.all("neg")):
            return True
    if any(word.lemma == "longer" and word.follows("no") for word in verb.children):
        return True
    return any(
        word.lemma in WORDS["negative_pronouns"] or word.lemmas("det", "preconj") & WORDS["negative_determiners"]
        for word in verb.all(*SUBJECTS, "dobj", "attr")
    )


def _share_object(frame: Frame) -> None:
    """In "washed and dried the cups", the cups are washed too."""
    first = frame.conjoined_to
    if not first or first.objects or first.verb.lemma in words_of("intransitive", "motion"):
        return
    between = first.verb.next
    is_new = any(word.lemmas("det") & {"a", "an", "another", "some"} for word in frame.objects)
    if between and between.next is frame.verb and between.dep in ("cc", "punct") and not is_new:
        first.objects = list(frame.objects)
        _share_object(first)
