"""Every format in which schemas are shown."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from eschema.errors import UsageError

if TYPE_CHECKING:  # `--help` needs the formats' names, and nothing else
    from eschema.schema.model import Schema

# Each module has `dumps(schemas)`, and is imported only when its format is wanted.
MODULES = {
    "el": "eschema.schema.el",
    "json": "eschema.schema.json_format",
    "text": "eschema.render.text",
    "dot": "eschema.render.dot",
    "svg": "eschema.render.svg",
    "html": "eschema.render.html",
    "sdf": "eschema.schema.sdf",
}
FORMATS = tuple(MODULES)


def dumps(
    schemas: Schema | Iterable[Schema], format: str = "el", protoschemas: Sequence[Schema] = (), colour: bool = False
) -> str:
    """Schemas in one of `FORMATS`.

    The html page defines those of the `protoschemas` that they use. `colour` suits EL to a terminal.
    """
    if format not in MODULES:
        raise UsageError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    write = import_module(MODULES[format]).dumps
    listed = list(schemas) if isinstance(schemas, Iterable) else [schemas]
    if format == "html":
        return write(listed, protoschemas)
    if format == "el" and colour:
        from eschema.render.highlight import terminal_colours

        return terminal_colours(write(listed))
    return write(listed)
