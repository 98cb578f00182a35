"""`check`: every problem in schema files, from a stray parenthesis to an example that fails to match."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from eschema.errors import InputError, Place
from eschema.files import StrPath, read_text
from eschema.logic.reader import Source
from eschema.schema.basic_types import TYPES_FILE, BasicTypes
from eschema.schema.checks import HEADER, Problem, Spot, problems
from eschema.schema.el import LARGEST_FILE
from eschema.schema.findings import Finding, Locator
from eschema.schema.interpret import find_schemas, stray_nodes
from eschema.schema.load import is_json, load_json, schema_files
from eschema.schema.model import Entry, Schema
from eschema.schema.protoschemas import load_protoschemas

log = logging.getLogger(__name__)
Located = list[tuple[Schema, Locator]]
MATCHING_CODES = {"example-unmatched": "E601", "counterexample-matched": "E602", "tied-phrasing": "E603"}


def check(paths: StrPath | Iterable[StrPath], protoschemas: StrPath | None = None) -> list[Finding]:
    """The problems in these files, and in the `.el` files of these folders, in order of place.

    Types and rival phrasings come from the built-in protoschemas and the folder `protoschemas`.
    The parser is loaded only if there are examples to run.
    """
    findings: list[Finding] = []
    by_folder: dict[StrPath | None, Located] = {}
    files = schema_files(paths)
    for path in files:
        folder = protoschemas or (path.parent if path.with_name(TYPES_FILE).is_file() else None)
        by_folder.setdefault(folder, []).extend(_read(path, findings))
    for folder, located in by_folder.items():
        types = BasicTypes.load(folder)
        findings += [locator.finding(problem) for schema, locator in located for problem in problems(schema, types)]
        findings += _matching_findings(located, folder)
    log.info("%s in %s", _counted(len(findings), "problem"), _counted(len(files), "file"))
    return sorted(findings, key=lambda found: (found.place.file, found.place.line, found.place.column, found.code))


def _read(path: Path, findings: list[Finding]) -> Located:
    """A file's schemas. Whatever stands in the way of reading them is added to `findings`."""
    try:
        source = Source(read_text(path, LARGEST_FILE), str(path))
        if is_json(source.text, path):
            located, strays = [(schema, Locator(source)) for schema in load_json(source.text, source.file)], []
        else:
            located = [(schema, Locator(source, node)) for node, schema in find_schemas(source)]
            strays = [source.place(node.start) for node in stray_nodes(source)]
    except InputError as error:
        findings.append(Finding(error.place, "E101", error.cause))
        return []
    for place in strays or ([] if located else [Place(str(path))]):
        findings.append(
            Finding(place, "E102", "this is no schema; begin one with (epi-schema, or look for a surplus )")
        )
    return located


def _matching_findings(located: Located, folder: StrPath | None) -> Iterator[Finding]:
    schemas = [schema for schema, _ in located if schema.is_protoschema]
    if not schemas:
        return
    from eschema.parsing.ties import tie_faults

    faults = list(tie_faults(schemas, load_protoschemas(folder)))
    if any(schema.examples or schema.counterexamples for schema in schemas):
        from eschema.parsing.analysis import Analyzer
        from eschema.parsing.examples import example_faults

        faults += example_faults(schemas, Analyzer(protoschemas=folder))
    locators = {id(schema): locator for schema, locator in located}
    for schema, entry, kind, cause, remedy in faults:
        yield locators[id(schema)].finding(Problem(MATCHING_CODES[kind], f"{cause}; {remedy}", _spot(schema, entry)))


def _spot(schema: Schema, entry: Entry | None) -> Spot:
    for field in ("paraphrases", "examples", "counterexamples"):
        for position, other in enumerate(getattr(schema, field)):
            if other is entry:
                return Spot(field, position)
    return Spot(HEADER)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
