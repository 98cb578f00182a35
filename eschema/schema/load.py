"""Schemas from a file in any format, or from a folder of them."""

import logging
import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from eschema.errors import InputError, Place
from eschema.files import StrPath, read_text
from eschema.schema import el, json_format
from eschema.schema.model import Schema

log = logging.getLogger(__name__)
EL_EXTENSIONS = (".el",)
OTHER_EXTENSIONS = (".lisp", ".txt")  # of published schemas; read from a folder that has no .el file


def load_schemas(path: StrPath) -> list[Schema]:
    """The schemas in a file, or in a folder and those below it.

    `X.json` lends its evidence and stories to `X.el`. A folder's unreadable files are reported and skipped.
    """
    path = Path(path)
    schemas = _load_folder(path) if path.is_dir() else _load_with_evidence(path)
    if not schemas:
        raise InputError("found no schema; expected (epi-schema ...) or a schema in JSON", Place(str(path)))
    return schemas


def files_in(folder: Path, extensions: tuple[str, ...] = EL_EXTENSIONS) -> list[Path]:
    """The files under a folder with these extensions, by name, leaving out hidden ones."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in extensions
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def schema_files(paths: StrPath | Iterable[StrPath]) -> list[Path]:
    """The files that `check` and `fmt` work on: those named, and the `.el` files of the folders named."""
    files = []
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        found = files_in(path) if path.is_dir() else [path]
        if not found:
            raise InputError("the folder holds no .el file; name any other files one by one", Place(str(path)))
        files += found
    return list(dict.fromkeys(files))


def is_json(text: str, path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".json" or bool(re.match(r'\s*(\[|\{\s*["}]|\{\s*$)', text))


def load_json(text: str, file: str) -> list[Schema]:
    """The schemas in our own JSON, or in SDF."""
    from eschema.schema import sdf

    return (sdf if sdf.is_sdf(text) else json_format).loads(text, file)


def _load_folder(folder: Path) -> list[Schema]:
    paths = files_in(folder) or files_in(folder, OTHER_EXTENSIONS)
    lenders = {path.with_suffix(".json") for path in paths}
    paths += [path for path in files_in(folder, (".json",)) if path not in lenders and path.name != "index.json"]
    schemas = []
    for path in sorted(paths):
        try:
            schemas += _load_with_evidence(path)
        except InputError as error:
            log.warning("skipped %s: %s", error.place, error.cause)
    return schemas


def _load_file(path: Path) -> list[Schema]:
    text = read_text(path, el.LARGEST_FILE)
    return load_json(text, str(path)) if is_json(text, path) else el.loads(text, str(path))


def _load_with_evidence(path: Path) -> list[Schema]:
    schemas = _load_file(path)
    if path.suffix.lower() not in EL_EXTENSIONS or not path.with_suffix(".json").is_file():
        return schemas
    try:
        lenders = {schema.name: schema for schema in _load_file(path.with_suffix(".json"))}
    except InputError as error:
        log.warning("left out the evidence in %s: %s", error.place, error.cause)
        return schemas
    return [_borrow_evidence(schema, lenders[schema.name]) if schema.name in lenders else schema for schema in schemas]


def _borrow_evidence(schema: Schema, lender: Schema) -> Schema:
    """A step keeps its evidence when it is renumbered, and loses it when it is edited."""
    ids = {step.formula: step.id for step in lender.steps}
    steps = {step.id: step.id if step in lender.steps else ids.get(step.formula, "") for step in schema.steps}
    keys = {variable: variable for variable in schema.role_types} | steps
    evidence = {key: lender.evidence[old] for key, old in keys.items() if old in lender.evidence}
    return replace(schema, evidence=evidence, stories=lender.stories)
