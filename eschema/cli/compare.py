"""`eschema compare`"""

import json
from pathlib import Path

import click

from eschema.cli.output import emit, output_options
from eschema.errors import InputError, Place
from eschema.shipped import find_path


@click.command()
@click.argument("schema")
@click.argument("reference")
@output_options(("text", "json"))
def compare(schema: str, reference: str, format: str, output: Path | None) -> None:
    """Score a schema against a reference: events, order and hierarchy.

    Each file holds one schema, in EL, JSON or SDF.
    """
    from eschema.induction.comparison import compare
    from eschema.schema.load import load_schemas

    schemas = []
    for path in (schema, reference):
        schemas += (found := load_schemas(find_path(path)))
        if len(found) > 1:
            raise InputError(f"found {len(found)} schemas; give a file that holds one", Place(path))
    comparison = compare(*schemas)
    text = json.dumps(comparison.to_dict(), ensure_ascii=False, indent=1) if format == "json" else str(comparison)
    emit(text + "\n", output)
