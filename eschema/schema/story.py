"""Stories, and the places in them that a schema cites as evidence."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Story:
    id: str
    text: str


class Span(NamedTuple):
    """Characters `start` to `end` of the text of the story whose id is `story`."""

    story: str
    start: int
    end: int
