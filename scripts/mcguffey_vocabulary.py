"""Derive corpora/mcguffey.txt from Project Gutenberg's texts 14642, 14640 and 14668.

python scripts/mcguffey_vocabulary.py 14642.txt 14640.txt 14668.txt > corpora/mcguffey.txt
"""

import re
import sys
from collections.abc import Iterator

from eschema.files import read_text
from eschema.stories.vocabulary import words

HEADING = """\
# The words of the lessons in McGuffey's Eclectic Primer, First Reader and Second Reader (public domain).
# Made by scripts/mcguffey_vocabulary.py."""

# Before the first lesson come the transcriber's notes and a preface for teachers; after the last, the licence.
LESSONS = re.compile(r"^\s*(?:LESSON|Lesson) (?:I|1)\b.*?(?=^End of the Project Gutenberg)", re.DOTALL | re.MULTILINE)
# The descriptions of pictures are the transcriber's words.
NOT_READING = re.compile(r"\[[^\]]*\]|^\s*(?:LESSON|Lesson)\b.*$", re.MULTILINE)
# Spelling lists and sound charts stand in columns, and split words into syllables ("an oth'er").
COLUMNS = re.compile(r"[a-z'](?: {2,}|\t)[A-Za-z]")


def reading_text(book: str) -> Iterator[str]:
    """The paragraphs that a child reads."""
    (lessons,) = LESSONS.findall(book)
    for paragraph in re.split(r"\n\s*\n", NOT_READING.sub("", lessons)):
        prose = "\n".join(line for line in paragraph.splitlines() if not COLUMNS.search(line))
        if re.search(r"[.!?,;]", prose):
            yield prose


def vocabulary(books: list[str]) -> list[str]:
    found = {word for book in books for paragraph in reading_text(book) for word in words(paragraph)}
    return sorted(word for word in found if not re.search(r"\d", word) and (len(word) > 1 or word in "aio"))


if __name__ == "__main__":
    print(HEADING, *vocabulary([read_text(path) for path in sys.argv[1:]]), sep="\n")
