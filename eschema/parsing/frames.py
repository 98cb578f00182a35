"""A sentence's verbs, each with the words that are its logical arguments and its link to the verb above."""

from dataclasses import dataclass, field
from enum import Enum, auto

from eschema.logic.terms import symbol
from eschema.parsing.animacy import PERSON_NOUNS
from eschema.parsing.lexicon import WORDS
from eschema.parsing.repairs import is_time
from eschema.parsing.tree import SUBJECTS, Sentence, Word

NOT_CLAUSES = ("aux", "auxpass", "amod", "compound", "fixed", "prep", "nmod", "case", "poss", "intj")
TAKES_ACTION = (
    WORDS["control"]
    | WORDS["causative"]
    | WORDS["implicative"]
    | WORDS["counter_implicative"]
    | WORDS["averse"]
    | {"go"}
)
TAKES_PROPOSITION = (
    TAKES_ACTION - {"go"} | WORDS["speech"] | WORDS["factive"] | WORDS["states"] | WORDS["inquiring"] | WORDS["opining"]
)
RELATIVE_PRONOUNS = ("who", "whom", "which", "that")


class Link(Enum):
    MAIN = auto()  # a sentence's own clause, or one joined to it
    ADVERBIAL = auto()  # "after she paid", "smiling"
    RELATIVE = auto()
    ACTION = auto()  # a complement without tense: "wanted to pay", "let it cool"
    PROPOSITION = auto()  # a complement with tense: "said that she paid"
    PURPOSE = auto()
    SUBJECT_MATTER = auto()  # "the idea of moving"


@dataclass(eq=False)
class Frame:
    verb: Word
    link: Link
    parent: "Frame | None"
    predicate: str = ""
    subject: Word | None = None
    objects: list[Word] = field(default_factory=list)
    prepositions: list[tuple[str, Word]] = field(default_factory=list)
    adverbs: list[str] = field(default_factory=list)
    negated: bool = False
    modal: str | None = None
    auxiliaries: list[Word] = field(default_factory=list)
    marker: str | None = None  # the word that introduces it: after, if, without
    surface_subject: Word | None = None  # in a passive, the logical object
    attribute: Word | None = None  # the noun of "is a doctor"
    result: Word | None = None  # the adjective of "made her sad"
    conjoined_to: "Frame | None" = None
    children: list["Frame"] = field(default_factory=list)

    @property
    def arguments(self) -> list[Word]:
        return [*([self.subject] if self.subject else []), *self.objects, *(word for _, word in self.prepositions)]

    @property
    def is_infinitive(self) -> bool:
        return any(word.lemma == "to" for word in self.auxiliaries)

    @property
    def tense(self) -> str:
        """The tag of the first verb of its group: VBD for "had paid", TO for "to pay"."""
        return [*self.auxiliaries, self.verb][0].tag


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


def antecedent(word: Word) -> Word | None:
    """The noun for which a relative pronoun stands."""
    if word.lower not in RELATIVE_PRONOUNS:
        return None
    verb = next((above for above in word.ancestors() if above.dep == "relcl"), None)
    return verb.head if verb and word.index < verb.index else None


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


def _is_empty_it(word: Word) -> bool:
    verb = word.head
    if word.lower != "it" or word.dep != "nsubj" or not verb:
        return False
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
    frame.marker = _marker(verb)
    if above and verb.dep == "conj" and verb.head is above.verb:
        _conjoin(frame, above)
    elif above:
        frame.link = _link(frame, above)
    frame.surface_subject = frame.surface_subject or _implicit_subject(frame)
    frame.modal = next((word.lemma for word in frame.auxiliaries if word.tag == "MD"), None)
    _add_arguments(frame)
    _add_copula(frame)
    _raise_subject(frame)
    frame.negated = frame.negated or _is_negated(frame)
    return frame


def _marker(verb: Word) -> str | None:
    if verb.dep == "pcomp" and verb.head and not verb.first("mark"):
        return verb.head.lemma
    for word in verb.all("mark", "advmod"):
        if word.index < verb.index and (word.dep == "mark" or word.tag == "WRB" or word.lemma == "once"):
            return "once" if word.lemma == "as" and word.previous and word.previous.lower == "soon" else word.lemma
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
        frame.negated = (
            first.negated and bool(first.auxiliaries) and not first.verb.lemmas("cc").isdisjoint(("or", "nor"))
        )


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
    return any(word.previous and word.previous.text == "," for word in first.all("cc"))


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
    if verb.dep == "pcomp" and frame.marker in ("about", "of", "on", "for", "to"):
        holder = verb.head and verb.head.head
        is_gerund = frame.tense == "VBG" and holder and (holder is above.verb or holder.dep == "acomp")
        return Link.ACTION if is_gerund else Link.SUBJECT_MATTER
    if verb.dep == "xcomp":
        return Link.ACTION if governor in TAKES_ACTION or above.predicate.endswith(".a") else Link.ADVERBIAL
    if verb.dep in ("ccomp", "oprd"):
        return _link_of_complement(frame, above.verb)
    return Link.MAIN if verb.dep in ("conj", "parataxis", "dep") else Link.ADVERBIAL


