"""Reading word2vec files, binary or text, and GloVe files, which are the text format without its first line."""

import logging
import re
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from gensim.models import KeyedVectors
from gensim.utils import open as open_unpacked

from eschema.errors import InputError, Place

log = logging.getLogger(__name__)

HEADER = re.compile(rb"\s*(\d+)\s+(\d+)\s*")
CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
SNIFFED_BYTES = 2**16


def read_table(path: Path) -> KeyedVectors:
    """Read a file of vectors, which may be compressed as `.gz` or `.bz2`."""
    place = Place(str(path))
    if zipfile.is_zipfile(path):
        raise InputError("this is a zip archive; unpack it and name the file of vectors inside", place)
    try:
        if _is_binary(path):
            table = KeyedVectors.load_word2vec_format(path.resolve(), binary=True, unicode_errors="replace")
        else:
            with tempfile.TemporaryDirectory() as folder:
                plain = Path(folder, "vectors.txt")
                with plain.open("wb") as file:
                    file.writelines(_plain_lines(path))
                if not plain.stat().st_size:
                    raise InputError("the file holds no vectors", place)
                table = KeyedVectors.load_word2vec_format(plain, no_header=True, unicode_errors="replace")
    except OSError as error:
        raise InputError(error.strerror or str(error), place) from None
    except (ValueError, EOFError, MemoryError) as error:
        raise InputError(f"this is not a whole word2vec or GloVe file ({error})", place) from None
    if unreadable := sum("\ufffd" in word for word in table.key_to_index):
        log.warning("%s: skipped %d of its words, which are not UTF-8", path, unreadable)
    return table


def _is_binary(path: Path) -> bool:
    with open_unpacked(path.resolve(), "rb") as file:
        return bool(HEADER.fullmatch(file.readline(100)) and CONTROL_BYTE.search(file.read(SNIFFED_BYTES)))


def _plain_lines(path: Path) -> Iterator[bytes]:
    """The lines as gensim needs them: single spaces, and no header, blank line or space inside a word."""
    size = 0
    with open_unpacked(path.resolve(), encoding="utf-8-sig", errors="replace") as file:
        for number, line in enumerate(map(str.encode, file), 1):  # as bytes, only ASCII's spaces part the fields
            fields = line.split()
            if not fields:
                continue
            if not size and (header := HEADER.fullmatch(line)):
                size = int(header[2])
                continue
            size = size or len(fields) - 1
            word, numbers = fields[:-size], fields[-size:]
            if not word or not NUMBER.fullmatch(numbers[0]) or (word[1:] and NUMBER.fullmatch(word[-1])):
                expected = f"{size} numbers" if size else "its numbers"
                raise InputError(f"expected a word and {expected}, separated by spaces", Place(str(path), number))
            yield b" ".join([b"_".join(word), *numbers]) + b"\n"
