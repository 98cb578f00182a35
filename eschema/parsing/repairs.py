"""Reshaping a sentence's tree so that each argument hangs on the word it belongs to.

A verb's lemma takes in its particle, and a word that is used up so gets the dependency "fixed".
"""

from eschema.parsing.animacy import PERSON_NOUNS
from eschema.parsing.lexicon import WORDS
from eschema.parsing.tree import SUBJECTS, Sentence, Word


def repair(sentence: Sentence) -> None:
    for rule in (
        _adopt_stray_noun,
        _join_preposition,
        _lift_content,
        _join_noun,
        _split_cargo_from_home,
        _make_adverb_a_place,
        _open_small_clause,
        _free_receiver,
        _rejoin_infinitive,
        _make_outing_a_verb,
        _tell_particle_from_preposition,
        _raise_preposition,
        _fuse_verb,
    ):
        for word in sentence:
            rule(word)


def is_time(word: Word) -> bool:
    """Whether a noun phrase says when or how long."""
    if word.tag == "CD":
        return ":" in word.text or bool(word.head and word.head.lemma in ("at", "around", "by", "until"))
    return word.lemma in WORDS["times"] and word.dep not in SUBJECTS


def _adopt_stray_noun(word: Word) -> None:
    """A noun that spaCy took for an adverb, though it names no time, fills a place that its verb leaves empty."""
    verb = word.head
    if not (verb and verb.is_verb and word.is_noun and word.dep in ("npadvmod", "advmod", "dep", "intj", "nmod")):
        return
    if is_time(word) or word.lemma in WORDS["manners"] | WORDS["settings"]:
        return
    if word.next is verb and not verb.first(*SUBJECTS):
        word.dep = "nsubj"
    elif (
        word.index > verb.index
        and not verb.first("dobj", "attr")
        and verb.lemma not in WORDS["motion"]
        and _follows_directly(word, verb)
    ):
        word.dep = "dobj"


def _follows_directly(word: Word, verb: Word) -> bool:
    return all(other.dep == "prt" for other in verb.children if verb.index < other.index < word.index)


def _join_preposition(word: Word) -> None:
    """ "Out of" and "in front of" become one preposition, and "off of" is "off"."""
    if word.lower not in ("of", "to") or not word.first("pobj", "pcomp") or not word.previous:
        return
    middle = word.previous
    for parts in ([middle.previous, middle], [middle]):
        words = [part for part in parts if part]
        phrase = "_".join(part.lower for part in (*words, word))
        if phrase in WORDS["compound_prepositions"] or phrase in ("off_of", "inside_of", "outside_of"):
            top = next((each for each in words if each.head and each.head not in (*words, word)), None)
            if top is None or word in top.ancestors():
                return
            word.attach(top.head, "prep")
            word.lemma = phrase if phrase in WORDS["compound_prepositions"] else middle.lower
            for part in words:
                part.dep = "fixed"
            return


def _lift_content(word: Word) -> None:
    """In "a piece of cake" and "a box of cereal", the content takes the place of its measure."""
    of = next((child for child in word.all("prep") if child.lemma == "of"), None)
    content = of and of.first("pobj")
    is_container = word.lemma in WORDS["containers"]
    if not (of and content and word.head and (is_container or word.lemma in WORDS["quantities"] or word.tag == "CD")):
        return
    if is_container and word.head.lemma in WORDS["handling"]:
        return
    content.attach(word.head, word.dep)
    for child in word.all("prep", "relcl", "acl", "conj", "cc"):
        child.attach(content, child.dep)
    if is_container:
        of.lemma, of.dep = "in", "container"
        word.attach(of, "pobj")
        return
    of.dep = "fixed"
    if not content.first("det", "poss"):
        for child in word.all("det", "poss"):
            child.attach(content, child.dep)
    word.attach(content, "fixed")


