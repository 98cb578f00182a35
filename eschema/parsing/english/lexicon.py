"""The parser's word lists, from corpora/words/parser.toml."""

import functools

from eschema.shipped import word_lists

_LEXICON = word_lists("parser")

WORDS = {name: frozenset(words.split()) for name, words in _LEXICON.items() if isinstance(words, str)}
IRREGULAR: dict[str, str] = _LEXICON["irregular"]
PRONOUNS = {form: pronoun for pronoun, forms in _LEXICON["pronouns"].items() for form in forms.split()}
SYNONYMS = {word: line.split()[0] for line in _LEXICON["synonyms"] for word in line.split()}


@functools.cache
def words_of(*lists: str) -> frozenset[str]:
    """The words of any of these lists."""
    return frozenset(word for name in lists for word in WORDS[name])
