"""The built-in protoschemas, and a user's own."""

import functools
import logging
from importlib.resources import files
from pathlib import Path

from eschema.errors import InputError, Place
from eschema.files import StrPath
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula
from eschema.schema import el
from eschema.schema.load import files_in
from eschema.schema.model import Schema, Section

log = logging.getLogger(__name__)
BUILT_IN = Path(str(files("eschema.protoschemas")))


def load_protoschemas(folder: StrPath | None = None) -> dict[str, Schema]:
    """Protoschemas by name: first those in the folder's `.el` files, then the built-in ones that they don't replace."""
    own = {} if folder is None else _read_folder(Path(folder))
    # The earliest wins a tie, and `make_ham_sandwich.v` claims more than a clause that fits `make_sandwich.v` as well.
    own = dict(sorted(own.items(), key=lambda item: item[0].count("_")))
    return own | {name: schema for name, schema in _built_in().items() if name not in own}


def phrasings(schema: Schema, episode: str | None = None) -> list[Formula]:
    """The header, or the step with that id, followed by its paraphrases."""
    episode = episode or schema.episode
    main = schema.header if episode == schema.episode else dict(schema.steps)[episode]
    return [main, *(entry.formula for entry in schema.paraphrases if entry.id == episode)]


def split_phrasing(phrasing: Formula) -> tuple[Formula, list[Formula]]:
    """The sentence and the conditions of `(and (?x take.v ?y) (?y vehicle.n))`. A plain sentence has none."""
    match phrasing:
        case ("and", sentence, *conditions):
            return sentence, conditions
    return phrasing, []


@functools.lru_cache(maxsize=2**12)
def claims_in(section: Section) -> tuple[Predication, ...]:
    return tuple(claim for entry in section if (claim := Predication.of(entry.formula)))


def moves_its_subject(protoschema: Schema) -> bool:
    """True of going, coming and leaving."""
    header = Predication.of(protoschema.header)
    effects = claims_in(protoschema.postconds)
    return header is not None and any(each.is_location and each.subject == header.subject for each in effects)


@functools.cache
def _built_in() -> dict[str, Schema]:
    return _read_folder(BUILT_IN)


def _read_folder(folder: Path) -> dict[str, Schema]:
    if not folder.is_dir():
        raise InputError("this is not a folder; name the folder that holds the .el files", Place(str(folder)))
    protoschemas: dict[str, Schema] = {}
    for path in files_in(folder):
        schemas = el.load(path)
        if not schemas:
            log.warning("%s: skipped, as it holds no (epi-schema ...)", path)
        for schema in schemas:
            if protoschemas.setdefault(schema.name, schema) is not schema:
                log.warning("%s: skipped a second schema named %s", path, schema.name)
    if not protoschemas:
        log.warning("%s holds no protoschema in an .el file; `eschema proto new VERB` writes one", folder)
    return protoschemas
