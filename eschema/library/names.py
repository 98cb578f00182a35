"""A safe and distinct file name for any topic."""

import hashlib
import re
import unicodedata

LONGEST_NAME = 60
RESERVED = re.compile(r"index|con|prn|aux|nul|com\d|lpt\d")  # the library's own files, and Windows' devices


def file_stem(topic: str) -> str:
    """`going-to-a-store`. Where that would lose anything of the topic, a hash of the topic follows.

    The name depends on the topic alone, so a rerun finds the file whatever else is on its list.
    """
    letters = unicodedata.normalize("NFKD", topic).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", letters))[:LONGEST_NAME].rstrip("-")
    if stem and stem.replace("-", " ") == topic and not RESERVED.fullmatch(stem):
        return stem
    return f"{stem or 'topic'}_{hashlib.sha256(topic.encode(errors='backslashreplace')).hexdigest()[:12]}"
