"""`eschema show`"""

from pathlib import Path

import click

from eschema.cli.output import emit, output_options
from eschema.render.formats import FORMATS


@click.command()
@click.argument("path")
@output_options(FORMATS)
def show(path: str, format: str, output: Path | None) -> None:
    """Display the schemas in a file (EL or JSON) or a folder."""
    from eschema.render.formats import render
    from eschema.schema.load import load_schemas

    emit(render(load_schemas(path), format), output)
