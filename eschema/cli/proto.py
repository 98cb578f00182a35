"""`eschema proto`"""

import logging
from pathlib import Path
from typing import Any

import click

from eschema.cli.output import emit, json_lines, output_options
from eschema.cli.parser_options import parser_options, protoschemas_option

log = logging.getLogger(__name__)


@click.group()
def proto() -> None:
    """List protoschemas, write your own, and see which are missing."""


@proto.command("list")
@protoschemas_option
@output_options(("text", "json"))
def list_(protoschemas: Path | None, format: str, output: Path | None) -> None:
    """List the protoschemas, with the verbs that each answers to."""
    from eschema.schema.authoring import describe_protoschemas
    from eschema.schema.protoschemas import load_protoschemas

    records = describe_protoschemas(load_protoschemas(protoschemas))
    lines = (f"{row['name']:17} {'' if row['built_in'] else '(yours) '}{', '.join(row['verbs'])}\n" for row in records)
    emit(json_lines(records) if format == "json" else "".join(lines), output)


@proto.command()
@click.argument("verb")
@click.option(
    "--protoschemas",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The folder for VERB.el, made if need be.",
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write this file instead.")
def new(verb: str, folder: Path, output: Path | None) -> None:
    """Write a working protoschema for VERB to edit, and print its path. No file is ever overwritten."""
    from eschema.logic.terms import stem
    from eschema.schema.authoring import new_protoschema, protoschema_name

    path = output or folder / f"{stem(protoschema_name(verb))}.el"
    new_protoschema(verb, path)
    click.echo(path)
    log.info("Edit it, test it with `eschema check`, and use it with `--protoschemas %s`.", path.parent)


@proto.command()
@click.argument("file")
@click.option("--top", type=click.IntRange(min=0), default=20, help="How many verbs to list.")
@parser_options
@output_options(("text", "json"))
def coverage(file: str, top: int, format: str, output: Path | None, **options: Any) -> None:
    """Rank the verbs in FILE's stories that match no protoschema, with examples."""
    from eschema.parsing.analysis import Analyzer
    from eschema.parsing.coverage import measure_coverage
    from eschema.stories.readers import read_stories

    stories = list(read_stories(file))
    found = measure_coverage(Analyzer(**options).analyze_all(stories))
    emit(json_lines([found.record(top)]) if format == "json" else found.text(top), output)
