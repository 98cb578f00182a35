"""Whether a noun or a name is a person's, and of which gender."""

import re

import numpy as np

from eschema.models.vectors import WordVectors
from eschema.parsing.lexicon import WORDS
from eschema.parsing.retagging import PERSON_NOUNS

AGENT_ENDING = re.compile(r"(er|or|ist|ian|ant|man)$")
NEIGHBOURS = 3
CLEAR_MARGIN = 0.08  # of cosine, between a name's nearness to women's names and to men's


class Animacy:
    """Listed words are known; others are judged by the listed words nearest to their vectors."""

    def __init__(self, vectors: WordVectors) -> None:
        self._vectors = vectors
        self._lists = {
            name: np.array([vectors[word.title() if name.endswith("names") else word] for word in sorted(WORDS[name])])
            for name in ("people", "tools", "female_names", "male_names", "other_names")
        }

    def is_person_noun(self, noun: str) -> bool:
        if noun in PERSON_NOUNS:
            return True
        return bool(AGENT_ENDING.search(noun)) and self._nearness(noun, "people") > max(
            self._nearness(noun, "tools") + CLEAR_MARGIN, 0.45
        )

    def is_person_name(self, name: str) -> bool:
        as_person = max(self._nearness(name.title(), "female_names"), self._nearness(name.title(), "male_names"))
        return name not in WORDS["other_names"] and as_person >= self._nearness(name.title(), "other_names")

    def gender_of_name(self, name: str) -> str | None:
        """ "she" or "he"; None when the name could be either's."""
        if name in WORDS["female_names"] | WORDS["male_names"]:
            return "she" if name in WORDS["female_names"] else "he"
        lead = self._nearness(name.title(), "female_names") - self._nearness(name.title(), "male_names")
        return None if abs(lead) < 2 * CLEAR_MARGIN else "she" if lead > 0 else "he"

    def _nearness(self, word: str, list_name: str) -> float:
        return float(np.sort(self._lists[list_name] @ self._vectors[word])[-NEIGHBOURS:].mean())


def gender_of_noun(noun: str) -> str | None:
    return "she" if noun in WORDS["women"] else "he" if noun in WORDS["men"] else None
