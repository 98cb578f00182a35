"""Story files: which kind a file is, and its stories one at a time."""

import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import groupby, islice
from pathlib import Path
from typing import TextIO

from eschema.errors import InputError, Place
from eschema.files import StrPath
from eschema.schema.story import Story
from eschema.shipped import find_path
from eschema.stories import rows
from eschema.stories.rows import LONGEST_STORY, BadRow, Lines, Row, Rows

log = logging.getLogger(__name__)

LONGEST_LINE = 2**20  # characters
LINES_BEFORE_HEADER = 20
MOST_REPORTS = 20
NOT_UTF8 = "not UTF-8 text; save the file as UTF-8"


def read_stories(path: StrPath) -> Iterator[Story]:
    """The stories of a text, JSON lines or CSV file, a folder, `-` or `samples`, with distinct ids.

    A bad row is logged with its line and skipped. A source without one good story raises `InputError`.
    """
    return with_distinct_ids(scan_stories(path))


def scan_stories(path: StrPath) -> Iterator[Story]:
    """As `read_stories`, in constant memory, so an id that the file repeats stays repeated."""
    good = bad = 0
    for name, row in _source_rows(find_path(path)):
        if isinstance(row, Row) and (cause := _fault(row)):
            row = BadRow(row.line, cause)
        if isinstance(row, Row):
            good += 1
            yield Story(row.id or str(good + bad), row.text)
        elif (bad := bad + 1) <= MOST_REPORTS:
            log.warning("%s: skipped: %s", Place(name, row.line), row.cause)
    if bad > MOST_REPORTS:
        log.warning("%s: skipped %d bad rows in all", path, bad)
    if not good:
        raise InputError("no stories here" + (" that can be read" if bad else ""), Place(str(path)))


def with_distinct_ids(stories: Iterable[Story]) -> Iterator[Story]:
    """The same stories, where the second to use the id `a` becomes `a-2`."""
    uses: dict[str, int] = {}
    for story in stories:
        identifier = story.id
        while identifier in uses:
            uses[story.id] += 1
            identifier = f"{story.id}-{uses[story.id]}"
        uses[identifier] = 1
        yield Story(identifier, story.text)


def stories_as_text(stories: Iterable[Story]) -> str:
    """Plain text that reads back as these stories: each on one line, since a line break could split it."""
    return "\n".join(re.sub(r"\s*[\r\n]\s*", " ", story.text.strip()) + "\n" for story in stories)


def _fault(row: Row) -> str:
    if not row.text.strip():
        return "the story is empty"
    if len(row.text) > LONGEST_STORY:
        return f"the story is longer than the limit of {LONGEST_STORY:,} characters"
    try:
        (row.id + row.text).encode()
    except UnicodeEncodeError:
        return f"the story is {NOT_UTF8}"
    return ""


def _source_rows(path: Path) -> Iterator[tuple[str, Row | BadRow]]:
    """Each row with its file's name. In a folder, a `.txt` file is one story."""
    in_folder = str(path) != "-" and path.is_dir()
    for file in _story_files(path) if in_folder else [path]:
        try:
            with open_text(file) as stream:
                whole = in_folder and file.suffix.lower() == ".txt"
                found = [Row(0, file.stem, stream.read(LONGEST_LINE))] if whole else _file_rows(stream, file)
                name = str(file)
                yield from ((name, row) for row in found)
        except OSError as error:
            if not in_folder:
                raise InputError(error.strerror or str(error), Place(str(file))) from None
            yield str(file), BadRow(0, error.strerror or str(error))


def _story_files(folder: Path) -> list[Path]:
    visible = sorted(file for file in folder.iterdir() if not file.name.startswith("."))
    texts, records = ([file for file in visible if file.suffix.lower() == kind] for kind in (".txt", ".jsonl"))
    return texts or records


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """The file, ready to be read more than once. A pipe is therefore copied to disk first."""
    if str(path) != "-" and path.is_file():
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as stream:
            yield stream
        return
    if str(path) == "-" and sys.stdin is None:
        raise InputError("standard input is closed", Place("-"))
    with (
        nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as pipe,
        tempfile.TemporaryFile("w+", encoding="utf-8-sig", errors="surrogateescape") as copy,
    ):
        shutil.copyfileobj(pipe, copy.buffer)
        copy.seek(0)
        yield copy


def numbered_lines(stream: TextIO, path: Path) -> Lines:
    """The lines from the start, with their numbers."""
    stream.seek(0)
    for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE + 1), ""), 1):
        if number == 1 and "\0" in line:  # UTF-16, a workbook or an archive
            raise InputError(f"this is {NOT_UTF8} text, CSV or JSON lines", Place(str(path)))
        if len(line) > LONGEST_LINE:
            raise InputError(f"the line is over the limit of {LONGEST_LINE:,} characters", Place(str(path), number))
        yield number, line


def first_lines(stream: TextIO, path: Path) -> list[tuple[int, str]]:
    """Enough of the lines that are not blank to hold a header."""
    return list(
        islice((numbered for numbered in numbered_lines(stream, path) if numbered[1].strip()), LINES_BEFORE_HEADER)
    )


def _file_rows(stream: TextIO, path: Path) -> Rows:
    """The content decides the kind, since a pipe has no name; the extension settles doubts."""
    head = first_lines(stream, path)
    if not head:
        return iter(())
    extension = path.suffix.lower()
    first_number, first = head[0]
    if re.match(r'\s*(\[\s*[{"]|[\[{]\s*$)', first):
        raise InputError(
            "JSON stories go one object to a line, with no list around them", Place(str(path), first_number)
        )
    if extension in (".jsonl", ".ndjson", ".json") or any(re.match(r'\s*\{\s*"', line) for _, line in head):
        return rows.json_rows(numbered_lines(stream, path))
    header = rows.find_header(head)
    named_csv = extension in (".csv", ".tsv")
    if header and (named_csv or len(header.parts) > 1 or header.id is not None):
        return rows.csv_rows(numbered_lines(stream, path), header)
    if named_csv:
        raise InputError("no header names the columns `sentence1`, `sentence2`... or `text`", Place(str(path), 1))
    return (rows.paragraph_rows if _has_paragraphs(numbered_lines(stream, path)) else rows.line_rows)(
        numbered_lines(stream, path)
    )


def _has_paragraphs(lines: Lines) -> bool:
    """Whether a blank line stands between two lines of text. Blank lines at either end separate nothing."""
    blocks = (blank for blank, _ in groupby(not line.strip() for _, line in lines) if not blank)
    return len(list(islice(blocks, 2))) == 2
