"""A topic without its grammar, so that variants are equal and a narrower topic can be told from a wider one."""

from functools import cache
from typing import NamedTuple

from gensim.parsing.porter import PorterStemmer

from eschema.schema.basic_types import BasicTypes
from eschema.shipped import word_lists
from eschema.stories.vocabulary import words


class Phrase(NamedTuple):
    link: str  # "to", "up", or "" for a plain object
    stems: tuple[str, ...]  # the head noun is the last

    def narrows(self, other: "Phrase") -> bool:
        """A toy store is a store, and not a toy; and an apple is a fruit."""
        ends_alike = self.stems[len(self.stems) - len(other.stems) :] == other.stems
        return self.link == other.link and (ends_alike or other.stems in _kinds_above().get(self.stems[-1:], ()))


class Activity(NamedTuple):
    """ "Going to the stores" and "go to a store" are both `("go", (("to", ("store",)),))`."""

    verb: str
    phrases: tuple[Phrase, ...]

    @classmethod
    def of(cls, topic: str) -> "Activity":
        small, stem = _small_words(), PorterStemmer().stem
        verb, *rest = [word for word in words(topic) if word not in small["determiners"]] or [""]
        phrases: list[Phrase] = []
        for word in rest:
            if word in small["links"]:
                phrases.append(Phrase(word, ()))
            else:
                link, stems = phrases.pop() if phrases else ("", ())
                phrases.append(Phrase(link, (*stems, stem(word))))
        match phrases:
            case [Phrase("", thing), Phrase(particle, ())]:  # "putting toys away" is "putting away toys"
                phrases = [Phrase(particle, thing)]
        return cls(stem(verb), tuple(phrases))

    def is_case_of(self, other: "Activity") -> bool:
        """Whether this says all that the other does, and perhaps more."""
        if self.verb != other.verb or not (other.phrases or self._keeps_sense):
            return False
        return all(any(own.narrows(phrase) for own in self.phrases) for phrase in other.phrases)

    @property
    def _keeps_sense(self) -> bool:
        """Reading a book is reading, but running out of milk is not running."""
        return not self.phrases or self.phrases[0].link not in _small_words()["particles"]


@cache
def _kinds_above() -> dict[tuple[str, ...], set[tuple[str, ...]]]:
    """The basic types above each listed noun, all in stems."""
    types, stem = BasicTypes.load(), PorterStemmer().stem

    def stems(noun: str) -> tuple[str, ...]:
        return tuple(map(stem, noun.removesuffix(".n").split("_")))

    return {stems(noun): set(map(stems, types.ancestors(noun))) for noun in types.nouns}


@cache
def _small_words() -> dict[str, list[str]]:
    lists = word_lists("topics")
    return {**lists, "links": lists["prepositions"] + lists["particles"]}