def _join_noun(word: Word) -> None:
    before = word.previous
    if before and before.head is word and f"{before.lower}_{word.lemma}" in WORDS["fixed_nouns"]:
        word.lemma, before.dep = f"{before.lower}_{word.lemma}", "fixed"


def _split_cargo_from_home(word: Word) -> None:
    """In "brought her cat home" and "drove her home", home is not the object."""
    verb, cargo = word.head, word.previous
    if word.lower != "home" or not (verb and cargo and verb.lemma in WORDS["carrying"] and word.dep == "dobj"):
        return
    if cargo.head is word and (cargo.is_noun or cargo.lower == "her"):
        for child in list(word.children):
            child.attach(
                *((verb, "dobj") if child is cargo else (cargo if child.index < cargo.index else verb, child.dep))
            )


def _open_small_clause(word: Word) -> None:
    """In "let the dog in" and "made her sad", the verb has an object."""
    subject = word.first(*SUBJECTS)
    if subject and word.head and word.dep in ("ccomp", "oprd") and not word.is_verb and word.tag != "MD":
        subject.attach(word.head, "dobj")
        word.dep = "prep" if word.first("pobj") else "prt" if word.lemma in WORDS["particles"] else "oprd"


def _free_receiver(word: Word) -> None:
    """In "the clerk gave her change", she receives it."""
    verb = word.head and word.head.dep == "dobj" and word.head.head
    if word.lower != "her" or not verb or verb.lemma not in ("give", "hand", "offer") or verb.first("dative", "prt"):
        return
    giver = verb.first("nsubj")
    if (
        giver
        and giver.tag == "NN"
        and giver.lemma not in WORDS["women"]
        and "to" not in verb.lemmas("prep") | word.head.lemmas("prep")
    ):
        word.attach(verb, "dative")


def _rejoin_infinitive(word: Word) -> None:
    """In "decided to go and buy it", the buying is decided too."""
    head = word.head
    if not head or word.dep != "conj" or word.tag not in ("VB", "VBP") or word.first("aux", *SUBJECTS):
        return
    infinitives = [
        each for each in head.all("xcomp", "advcl") if head.index < each.index < word.index and each.tag == "VB"
    ]
    if infinitives and head.tag in ("VBD", "VBZ") and word.lower not in WORDS["invariant"]:
        word.tag = "VB"
        word.attach(infinitives[-1], "conj")


def _make_outing_a_verb(word: Word) -> None:
    """In "went ice skating", the skating is what was done."""
    first = word.first("compound") or word
    if word.head and word.head.lemma == "go" and word.tag == "VBG" and first.previous is word.head:
        word.dep = "xcomp"


def _make_adverb_a_place(word: Word) -> None:
    """In "went home" and "drove there", the adverb is a destination."""
    if word.lower == "there" and word.dep == "advmod" and word.head and word.head.lemma in WORDS["motion"]:
        word.tag, word.dep = "PRP", "place"
    if word.lower != "home" or word.first("det", "poss", "amod", "compound"):
        return
    verb = next((above for above in word.ancestors() if above.is_verb), None)
    if verb and word.dep in ("advmod", "npadvmod", "dobj", "prt", "acomp", "attr", "oprd", "appos", "ccomp"):
        word.tag = "NN"
        word.attach(verb, "dobj" if verb.lemma in ("leave", "reach") else "place")
        for child in word.all("advmod", *SUBJECTS):
            child.attach(verb, "advmod" if child.dep == "advmod" else "dobj")


