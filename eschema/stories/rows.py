"""Stories out of numbered lines: plain text, JSON lines and CSV. A row that holds no story comes out as a `BadRow`."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import NamedTuple

Lines = Iterator[tuple[int, str]]

LONGEST_STORY = 50_000  # characters
DELIMITERS = ",;\t|"
ID_NAMES = ("id", "storyid", "inputstoryid")
TEXT_NAMES = ("text", "story")
ANSWER_NAME = "answerrightending"
ENDING_NAME = "randomfifthsentencequiz"


class Row(NamedTuple):
    line: int
    id: str
    text: str


class BadRow(NamedTuple):
    line: int
    cause: str


Rows = Iterator[Row | BadRow]


def line_rows(lines: Lines) -> Rows:
    return (Row(number, "", line.strip()) for number, line in lines if line.strip())


def paragraph_rows(lines: Lines) -> Rows:
    for blank, group in groupby(lines, key=lambda numbered: not numbered[1].strip()):
        if not blank:
            numbers, texts = zip(*islice(group, LONGEST_STORY), strict=True)
            yield Row(numbers[0], "", "".join(texts).strip())


def json_rows(lines: Lines) -> Rows:
    for number, line in lines:
        if line.strip():
            try:
                yield _json_row(number, json.loads(line))
            except (ValueError, RecursionError):
                yield BadRow(number, "the line is not one whole JSON object")


def _json_row(number: int, record: object) -> Row | BadRow:
    fields = {_plain_name(key): value for key, value in record.items()} if isinstance(record, dict) else {}
    identifier = next((str(fields[name]) for name in ID_NAMES if fields.get(name) is not None), "")
    text = next((fields[name] for name in TEXT_NAMES if fields.get(name)), None)
    sentences = fields.get("sentences")
    if isinstance(text, str):
        return Row(number, identifier, text)
    if isinstance(sentences, list) and all(isinstance(sentence, str) for sentence in sentences):
        return Row(number, identifier, _joined(sentences))
    return BadRow(number, 'the line needs "text", a string, or "sentences", a list of strings')


@dataclass(frozen=True)
class Header:
    """A CSV file's header row, and where in each row the parts of a story stand."""

    line: int
    delimiter: str
    cells: list[str]
    columns: dict[str, int]
    id: int | None
    parts: list[int]

    @classmethod
    def parse(cls, number: int, line: str, delimiter: str, names: Sequence[str]) -> "Header | None":
        cells = next(csv.reader([line[:LONGEST_STORY]], delimiter=delimiter, skipinitialspace=True), [])
        columns = {_plain_name(cell): index for index, cell in enumerate(cells) if cell.strip()}
        sentences = sorted(
            (int(match[1]), index)
            for index, cell in enumerate(cells)
            if (match := re.fullmatch(r"(?:input)?sentence(\d{1,3})", _plain_name(cell)))
        )
        parts = [index for _, index in sentences] or [columns[name] for name in names if name in columns][:1]
        identifier = next((columns[name] for name in ID_NAMES if name in columns), None)
        return cls(number, delimiter, cells, columns, identifier, parts) if parts else None

    def row(self, number: int, cells: list[str]) -> Row | BadRow:
        width = max(self.columns.values()) + 1
        if len(cells) < width or "".join(cells[len(self.cells) :]).strip():
            return BadRow(number, f"the row has {len(cells)} cells and the header has {width}")
        parts = [cells[index] for index in self.parts]
        if ANSWER_NAME in self.columns:  # Story Cloze: of two rival endings, the right one
            answer = cells[self.columns[ANSWER_NAME]].strip().removesuffix(".0")
            if ENDING_NAME + answer not in self.columns:
                return BadRow(number, f"the right ending should be 1 or 2, not '{answer[:20]}'")
            parts.append(cells[self.columns[ENDING_NAME + answer]])
        return Row(number, "" if self.id is None else cells[self.id].strip(), _joined(parts))


def find_header(head: Sequence[tuple[int, str]], names: Sequence[str] = TEXT_NAMES) -> Header | None:
    """The header among a file's first lines, which may begin with a title. `names` are the text column's."""
    headers = (Header.parse(number, line, delimiter, names) for number, line in head for delimiter in DELIMITERS)
    return max(filter(None, headers), key=lambda header: (len(header.parts), header.id is not None), default=None)


def csv_rows(lines: Lines, header: Header) -> Rows:
    for number, cells in _records(islice(lines, header.line, None), header.delimiter):
        if cells is None:
            yield BadRow(number, "a quotation mark is not closed, or is not doubled inside a quoted cell")
        elif "".join(cells).strip() and cells != header.cells:  # files joined end to end repeat the header
            yield header.row(number, cells)


def _records(lines: Lines, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each record with its first line. The lines that a stray quotation mark swallowed are read again."""
    again: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []

    def feed() -> Iterator[str]:
        while numbered := (again.popleft() if again else next(lines, None)):
            taken.append(numbered)
            yield numbered[1]

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True):
                yield taken[0][0], cells
                taken.clear()
            return
        except csv.Error:
            yield taken[0][0], None
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _plain_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, map(str.strip, sentences)))


def without_marker(line: str) -> str:
    """An item of a typed list, without its bullet or number."""
    return re.sub(r"^\s*(?:[-*•]\s+|\d+[.)](?!\d)\s*)", "", line)
