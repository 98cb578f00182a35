"""The options of every command that parses stories."""

from collections.abc import Callable
from pathlib import Path

import click

from eschema.models.syntax import DEFAULT_PIPELINE

protoschemas_option = click.option(
    "--protoschemas",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of protoschemas that add to the built-in ones, or replace those of the same name.",
)
vectors_option = click.option(
    "--vectors",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Word vectors in word2vec or GloVe format.  [default: the spaCy pipeline's]",
)
spacy_option = click.option(
    "--spacy", "pipeline", default=DEFAULT_PIPELINE, metavar="NAME", help="The spaCy pipeline, by name or folder."
)


def parser_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `pipeline`, `protoschemas` and `vectors`, the arguments of `Analyzer`."""
    return protoschemas_option(vectors_option(spacy_option(command)))
