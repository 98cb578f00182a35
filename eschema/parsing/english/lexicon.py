"""The parser's word lists, from corpora/lexicon.toml."""

import functools
import tomllib
from importlib.resources import files

_LEXICON = tomllib.loads(files("eschema.corpora").joinpath("lexicon.toml").read_text(encoding="utf-8"))

WORDS = {name: frozenset(words.split()) for name, words in _LEXICON.items() if isinstance(words, str)}
IRREGULAR: dict[str, str] = _LEXICON["irregular"]
PRONOUNS = {form: pronoun for pronoun, forms in _LEXICON["pronouns"].items() for form in forms.split()}
SYNONYMS = {word: line.split()[0] for line in _LEXICON["synonyms"] for word in line.split()}


@functools.cache
def words_of(*lists: str) -> frozenset[str]:
    """The words of any of these lists."""
    return frozenset(word for name in lists for word in WORDS[name])
