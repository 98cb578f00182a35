"""`eschema show`"""

import os
import sys
from pathlib import Path

import click

from eschema.cli.output import emit, output_options
from eschema.cli.parser_options import protoschemas_option
from eschema.render.formats import FORMATS, render
from eschema.stories.bundled import find_path


@click.command()
@click.argument("paths", nargs=-1, required=True)
@output_options(FORMATS)
@protoschemas_option
def show(paths: tuple[str, ...], format: str, output: Path | None, protoschemas: Path | None) -> None:
    """Display the schemas in files (EL, JSON or SDF) or folders.

    `starter` names the library that comes with eschema.
    """
    from eschema.schema.load import load_schemas
    from eschema.schema.protoschemas import load_protoschemas

    schemas = [schema for path in paths for schema in load_schemas(find_path(path))]
    defined = list(load_protoschemas(protoschemas).values()) if format == "html" else []
    emit(render(schemas, format, defined, colour=wants_colour(output)), output)


def wants_colour(output: Path | None) -> bool:
    return output is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
