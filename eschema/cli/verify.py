"""`eschema verify`"""

from pathlib import Path
from typing import Any

import click

from eschema.cli.model_options import model_options
from eschema.cli.output import emit_schemas, output_options
from eschema.render.formats import FORMATS
from eschema.shipped import find_path


@click.command()
@click.argument("file")
@output_options(FORMATS)
@model_options
def verify(file: str, format: str, output: Path | None, **options: Any) -> None:
    """Check a schema's order and parts with a language model.

    The model's answers count for as much as it has proved reliable, against the stories' votes.
    """
    from eschema.induction.verification import verify
    from eschema.schema.load import load_schemas

    schemas = [verify(schema, **options).schema for schema in load_schemas(find_path(file))]
    emit_schemas(schemas, format, output)
