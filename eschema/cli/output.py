"""Where a command's result goes, and in which format."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from eschema.files import check_writable, write_text
from eschema.render.formats import dumps

if TYPE_CHECKING:
    from eschema.schema.model import Schema

FORMAT_OF_EXTENSION = {"txt": "text", "jsonl": "json", "htm": "html", "gv": "dot"}


def output_options(formats: Sequence[str]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command `output` and `format`, which is the one named, else the output's extension, else the first."""

    def check_output(context: click.Context, _: click.Parameter, output: Path | None) -> Path | None:
        if output and not output.absolute().parent.is_dir():
            raise click.BadParameter(f"the folder {output.parent} does not exist")
        if output:
            check_writable(output)  # said now, so that no work is lost
        return output

    def choose_format(context: click.Context, _: click.Parameter, named: str | None) -> str:
        output = context.params.get("output")
        extension = output.suffix.lower().lstrip(".") if isinstance(output, Path) else ""
        implied = FORMAT_OF_EXTENSION.get(extension, extension)
        return named or (implied if implied in formats else formats[0])

    output_option = click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, path_type=Path),
        is_eager=True,
        callback=check_output,
        help="Write to this file, not to standard output.",
    )
    format_option = click.option(
        "-f",
        "--format",
        type=click.Choice(formats, case_sensitive=False),
        callback=choose_format,
        help=f"[default: by the output's extension, else {formats[0]}]",
    )
    return lambda command: format_option(output_option(command))


def emit(text: str, output: Path | None) -> None:
    """Print a result, or write it to the output file in one step."""
    if output:
        write_text(output, text)
    else:
        click.echo(text, nl=False)


def emit_schemas(
    schemas: "Sequence[Schema]", format: str, output: Path | None, protoschemas: Path | None = None
) -> None:
    """EL is coloured in a terminal, and a page defines the protoschemas that it names."""
    from eschema.schema.protoschemas import load_protoschemas

    defined = list(load_protoschemas(protoschemas).values()) if format == "html" else []
    colour = output is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    emit(dumps(schemas, format, defined, colour), output)


def json_lines(records: Iterable[dict[str, Any]]) -> str:
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
