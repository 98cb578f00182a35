"""A verb with the words that are its logical arguments, and its link to the verb above it."""

from dataclasses import dataclass, field
from enum import Enum, auto

from eschema.parsing.english.tree import Word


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
