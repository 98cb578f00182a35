"""Samples kept on disk, under a key made of everything that decided them."""

import hashlib
import json
import logging
from pathlib import Path

from eschema.errors import InputError
from eschema.files import cache_folder, read_text, write_text

log = logging.getLogger(__name__)


def cache_key(*parts: object) -> str:
    """A digest of values whose `repr` is the same in every run."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def read_samples(key: str) -> list[str] | None:
    """The texts kept under a key, or None if there are none or their file is damaged."""
    if not _path(key).exists():
        return None
    try:
        kept = json.loads(read_text(_path(key)))
        if kept["checksum"] == cache_key(kept["texts"]):
            return kept["texts"]
    except (InputError, ValueError, LookupError, TypeError):
        pass
    log.warning("The cached samples in %s are damaged, and will be drawn again", _path(key))
    return None


def write_samples(key: str, texts: list[str]) -> None:
    """Keep texts. A cache that cannot be written costs the next run some time, and this one nothing."""
    try:
        _path(key).parent.mkdir(parents=True, exist_ok=True)
        write_text(_path(key), json.dumps({"checksum": cache_key(texts), "texts": texts}, indent=1))
    except (InputError, OSError) as error:
        log.warning("The samples could not be cached: %s", error)


def _path(key: str) -> Path:
    return cache_folder() / "samples" / f"{key}.json"
