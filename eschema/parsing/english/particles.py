"""Verbs of more than one word: "pick up", "make sure"."""

from eschema.parsing.english.lexicon import WORDS
from eschema.parsing.english.tree import Word


def tell_particle_from_preposition(word: Word) -> None:
    """In "put on her coat" it is a particle, and in "got on the bus" a preposition, whatever spaCy made of it."""
    verb = word.head
    if not (verb and verb.is_verb and word.lemma in WORDS["particles"] and word.index > verb.index):
        return
    if word.dep not in ("prt", "advmod", "prep") or word.first("pcomp") or _is_stranded(word, verb):
        return
    direct, indirect = verb.first("dobj"), word.first("pobj")
    if indirect and not direct and f"{verb.lemma}_{word.lemma}" in WORDS["separable"] and not verb.first("auxpass"):
        indirect.attach(verb, "dobj")
    elif direct and not indirect and direct.index > word.index and _gives_path(word, verb):
        direct.attach(word, "pobj")
    word.dep = "prep" if word.first("pobj") else "prt"
    if word.dep == "prt":
        for child in word.all("prep", "advmod"):
            child.attach(verb, "prt" if child.lemma in WORDS["particles"] and not child.children else child.dep)


def _is_stranded(word: Word, verb: Word) -> bool:
    """As in "the chair that she sat on"."""
    is_bare = word.dep == "prep" and word.lemma in ("in", "on") and not word.children
    return is_bare and verb.dep == "relcl" and not verb.first("dobj")


def _gives_path(word: Word, verb: Word) -> bool:
    if verb.lemma == "get":
        return word.lemma in ("on", "off", "in")
    return verb.lemma in WORDS["motion"] and word.lemma not in ("back", "away")


def fuse_verb(verb: Word) -> None:
    if not verb.is_verb:
        return
    following = verb.next
    if following and _is_fixed(verb, following):
        _absorb(verb, following)
        return
    particles = [word for word in verb.all("prt") if word.lemma in WORDS["particles"] and not _is_detached(word, verb)]
    if verb.lemma in WORDS["motion"] and verb.lemma not in WORDS["postural"]:
        particles = [word for word in particles if not _is_mere_path(word)]
    if particles and verb.lemma not in WORDS["states"]:
        particle = min(particles, key=lambda word: word.lemma == "back")  # "put it back on" is putting on
        verb.lemma, particle.dep = f"{verb.lemma}_{particle.lemma}", "fixed"


def _is_fixed(verb: Word, following: Word) -> bool:
    """The listed verbs, and those like "went flat" and "made it to the top"."""
    if verb.lemma == "make" and following.lower == "it":
        return following.precedes(*WORDS["ways_there"])
    is_change = verb.lemma == "go" and following in verb.all("acomp")
    return is_change or f"{verb.lemma}_{following.lower}" in WORDS["fixed_verbs"]


def _is_detached(particle: Word, verb: Word) -> bool:
    """Whether it stands after another phrase of the verb's, or in "right away"."""
    after_phrase = any(verb.index < word.index < particle.index and word.children for word in verb.all("prep"))
    return after_phrase or (particle.lower == "away" and particle.follows("right"))


def _is_mere_path(particle: Word) -> bool:
    following = particle.next
    if not following or following.dep != "prep":
        return False
    return particle.lemma in WORDS["path_particles"] and following.lemma in WORDS["destination_prepositions"]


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
        child.attach(verb, "nsubj" if child.dep == "nsubjpass" else child.dep)
