"""Whether a noun or a name is a person's, and of which gender."""

import re
from functools import cache

import numpy as np

from eschema.models.vectors import WordVectors
from eschema.parsing.english.lexicon import WORDS
from eschema.schema.basic_types import BasicTypes

FIRST_NAMES = WORDS["female_names"] | WORDS["male_names"]
PERSON_NOUNS = WORDS["women"] | WORDS["men"] | WORDS["people"]
PERSON_ENDING = re.compile(r"\w{3}(?<!l)ist$|\w{3}(ian|(?<!snow)man|keeper|mate|person)$|alist$")
NEIGHBOURS = 3
CLEAR_LEAD = 0.15  # of cosine, between a name's nearness to women's names and to men's

_types = cache(BasicTypes.load)


class Names:
    """Listed names are known; others are judged by the listed names nearest to their vectors."""

    def __init__(self, vectors: WordVectors) -> None:
        self._vectors = vectors
        self._lists = {
            kind: np.array([vectors[name.title()] for name in sorted(WORDS[f"{kind}_names"])])
            for kind in ("female", "male", "other")
        }

    def is_personal(self, name: str) -> bool:
        as_person = max(self._nearness(name, "female"), self._nearness(name, "male"))
        return name in FIRST_NAMES or (name not in WORDS["other_names"] and as_person > self._nearness(name, "other"))

    def gender(self, name: str) -> str | None:
        """The likely pronoun, or None when the name could be anyone's."""
        if name in FIRST_NAMES:
            return "she" if name in WORDS["female_names"] else "he"
        lead = self._nearness(name, "female") - self._nearness(name, "male")
        return None if abs(lead) < CLEAR_LEAD else "she" if lead > 0 else "he"

    def _nearness(self, name: str, kind: str) -> float:
        return float(np.sort(self._lists[kind] @ self._vectors[name.title()])[-NEIGHBOURS:].mean())


def is_person_noun(noun: str) -> bool:
    return noun in PERSON_NOUNS or noun.rpartition("-")[2] in PERSON_NOUNS or bool(PERSON_ENDING.search(noun))


def may_be_a_doer(noun: str) -> bool:
    """True of a glazier, and of any other such word that is not known for a thing, as water is."""
    return noun.endswith(("er", "or", "ant")) and "object.n" not in _types().ancestors(f"{noun}.n")


def gender_of_noun(noun: str) -> str | None:
    noun = noun.rpartition("-")[2]
    return "she" if noun in WORDS["women"] else "he" if noun in WORDS["men"] else None
