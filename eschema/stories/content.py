"""The content filter: whole words and phrases that a sampled story may not hold."""

import re
from collections.abc import Iterable

from eschema.files import StrPath, read_text
from eschema.shipped import corpus_file

Phrase = tuple[str, ...]
ENDINGS = ("", "s", "es", "d", "ed", "ing", "er", "ers")


def words_of(text: str) -> Phrase:
    """The words of a text, without letter case or punctuation. `$` and `@` stand in for letters in some lists."""
    return tuple(re.findall(r"(?:[^\W_]|[$@])+", text.casefold()))


class ContentFilter:
    def __init__(self, phrases: Iterable[str]) -> None:
        self.phrases = frozenset(filter(None, map(words_of, phrases)))
        self._lengths = sorted({len(phrase) for phrase in self.phrases})

    @classmethod
    def read(cls, path: StrPath | None = None) -> "ContentFilter":
        """A list with one entry a line (or entries between commas, semicolons or tabs), and comments after `#`."""
        text = read_text(path or corpus_file("blocked-words.txt"))
        return cls(re.split(r"[\n,;\t]", re.sub(r"(?m)#.*", "", text)))

    def find(self, text: str, topic: str = "") -> str | None:
        """The first blocked word or phrase in a text. The topic's own words, however inflected, are never blocked."""
        words = words_of(text)
        own = {stem for word in words_of(topic) for stem in _stems(word)}
        for start in range(len(words)):
            for length in self._lengths:
                phrase = words[start : start + length]
                if phrase in self.phrases and not all(_stems(word) & own for word in phrase):
                    return " ".join(phrase)
        return None


def _stems(word: str) -> set[str]:
    """What a word might be a regular inflection of. Two forms of one word have a stem in common."""
    bare = {word.removesuffix(ending) for ending in ENDINGS}
    stems = bare | {stem.removesuffix("e") for stem in bare} | {re.sub(r"(.)\1$", r"\1", stem) for stem in bare}
    return {word} | {stem for stem in stems if len(stem) > 2}
