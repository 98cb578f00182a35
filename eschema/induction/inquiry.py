"""What every question about one scenario shares: the model, the documents, and what counts as a usable answer."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

import numpy as np
from rapidfuzz.distance import JaroWinkler

from eschema.errors import UsageError
from eschema.induction.consensus import DUPLICATE
from eschema.induction.graph import Event, as_clause
from eschema.induction.retrieval import Passages
from eschema.models.encoder import load_encoder
from eschema.stories.asking import Asker
from eschema.stories.content import ContentFilter

SAME_SPELLING = 0.9  # Jaro-Winkler
LONGEST_EVENT = 200  # characters
MOST_GIVEN = 50
MARKER = re.compile(r"\s*(?:\d*[.)]|[-*•])?\s*")


@dataclass(frozen=True)
class Inquiry:
    topic: str
    asker: Asker
    passages: Passages
    content: ContentFilter

    def seed(self, *parts: object) -> int:
        return random.Random(ascii((self.asker.sampling.seed, self.topic, *parts))).getrandbits(31)

    def heading(self, chapter: Event | None) -> str:
        """How a prompt names a chapter. Without chapters, the scenario is the only one."""
        if chapter is None:
            return self.topic
        return chapter.text if chapter.label in ("", chapter.text) else f"{chapter.label}. {chapter.text}"

    def events_in(self, answer: str) -> list[str]:
        """The lines of an answer, less numbering, a chat model's reasoning and preamble, and blocked words."""
        answer = answer.rpartition("</think>")[2].partition("<think>")[0].replace("**", "")
        lines = (" ".join(MARKER.sub("", line, count=1).split()) for line in answer.splitlines())
        return [
            line
            for line in lines
            if any(map(str.isalpha, line))
            and line.isprintable()
            and len(line) <= LONGEST_EVENT
            and not line.endswith(":")
            and not self.content.find(line, self.topic)
        ]


def given_events(given: Sequence[str]) -> list[str]:
    """The user's events as they were typed, if each is one short line of words."""
    events = [given] if isinstance(given, str) else list(given)
    if len(events) > MOST_GIVEN:
        raise UsageError(f"{len(events)} events are given, and the limit is {MOST_GIVEN}")
    for text in events:
        if not (any(map(str.isalnum, text)) and len(text) <= LONGEST_EVENT and "".join(text.split()).isprintable()):
            raise UsageError(f"a given event must be words, at most {LONGEST_EVENT} characters, not {text[:60]!a}")
    return events


def without_duplicates(texts: Sequence[str], known: Sequence[str] = ()) -> list[str]:
    """The texts that repeat neither a known text nor an earlier one."""
    kept: list[str] = []
    for text in texts:
        if not is_duplicate(text, [*known, *kept]):
            kept.append(text)
    return kept


def is_duplicate(text: str, others: Sequence[str]) -> bool:
    return any(spelled_alike(text, other) or float(_vector(text) @ _vector(other)) >= DUPLICATE for other in others)


def spelled_alike(one: str, other: str) -> bool:
    """Without their shared opening, or any two short sentences with one subject would pass for twins."""
    words = [as_clause(text).casefold().split() for text in (one, other)]
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(*words, strict=False))))
    return JaroWinkler.similarity(*(" ".join(each[shared:]) for each in words)) >= SAME_SPELLING


@lru_cache(maxsize=4096)
def _vector(text: str) -> np.ndarray:
    return load_encoder().vectors([as_clause(text)])[0]
