"""A dependency tree that can be corrected, copied from spaCy's analysis."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc

QUOTATION = re.compile(r"""(?<!\w)["“](?=\S)[^"“”]*["”]|(?<!\S)['‘](?=[A-Z])[^\n]{1,300}?[,.!?]['’](?!\w)""")
SUBJECTS = ("nsubj", "nsubjpass")


@dataclass(eq=False, slots=True)
class Word:
    index: int  # in the Doc
    start: int
    text: str
    lower: str
    tag: str  # Penn Treebank
    dep: str
    sentence: int
    quoted: bool
    lemma: str = ""
    head: "Word | None" = field(default=None, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)
    previous: "Word | None" = field(default=None, repr=False)  # within the sentence
    next: "Word | None" = field(default=None, repr=False)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def is_name(self) -> bool:
        return self.tag.startswith("NNP")

    def all(self, *deps: str) -> list["Word"]:
        return [child for child in self.children if child.dep in deps]

    def first(self, *deps: str) -> "Word | None":
        return next((child for child in self.children if child.dep in deps), None)

    def lemmas(self, *deps: str) -> set[str]:
        return {child.lemma for child in self.children if child.dep in deps}

    def ancestors(self) -> Iterator["Word"]:
        word = self.head
        while word:
            yield word
            word = word.head

    def verb_above(self) -> "Word | None":
        return next((word for word in self.ancestors() if word.is_verb), None)

    def follows(self, *words: str) -> bool:
        return self.previous is not None and self.previous.lower in words

    def precedes(self, *words: str) -> bool:
        return self.next is not None and self.next.lower in words

    def conjuncts(self) -> list["Word"]:
        """This word and those joined to it by "and", "or" or commas."""
        return [self, *(word for child in self.all("conj") for word in child.conjuncts())]

    def attach(self, head: "Word | None", dep: str) -> None:
        """Move this word, with all below it, under another head, unless that would make a cycle."""
        if head and (head is self or self in head.ancestors()):
            return
        if self.head:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head:
            head.children.append(self)
            head.children.sort(key=lambda child: child.index)


Sentence = list[Word]


def sentences_of(doc: "Doc") -> list[Sentence]:
    """The sentences that hold a letter or digit, without their white space."""
    quoted = _quoted_characters(doc.text)
    sentences: list[Sentence] = []
    for span in doc.sents:
        words = {
            token.i: Word(
                index=token.i,
                start=token.idx,
                text=token.text,
                lower=token.lower_.replace("’", "'"),
                tag=token.tag_,
                dep=token.dep_,
                sentence=len(sentences),
                quoted=token.idx in quoted,
            )
            for token in span
            if not token.is_space
        }
        sentence = list(words.values())
        for word, following in pairwise(sentence):
            word.next, following.previous = following, word
        for word in sentence:
            head = words.get(doc[word.index].head.i)
            if head and head is not word:
                word.head = head
                head.children.append(word)
        if any(character.isalnum() for word in sentence for character in word.text):
            sentences.append(sentence)
    return sentences


def _quoted_characters(text: str) -> set[int]:
    """Found in the text, because spaCy often gives a quotation mark to the wrong sentence."""
    whole = len(text.strip())
    spans = [match.span() for match in QUOTATION.finditer(text) if len(match[0]) < whole]
    return {offset for start, end in spans for offset in range(start, end)}
