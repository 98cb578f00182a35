"""A schema's stories, cut at the words that support its steps and roles."""

from itertools import pairwise
from typing import NamedTuple

from eschema.schema.model import Schema
from eschema.schema.story import Span, Story


class Piece(NamedTuple):
    text: str
    keys: list[str]  # the steps and roles that these words support


def marked_stories(schema: Schema) -> list[tuple[Story, list[Piece]]]:
    cited: dict[str, list[tuple[str, Span]]] = {}
    for key, spans in schema.evidence.items():
        for span in spans:
            cited.setdefault(span.story, []).append((key, span))
    return [(story, _pieces(story.text, cited.get(story.id, []))) for story in schema.stories]


def _pieces(text: str, cited: list[tuple[str, Span]]) -> list[Piece]:
    cuts = {0, len(text), *(cut for _, span in cited for cut in (span.start, span.end) if 0 <= cut <= len(text))}
    return [
        Piece(text[start:end], [key for key, span in cited if span.start <= start and end <= span.end])
        for start, end in pairwise(sorted(cuts))
    ]
