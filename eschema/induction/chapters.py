"""Chapter files: the top events of a scenario, typed one a line or in JSON."""

import csv
import re
from itertools import pairwise

import msgspec

from eschema.errors import InputError, Place
from eschema.files import StrPath, read_text
from eschema.induction.graph import Event, EventGraph
from eschema.schema.load import is_json
from eschema.schema.timegraph import cycles
from eschema.schema.typed_json import decode
from eschema.stories.rows import without_marker

MOST_CHAPTERS = 50
LONGEST_CHAPTER = 1_000  # characters
LARGEST_FILE = 2**20
NUMBERING = re.compile(r"^\s*chapter \d+\s*[:.]\s*", re.IGNORECASE)
TITLE = re.compile(r"chapters\b[^:]*:?", re.IGNORECASE)
DELIMITERS = ",;\t|:"
SEPARATOR = re.compile(r":\s*|\t+|\s+[-–—|]+\s+|\s*;\s*")


class _Chapter(msgspec.Struct):
    name: str
    description: str | None = None
    idx: int | None = None


class _Chapters(msgspec.Struct):
    chapters: list[_Chapter]
    order: list[tuple[int, int]] | None = None


def read_chapters(path: StrPath) -> EventGraph:
    """Chapters follow one another as listed, unless a JSON file gives their `order`."""
    text, place = read_text(path, LARGEST_FILE), Place(str(path))
    try:
        listed = _from_json(text, place) if is_json(text, path) else _from_lines(text)
    except csv.Error as error:
        raise InputError(f"cannot read this as CSV: {error}", place) from None
    if not 1 <= len(listed.chapters) <= MOST_CHAPTERS:
        cause = f"found {len(listed.chapters)} chapters; give 1 to {MOST_CHAPTERS}, each as a line `Name: description`"
        raise InputError(cause, place)
    events = {
        number if chapter.idx is None else chapter.idx: _event(chapter, number, place)
        for number, chapter in enumerate(listed.chapters)
    }
    if len(events) < len(listed.chapters):
        raise InputError("two chapters have the same idx; give each its own", place)
    order = list(pairwise(sorted(events))) if listed.order is None else list(dict.fromkeys(listed.order))
    if unknown := [idx for pair in order for idx in pair if idx not in events]:
        raise InputError(f"the order names {unknown[0]}, and no chapter has that idx", place)
    for cycle in cycles(order):
        raise InputError(f"the order runs in a circle through chapter {cycle[0][0]}; remove one of its pairs", place)
    graph = EventGraph([events[idx] for idx in sorted(events)])
    for earlier, later in order:
        graph.fix_order(events[earlier], events[later])
    return graph


def _from_json(text: str, place: Place) -> _Chapters:
    listed = decode(text, _Chapters | list[_Chapter], place.file, "chapters")
    return _Chapters(listed) if isinstance(listed, list) else listed


def _from_lines(text: str) -> _Chapters:
    """Comments and a title such as "Chapters:" are passed over. Under column headings, the lines are CSV."""
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line)) and not line.lstrip().startswith("#")]
    for number, line in enumerate(lines):
        for delimiter in DELIMITERS:
            headings = [heading.strip(' "').casefold() for heading in line.split(delimiter)]
            if "name" in headings and ("description" in headings or headings == ["name"]):
                table = csv.DictReader((f"{row}\n" for row in lines[number + 1 :]), headings, delimiter=delimiter)
                return _Chapters([_Chapter(row["name"] or "", row.get("description")) for row in table])
    typed = (NUMBERING.sub("", without_marker(line)).strip() for line in lines if not TITLE.fullmatch(line.strip()))
    rows = (SEPARATOR.split(line, maxsplit=1) for line in typed)
    return _Chapters([_Chapter(name, "".join(description)) for name, *description in rows])


def _event(chapter: _Chapter, number: int, place: Place) -> Event:
    name, description = (" ".join(words.split()) for words in (chapter.name, chapter.description or ""))
    if not 0 < len(name + description) <= LONGEST_CHAPTER:
        raise InputError(f"chapter {number + 1} must have from 1 to {LONGEST_CHAPTER:,} characters", place)
    return Event(description or name, name)
