"""Reshaping a sentence's tree so that each argument hangs on the word it belongs to.

Three dependencies are added to spaCy's: "fixed" for a word that another's lemma has taken in, "place" for a
destination without a preposition, and "container" for the "of" that joins a content to what holds it.
"""

from eschema.parsing.english.animacy import PERSON_NOUNS
from eschema.parsing.english.lexicon import WORDS, words_of
from eschema.parsing.english.particles import fuse_verb, tell_particle_from_preposition
from eschema.parsing.english.phrases import is_time
from eschema.parsing.english.tree import SUBJECTS, Sentence, Word


def repair(sentence: Sentence) -> None:
    for rule in (
        _adopt_stray_noun,
        _make_utterance_an_object,
        _join_preposition,
        _lift_content,
        _join_noun,
        _split_cargo_from_home,
        _make_adverb_a_place,
        _open_small_clause,
        _open_free_relative,
        _free_receiver,
        _rejoin_infinitive,
        _make_outing_a_verb,
        tell_particle_from_preposition,
        _raise_preposition,
        fuse_verb,
    ):
        for word in sentence:
            rule(word)


def _adopt_stray_noun(word: Word) -> None:
    """A noun that spaCy took for an adverb, though it names no time, fills a place that its verb leaves empty."""
    verb = word.head
    if not (verb and verb.is_verb and word.is_noun and word.dep in ("npadvmod", "advmod", "dep", "intj", "nmod")):
        return
    if is_time(word) or word.lemma in words_of("manners", "settings"):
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


def _make_utterance_an_object(word: Word) -> None:
    """As in "said hello"."""
    if word.tag == "UH" and word.head and word.head.lemma in ("say", "wave") and word.previous is word.head:
        word.tag, word.dep = "NN", "dobj"


def _join_preposition(word: Word) -> None:
    """Make one preposition of "out of" or "in front of"; "off of" is just "off"."""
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
        cargo.attach(verb, "dobj")
        for child in list(word.children):
            child.attach(cargo if child.index < cargo.index else verb, child.dep)


def _make_adverb_a_place(word: Word) -> None:
    """In "went home" and "drove there", the adverb is a destination."""
    if word.lower == "there" and word.dep == "advmod" and word.head and word.head.lemma in WORDS["motion"]:
        word.tag, word.dep = "PRP", "place"
    if word.lower != "home" or word.first("det", "poss", "amod", "compound"):
        return
    verb = word.verb_above()
    if verb and word.dep in ("advmod", "npadvmod", "dobj", "prt", "acomp", "attr", "oprd", "appos", "ccomp"):
        word.tag = "NN"
        word.attach(verb, "dobj" if verb.lemma in ("leave", "reach") else "place")
        for child in word.all("advmod", *SUBJECTS):
            child.attach(verb, "advmod" if child.dep == "advmod" else "dobj")


def _open_small_clause(word: Word) -> None:
    """In "let the dog in" and "made her sad", the verb has an object."""
    subject = word.first(*SUBJECTS)
    if subject and word.head and word.dep in ("ccomp", "oprd") and not word.is_verb and word.tag != "MD":
        subject.attach(word.head, "dobj")
        word.dep = "prep" if word.first("pobj") else "prt" if word.lemma in WORDS["particles"] else "oprd"


def _open_free_relative(word: Word) -> None:
    """In "found what she needed", a thing is found; in "knew what she needed", a fact is known."""
    clause = next((above for above in word.ancestors() if above.dep == "ccomp"), None) if word.lower == "what" else None
    verb = clause and clause.head
    if not (clause and verb and word.previous is verb) or verb.first("dobj"):
        return
    if verb.lemma == "find" or verb.lemma not in words_of("factive", "inquiring", "speech", "opining", "states"):
        word.attach(verb, "dobj")
        clause.attach(word, "relcl")


def _free_receiver(word: Word) -> None:
    """In "the clerk gave her change", she receives it."""
    gift = word.head
    verb = gift.head if gift and gift.dep == "dobj" and word.lower == "her" else None
    if not (gift and verb) or verb.lemma not in ("give", "hand", "offer") or verb.first("dative", "prt"):
        return
    is_from_another = any(giver.tag == "NN" and giver.lemma not in WORDS["women"] for giver in verb.all("nsubj"))
    if is_from_another and "to" not in verb.lemmas("prep") | gift.lemmas("prep"):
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