def _link_of_infinitive(verb: Word, above: Frame) -> Link:
    governor = above.verb.lemma
    if verb.head and verb.head.dep == "acomp":
        return Link.ACTION
    if governor in ("get", "have", "make") and above.objects and not verb.first(*SUBJECTS):
        return Link.PURPOSE  # "got a knife to cut it"
    is_adjacent = above.verb.next is not None and above.verb.next.head is verb
    is_complement = verb.head is above.verb and (verb.dep != "advcl" or is_adjacent)
    takes_it = governor in TAKES_ACTION - {"use", "leave", "stop", "spend", "go"} or governor in ("be", "wait")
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
    controls_by_object = lemma in WORDS["control"] | WORDS["causative"] and lemma not in WORDS["subject_control"]
    if frame.link is Link.ACTION and parent.objects and controls_by_object:
        return parent.objects[0]
    return parent.subject or parent.surface_subject


def _raise_subject(frame: Frame) -> None:
    """In "helped him carry it", he is also the one helped."""
    parent, subject = frame.parent, frame.surface_subject
    is_raised = parent and frame.link is Link.ACTION and parent.verb.lemma in WORDS["raising"] and not parent.objects
    if parent and subject and is_raised and subject.head is frame.verb and is_participant(subject):
        parent.objects.append(subject)


def _is_passive(frame: Frame) -> bool:
    if frame.verb.lemma.startswith("get_") or frame.verb.tag == "VBG":
        return False
    if any(word.dep == "auxpass" for word in frame.auxiliaries):
        return True
    is_reduced = frame.verb.tag == "VBN" and not frame.auxiliaries and not frame.verb.first("dobj")
    return is_reduced and (
        frame.verb.dep == "acl"
        or frame.link is Link.ACTION
        or (frame.link is Link.ADVERBIAL and not frame.verb.first(*SUBJECTS))
    )


def _add_arguments(frame: Frame) -> None:
    verb = frame.verb
    subject = frame.surface_subject if frame.surface_subject and is_participant(frame.surface_subject) else None
    objects = [word for word in verb.all("dative", "dobj") if not word.first("pobj")]
    frame.result = next((word for word in verb.all("oprd") if word.tag.startswith("JJ")), None)
    if _is_passive(frame):
        if verb.lower in WORDS["adjectival"] and not verb.first("agent"):
            frame.subject, frame.predicate = subject, symbol(verb.lower, "a")
        else:
            frame.subject = next((word for by in verb.all("agent") for word in by.all("pobj")), None)
            objects = [*filter(None, [subject]), *objects]
    else:
        frame.subject = subject
    frame.objects = [word for word in objects if is_participant(word)]
    if len(frame.objects) > 1 and verb.lemma not in ("name", "call"):
        receiver = frame.objects.pop(0)
        if (
            verb.lemma in WORDS["giving"] | WORDS["addressing"]
            or receiver.tag in ("PRP", "NNP")
            or receiver.lemma in PERSON_NOUNS
        ):
            frame.prepositions.append(("for.p" if verb.lemma in WORDS["benefactive"] else "to.p", receiver))
    for child in verb.children:
        if child.dep == "place":
            frame.prepositions.append(("at.p" if verb.lemma in WORDS["staying"] else "to.p", child))
        elif child.dep in ("prep", "dative"):
            frame.prepositions += prepositional_phrases(child)
        elif child.dep == "advmod" and _is_manner(child):
            frame.adverbs.append(symbol(child.lemma, "adv"))
    if frame.link is Link.RELATIVE or (verb.dep == "relcl" and frame.is_infinitive):
        _fill_gap(frame)


def prepositional_phrases(preposition: Word) -> list[tuple[str, Word]]:
    return [
        (symbol(each.lemma, "p"), noun)
        for each in preposition.conjuncts()
        for noun in each.all("pobj")
        if is_participant(noun)
    ]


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


def _is_negated(frame: Frame) -> bool:
    verb = frame.verb
    if frame.marker == "without":
        return True
    for word in (verb, *verb.all("acomp", "advmod", "aux")):
        if any(not (negation.next and negation.next.lower == "only") for negation in word.all("neg")):
            return True
    if any(word.lemma == "longer" and word.previous and word.previous.lower == "no" for word in verb.children):
        return True
    return any(
        word.lemma in WORDS["negative_pronouns"] or word.lemmas("det", "preconj") & WORDS["negative_determiners"]
        for word in verb.all(*SUBJECTS, "dobj", "attr")
    )


def _share_object(frame: Frame) -> None:
    """In "washed and dried the cups", the cups are washed too."""
    first = frame.conjoined_to
    if not first or first.objects or first.verb.lemma in WORDS["intransitive"] | WORDS["motion"]:
        return
    between = first.verb.next
    is_new = any(word.lemmas("det") & {"a", "an", "another", "some"} for word in frame.objects)
    if between and between.next is frame.verb and between.dep in ("cc", "punct") and not is_new:
        first.objects = list(frame.objects)
        _share_object(first)
