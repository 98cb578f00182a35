"""`eschema show`"""

from pathlib import Path

import click

from eschema.cli.output import emit_schemas, output_options
from eschema.cli.parser_options import protoschemas_option
from eschema.render.formats import FORMATS
from eschema.shipped import find_path


@click.command()
@click.argument("paths", nargs=-1, required=True)
@output_options(FORMATS)
@protoschemas_option
def show(paths: tuple[str, ...], format: str, output: Path | None, protoschemas: Path | None) -> None:
    """Display the schemas in files (EL, JSON or SDF) or folders.

    `starter` names the library that comes with eschema.
    """
    from eschema.schema.load import load_schemas

    schemas = [schema for path in paths for schema in load_schemas(find_path(path))]
    emit_schemas(schemas, format, output, protoschemas)
