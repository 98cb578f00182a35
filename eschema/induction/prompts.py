"""The prompts and test cases in `corpora/prompts/`."""

import tomllib
from functools import cache
from typing import Any

from eschema.files import read_text
from eschema.stories.bundled import corpus_file


@cache
def prompts(name: str) -> dict[str, Any]:
    return tomllib.loads(read_text(corpus_file(f"prompts/{name}.toml")))


def as_clause(text: str) -> str:
    """An event as it would stand inside a sentence: "The dam breaks." is "the dam breaks"."""
    text = " ".join(text.split()).rstrip(".!")
    return text[0].lower() + text[1:] if text[1:2].islower() or text.startswith("A ") else text
