"""The word lists of inference, from corpora/words/inference.toml."""

from eschema.logic.terms import Formula
from eschema.shipped import word_lists

_TABLE = word_lists("inference")

INDEFINITE = frozenset(_TABLE["indefinite"].split())
REFUSING = frozenset(_TABLE["refusing"].split())
UNDERTAKING = frozenset(_TABLE["undertaking"].split())
NEARLY = tuple(_TABLE["nearly"].split())
WANTING = frozenset(_TABLE["wanting"].split())
HALTING = frozenset(_TABLE["halting"].split())
HOMES = frozenset(_TABLE["homes"].split())
MEANS = frozenset(_TABLE["means"].split())
VAGUE = frozenset(_TABLE["vague"].split())
HAVING_NOTHING: list[str] = _TABLE["having_nothing"]
SAME: dict[Formula, str] = _TABLE["same"]
EXCLUDES: dict[Formula, str] = _TABLE["excludes"]
REQUIRES: dict[Formula, str] = _TABLE["requires"]
