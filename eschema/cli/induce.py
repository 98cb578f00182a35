"""`eschema induce`"""

from pathlib import Path
from typing import Any

import click

from eschema.cli.model_options import model_options
from eschema.cli.output import emit_schemas, output_options
from eschema.cli.parser_options import parser_options
from eschema.render.formats import FORMATS


@click.command()
@click.option("--topic", required=True, help='The scenario, such as "a flood" or "making tea".')
@click.option(
    "--chapters",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The top events, in order: one `Name: description` a line, or JSON.",
)
@click.option(
    "--documents",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Text files about the topic. Each question carries the passages nearest to it.",
)
@click.option("--given", multiple=True, metavar="EVENT", help="A first event of an everyday activity. Repeatable.")
@click.option(
    "--samples", type=int, help="How many lists of events are merged into a skeleton.  [default: 3; with --given, 8]"
)
@click.option("--expand", default=2, help="The most events that expansion adds to a chapter. 0 skips it.")
@click.option(
    "--verify/--no-verify", default=None, help="Check the order of events.  [default: verify, unless --given]"
)
@output_options(FORMATS)
@parser_options
@model_options
def induce(topic: str, format: str, output: Path | None, **options: Any) -> None:
    """Build a schema by asking a language model about events."""
    from eschema.inducing import induce

    schema = induce(topic, **options)
    emit_schemas([schema], format, output, options["protoschemas"])
