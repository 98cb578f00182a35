"""Noun phrases, and the entities that they describe."""

from dataclasses import dataclass, field

from eschema.parsing.frames import is_participant
from eschema.parsing.lexicon import PRONOUNS, WORDS
from eschema.parsing.tree import Word

NOT_PHRASES = ("compound", "nmod", "amod", "fixed", "npadvmod", "advmod", "det", "nummod", "acomp", "quantmod")
ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "dative", "attr")


@dataclass(eq=False)
class Entity:
    """An individual while its story is being read."""

    noun: str | None = None
    name: str | None = None
    pronoun: str | None = None  # the one that fits it, once known: "she", "it", "i"
    likely_pronoun: str | None = None  # going by its name
    is_person: bool = False
    is_plural: bool = False
    is_actual: bool = False  # something happened to it, so it is no longer merely wanted or thought of
    verbs: set[str] = field(default_factory=set)  # of which it has been an argument
    owner: "Entity | None" = None
    members: tuple["Entity", ...] = ()
    modifiers: set[str] = field(default_factory=set)
    mentions: list[Word] = field(default_factory=list)
    descriptions: list[Word] = field(default_factory=list)  # the nouns that say what it is

    @property
    def is_animal(self) -> bool:
        return self.noun in WORDS["animals"]

    @property
    def is_only_a_kind(self) -> bool:
        return all(map(is_generic, self.mentions)) and all(member.is_only_a_kind for member in self.members)

    def describe(self, noun: Word) -> None:
        self.noun = self.noun or noun.lemma
        self.descriptions.append(noun)
        self.modifiers.update(word.lower for word in modifiers_of(noun))


def heads_phrase(word: Word) -> bool:
    """Whether a word is the head of a noun phrase that may refer."""
    is_nominal = word.is_noun or word.lower in PRONOUNS or word.dep in (*ARGUMENTS, "place")
    return is_nominal and word.dep not in NOT_PHRASES and is_participant(word)


def modifiers_of(noun: Word) -> list[Word]:
    return [word for child in noun.all("amod", "compound", "nmod") for word in child.conjuncts()]


def verb_of(word: Word) -> str:
    return next((above.lemma for above in word.ancestors() if above.is_verb), "")


def name_of(word: Word) -> list[str]:
    """The words of a name: ["mrs.", "lee"]."""
    return [part.lower for part in word.all("compound") if part.text[0].isupper()] + [word.lower]


def is_generic(noun: Word) -> bool:
    """Whether a bare noun is a kind, as in "likes apples"."""
    first = noun
    while first.dep == "conj" and first.head:
        first = first.head
    verb = first.head
    if noun.tag not in ("NN", "NNS") or noun.first("det", "poss", "nummod", "fixed") or first.first("det", "poss"):
        return False
    return bool(verb and first.dep == "dobj" and verb.lemma in WORDS["generic_verbs"] and "thing" not in noun.lemma)
