"""The simplest stories of a corpus: those with the largest share of their words in a child's vocabulary."""

import heapq
import re
import unicodedata
from collections.abc import Iterable, Set

from eschema.errors import InputError, Place, UsageError
from eschema.files import StrPath, read_text
from eschema.schema.story import Story
from eschema.shipped import corpus_file
from eschema.stories.readers import with_distinct_ids

DEFAULT_TOP = 500
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
POSSESSIVE = re.compile(r"'s\b")


def words(text: str) -> list[str]:
    """A text's words in lower case. "Don't" is one word, and "Ann's" counts as "ann"."""
    plain = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    return WORD.findall(POSSESSIVE.sub("", plain))


def read_vocabulary(path: StrPath | None = None) -> frozenset[str]:
    """Every word of a word list or any other text, except on lines that start with `#`. By default, McGuffey's."""
    path = path or corpus_file("mcguffey.txt")
    lines = [line for line in read_text(path).splitlines() if not line.startswith("#")]
    if vocabulary := frozenset(words("\n".join(lines))):
        return vocabulary
    raise InputError("the vocabulary has no words", Place(str(path)))


def known_share(text: str, vocabulary: Set[str]) -> float:
    """The share of a text's words, repeats included, that the vocabulary holds."""
    found = words(text)
    return sum(map(vocabulary.__contains__, found)) / len(found) if found else 0.0


def simplest_stories(
    stories: Iterable[Story], top: int = DEFAULT_TOP, vocabulary: Set[str] | None = None
) -> list[Story]:
    """The `top` stories by known share, best first and ties in corpus order. Only those are ever held in memory."""
    if top < 1:
        raise UsageError(f"top must be at least 1, not {top}")
    known = read_vocabulary() if vocabulary is None else vocabulary
    return list(with_distinct_ids(heapq.nlargest(top, stories, key=lambda story: known_share(story.text, known))))
