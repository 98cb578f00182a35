"""How a clause stands to the one above it: complement, purpose, relative, adverbial or conjunct."""

from eschema.logic.terms import suffix
from eschema.parsing.english.frames import Frame, Link
from eschema.parsing.english.lexicon import WORDS, words_of
from eschema.parsing.english.phrases import is_participant
from eschema.parsing.english.tree import SUBJECTS, Word

TAKES_ACTION = words_of("control", "causative", "implicative", "counter_implicative", "averse")
TAKES_PROPOSITION = TAKES_ACTION | words_of("speech", "factive", "states", "inquiring", "opining")


def link(frame: Frame, above: Frame | None) -> None:
    """Settle how a frame stands to the one above it, and which subject it has from there."""
    frame.marker = _marker(frame.verb)
    if above and frame.verb.dep == "conj" and frame.verb.head is above.verb:
        _conjoin(frame, above)
    elif above:
        frame.link = _link(frame, above)
    frame.surface_subject = frame.surface_subject or _implicit_subject(frame)
    _raise_subject(frame)


def _marker(verb: Word) -> str | None:
    if verb.dep == "pcomp" and verb.head and not verb.first("mark"):
        return verb.head.lemma
    for word in verb.all("mark", "advmod"):
        if word.index < verb.index and (word.dep == "mark" or word.tag == "WRB" or word.lemma == "once"):
            return "once" if word.lemma == "as" and word.follows("soon") else word.lemma
    return None


def _conjoin(frame: Frame, first: Frame) -> None:
    """A second verb stands where the first does, and without a subject shares its auxiliaries."""
    if first.parent and _resumes_main_clause(frame, first):
        _conjoin(frame, first.parent)
        return
    frame.parent, frame.link, frame.conjoined_to = first.parent, first.link, first
    frame.marker = frame.marker or first.marker
    if frame.surface_subject:
        return
    frame.surface_subject = first.surface_subject
    verb = frame.verb
    if first.verb.tag == "VBN" and any(word.dep == "auxpass" for word in first.auxiliaries):
        same_form = verb.tag == "VBN" and not verb.first("dobj")
    else:
        same_form = verb.tag == first.verb.tag or (
            first.verb.tag == "VB" and bool(first.modal) and verb.lower == verb.lemma
        )
    if same_form and not frame.auxiliaries:
        frame.auxiliaries = first.auxiliaries
        frame.negated = first.negated and bool(first.auxiliaries) and "but" not in first.verb.lemmas("cc")


def _resumes_main_clause(frame: Frame, first: Frame) -> bool:
    """Whether spaCy joined a verb to the wrong clause, as in "went to buy milk and paid"."""
    if first.link in (Link.ACTION, Link.PURPOSE, Link.SUBJECT_MATTER) or first.tense == "VBG":
        return frame.surface_subject is not None or (frame.tense == "VBD" and first.verb.tag in ("VB", "VBG"))
    if first.link is Link.MAIN or not first.parent or first.verb.index < first.parent.verb.index or frame.verb.quoted:
        return False
    if frame.surface_subject:
        return first.link is Link.RELATIVE or _has_comma_before_conjunction(first.verb)
    has_gap = first.link is Link.RELATIVE and first.verb.head in first.arguments[1:]
    changes_form = frame.tense == first.parent.tense != first.verb.tag and first.verb.lemma != "be"
    return has_gap or changes_form or "then" in frame.verb.lemmas("advmod")


def _has_comma_before_conjunction(first: Word) -> bool:
    return any(word.follows(",") for word in first.all("cc"))


def _link(frame: Frame, above: Frame) -> Link:
    verb, governor = frame.verb, above.verb.lemma
    if frame.is_infinitive:
        return _link_of_infinitive(verb, above)
    if verb.dep in ("relcl", "acl"):
        return Link.RELATIVE
    if frame.marker == "so" and any(word.tag == "MD" for word in frame.auxiliaries):
        return Link.PURPOSE
    if frame.marker in ("if", "whether") and governor in WORDS["inquiring"] and verb.index > above.verb.index:
        return Link.PROPOSITION
    if verb.dep == "pcomp" and frame.marker in WORDS["topic_prepositions"]:
        holder = verb.head and verb.head.head
        is_gerund = frame.tense == "VBG" and holder and (holder is above.verb or holder.dep == "acomp")
        return Link.ACTION if is_gerund else Link.SUBJECT_MATTER
    if verb.dep == "xcomp":
        takes_it = governor in TAKES_ACTION or governor == "go" or suffix(above.predicate) == "a"
        return Link.ACTION if takes_it else Link.ADVERBIAL
    if verb.dep in ("ccomp", "oprd"):
        return _link_of_complement(frame, above.verb)
    return Link.MAIN if verb.dep in ("conj", "parataxis", "dep") else Link.ADVERBIAL


def _link_of_infinitive(verb: Word, above: Frame) -> Link:
    governor = above.verb.lemma
    if verb.head and verb.head.dep == "acomp":
        return Link.ACTION
    if governor in WORDS["obtaining"] and above.objects and not verb.first(*SUBJECTS):
        return Link.PURPOSE  # "got a knife to cut it"
    is_adjacent = above.verb.next is not None and above.verb.next.head is verb
    is_complement = verb.head is above.verb and (verb.dep != "advcl" or is_adjacent)
    takes_it = governor in TAKES_ACTION - WORDS["purposive"] or governor in ("be", "wait")
    return Link.ACTION if is_complement and takes_it else Link.PURPOSE


def _link_of_complement(frame: Frame, governor: Word) -> Link:
    verb = frame.verb
    if verb.index < governor.index:
        is_reported = (
            governor.lemma in WORDS["speech"]
            and not governor.first("dobj", "cc")
            and "so" not in governor.lemmas("advmod")
        )
        return Link.PROPOSITION if is_reported or (verb.quoted and not governor.quoted) else Link.MAIN
    is_bare = not frame.auxiliaries and not frame.marker and verb.tag != "VBZ"
    is_bare = is_bare and (verb.tag != "VBD" or governor.lemma in ("have", "get", "let", "make"))
    if is_bare and governor.lemma in WORDS["causative"]:
        return Link.ACTION
    takes_clause = governor.lemma in TAKES_PROPOSITION or governor.first("acomp") or frame.marker == "that"
    return Link.PROPOSITION if takes_clause or verb.quoted != governor.quoted else Link.ADVERBIAL


def _implicit_subject(frame: Frame) -> Word | None:
    parent = frame.parent
    if frame.link is Link.RELATIVE:
        return frame.verb.head
    if parent is None or (frame.link is Link.PROPOSITION and frame.tense in ("VB", "VBP")):
        return None  # a command
    lemma = parent.verb.lemma
    if frame.link is Link.ACTION and lemma == "say":
        return None
    controls_by_object = lemma in words_of("control", "causative") and lemma not in WORDS["subject_control"]
    if frame.link is Link.ACTION and parent.objects and controls_by_object:
        return parent.objects[0]
    return parent.subject or parent.surface_subject


def _raise_subject(frame: Frame) -> None:
    """In "helped him carry it", he is also the one helped."""
    parent, subject = frame.parent, frame.surface_subject
    is_raised = parent and frame.link is Link.ACTION and parent.verb.lemma in WORDS["raising"] and not parent.objects
    if parent and subject and is_raised and subject.head is frame.verb and is_participant(subject):
        parent.objects.append(subject)
