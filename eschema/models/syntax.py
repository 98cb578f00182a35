"""The spaCy pipeline: one that is installed or named, or else fetched once into the cache."""

import functools
import logging
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from eschema.errors import ModelError, first_line
from eschema.files import cache_folder, cached_folder, reading_cache
from eschema.models.hub import OFFLINE_ADVICE

if TYPE_CHECKING:
    from spacy.language import Language

log = logging.getLogger(__name__)

DEFAULT_PIPELINE = "en_core_web_md"
PIPELINES = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg", "en_core_web_trf")
VERSION = "3.8"
# eschema reads only tags, dependencies, vectors and the lemmatizer's tables. The rest takes over half of the time.
UNUSED = ("ner", "senter", "attribute_ruler", "strings")


@functools.cache
def load_pipeline(name: str = DEFAULT_PIPELINE) -> "Language":
    """The pipeline of that name or in that folder, loaded once."""
    if name in PIPELINES and not find_spec(name):
        folder = cached_folder(f"spacy/{name}-{VERSION}", functools.partial(_fetch, name))
        with reading_cache(folder):
            (config,) = folder.glob(f"site-packages/{name}/*/config.cfg")
            return _load(config.parent)
    try:
        return _load(name)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"cannot load the spaCy pipeline '{name}': name a pipeline's folder, an installed one, "
            f"or one of {', '.join(PIPELINES)}"
        ) from error


def _load(source: str | Path) -> "Language":
    import spacy

    nlp = spacy.load(source, exclude=UNUSED, disable=["lemmatizer"])
    for label in chain.from_iterable(nlp.pipe_labels.values()):
        nlp.vocab.strings.add(label)
    return nlp


def _fetch(name: str, folder: Path) -> None:
    """spaCy's pipelines are not on PyPI; conda-forge has them, with checksums."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from rattler import Gateway
    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    async def download() -> None:
        spec = f"spacy-model-{name} {VERSION}.*"
        found = await Gateway(cache_dir=folder / "index").query(["conda-forge"], ["noarch"], [spec], recursive=False)
        record = max(record for records in found for record in records)
        megabytes = (record.size or 0) // 10**6
        log.info("Fetching the spaCy pipeline %s (%d MB) from conda-forge into %s", name, megabytes, cache_folder())
        await download_and_extract(Client(), record.url, folder, record.sha256)

    try:
        with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
            thread.submit(asyncio.run, download()).result()
    except Exception as error:  # rattler's errors share no base class
        raise ModelError(f"cannot fetch the spaCy pipeline {name} ({first_line(error)}). {OFFLINE_ADVICE}") from error
