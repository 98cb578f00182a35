"""Files that carry their own checksum, so that an edit shows and is never overwritten.

The checksum lies in the file and not in a ledger beside it, because then no crash can leave the two in disagreement.
"""

import hashlib
import logging
import re
from pathlib import Path

from eschema.errors import InputError
from eschema.files import read_text, write_text

log = logging.getLogger(__name__)

BLANK_SEAL = "eschema-checksum-" + "0" * 16
SEAL = re.compile(r"eschema-checksum-[0-9a-f]{16}")


def sealed(text: str) -> str:
    """The text with its checksum in place of the last seal, which may be `BLANK_SEAL`."""
    *_, last = SEAL.finditer(text)
    before, after = text[: last.start()], text[last.end() :]
    return f"{before}eschema-checksum-{hashlib.sha256((before + after).encode()).hexdigest()[:16]}{after}"


def is_edited(path: Path) -> bool:
    """Whether the file exists and is anything but what `write_sealed` left there."""
    if not path.exists():
        return False
    try:
        text = read_text(path)
    except InputError:
        return True
    return not SEAL.search(text) or sealed(text) != text


def write_sealed(path: Path, text: str) -> None:
    """Write a text that holds `BLANK_SEAL`, unless the file has been edited or says just that already."""
    text = sealed(text.replace("\r\n", "\n").replace("\r", "\n"))  # as it will be read
    if is_edited(path):
        log.warning("%s has been edited, so it is left as it is; delete it to have it made again", path)
    elif not path.exists() or read_text(path) != text:
        write_text(path, text)
