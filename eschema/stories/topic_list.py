"""A user's list of topics."""

import json
import re
import unicodedata
from pathlib import Path
from typing import TextIO

from eschema.errors import InputError, Place
from eschema.files import StrPath
from eschema.stories.readers import first_lines, numbered_lines, open_text
from eschema.stories.rows import BadRow, Row, Rows, csv_rows, find_header, without_marker

MOST_TOPICS = 100_000
NO_TOPIC = re.compile(r"#.*|topics?:?|(grand )?total:?", re.IGNORECASE)  # a comment, a heading, a sheet's last row


def read_topics(path: StrPath) -> list[str]:
    """The topics of a file or `-`: one a line, as `eschema topics` prints them, or a CSV file's `topic` column.

    Bullets, numbering, blank lines, repeats and lines that start with `#` are left out.
    """
    path = Path(path)
    topics: dict[str, None] = {}
    try:
        with open_text(path) as stream:
            for row in _rows(stream, path):
                if isinstance(row, BadRow):
                    raise InputError(row.cause, Place(str(path), row.line))
                topic = " ".join(unicodedata.normalize("NFC", row.text).split())
                if re.fullmatch(r"[\d.,]+", topic):
                    raise InputError(f"{topic} is a number, and no topic", Place(str(path), row.line))
                if topic and not NO_TOPIC.fullmatch(topic):
                    topics[topic] = None
                if len(topics) > MOST_TOPICS:
                    raise InputError(
                        f"the list is over the limit of {MOST_TOPICS:,} topics", Place(str(path), row.line)
                    )
    except OSError as error:
        raise InputError(error.strerror or str(error), Place(str(path))) from None
    if not topics:
        raise InputError("no topics here; write one a line", Place(str(path)))
    return list(topics)


def _rows(stream: TextIO, path: Path) -> Rows:
    if path.suffix.lower() in (".csv", ".tsv"):
        head = first_lines(stream, path)
        if header := find_header(head, ("topic", "topics")):
            return csv_rows(numbered_lines(stream, path), header)
        if any(re.search(r"[,;\t]", line) for _, line in head):
            raise InputError("no header names the column `topic`", Place(str(path), 1))
    return (_line_row(number, line) for number, line in numbered_lines(stream, path))


def _line_row(number: int, line: str) -> Row | BadRow:
    if not re.match(r'\s*\{\s*"', line):
        return Row(number, "", re.sub(r"\t\d+\s*$", "", without_marker(line)))
    try:
        return Row(number, "", str(json.loads(line)["topic"]))
    except (ValueError, KeyError, RecursionError):
        return BadRow(number, 'a line of JSON needs to be one object with a "topic"')