def _tell_particle_from_preposition(word: Word) -> None:
    verb = word.head
    if not (verb and verb.is_verb and word.lemma in WORDS["particles"] and word.index > verb.index):
        return
    direct, indirect = verb.first("dobj"), word.first("pobj")
    if word.dep not in ("prt", "advmod", "prep"):
        return
    if indirect:
        word.dep = "prep"
        if not direct and f"{verb.lemma}_{word.lemma}" in WORDS["separable"] and not verb.first("auxpass"):
            indirect.attach(verb, "dobj")
            word.dep = "prt"
    elif not word.first("pcomp"):
        if word.dep == "prep" and verb.dep == "relcl" and word.lemma in ("in", "on") and not direct:
            return  # "the chair that she sat on"
        is_path = verb.lemma in WORDS["motion"] and word.lemma not in ("back", "away")
        if (
            direct
            and direct.index > word.index
            and is_path
            and (verb.lemma != "get" or word.lemma in ("on", "off", "in"))
        ):
            direct.attach(word, "pobj")
            word.dep = "prep"
            return
        word.dep = "prt"
        for child in word.all("prep", "advmod"):
            child.attach(verb, "prt" if child.lemma in WORDS["particles"] and not child.children else child.dep)


def _raise_preposition(word: Word) -> None:
    """Give the verb a phrase that spaCy hung on its object, on an adverb, or on another preposition."""
    holder = word.head
    if word.dep != "prep" or not holder or not holder.head or word.lemma == "of":
        return
    top = holder
    while top.dep == "conj" and top.head and not top.is_verb:
        top = top.head
    verb = top.head.head if top.dep == "pobj" and top.head else top.head
    if holder.is_verb or not verb or not verb.is_verb:
        return
    if top.dep in ("advmod", "prep", "place") or (top.dep in ("dobj", "pobj") and _belongs_to_verb(word, top, verb)):
        word.attach(verb, "prep")


def _belongs_to_verb(preposition: Word, noun: Word, verb: Word) -> bool:
    if verb.lemma in WORDS["states"]:
        return False
    if preposition.lemma == "with":
        return verb.lemma in WORDS["instrumental"] or not preposition.lemmas("pobj").isdisjoint(PERSON_NOUNS)
    if noun.dep == "pobj":
        return preposition.lemma in ("into", "onto") or is_time(noun)
    return preposition.lemma in WORDS["verbal_prepositions"] and preposition.lemma not in verb.lemmas("prep")


def _fuse_verb(verb: Word) -> None:
    if not verb.is_verb:
        return
    following = verb.next
    if following and f"{verb.lemma}_{following.lower}" in WORDS["fixed_verbs"]:
        _absorb(verb, following)
        return
    particles = [word for word in verb.all("prt") if word.lemma in WORDS["particles"] and not _is_detached(word, verb)]
    if verb.lemma in WORDS["motion"] and verb.lemma not in ("get", "sit", "stand", "lie", "fall"):
        particles = [word for word in particles if not _is_mere_path(word)]
    if particles and verb.lemma not in WORDS["states"]:
        particle = min(particles, key=lambda word: word.lemma == "back")  # "put it back on" is putting on
        verb.lemma, particle.dep = f"{verb.lemma}_{particle.lemma}", "fixed"


def _is_detached(particle: Word, verb: Word) -> bool:
    """Whether it stands after another phrase of the verb's, or in "right away"."""
    after_phrase = any(
        word.index < particle.index and word.children for word in verb.all("prep") if word.index > verb.index
    )
    return after_phrase or (
        particle.lower == "away" and particle.previous is not None and particle.previous.lower == "right"
    )


def _is_mere_path(particle: Word) -> bool:
    following = particle.next
    leads_on = (
        following is not None and following.dep == "prep" and following.lemma in ("to", "into", "toward", "towards")
    )
    return leads_on and particle.lemma in WORDS["path_particles"]


def _absorb(verb: Word, part: Word) -> None:
    """Make one verb of "make sure" or "get dressed", whichever of the two words spaCy took for the head."""
    if verb in part.ancestors() or part.head is verb.head:
        part.attach(verb, "fixed")
    elif verb.head is part:
        verb.attach(part.head, part.dep)
        part.attach(verb, "fixed")
    else:
        return
    verb.lemma = f"{verb.lemma}_{part.lower}"
    for child in list(part.children):
        child.attach(verb, SUBJECTS[0] if child.dep in SUBJECTS else child.dep)
