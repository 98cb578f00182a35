"""The options of every command that parses stories."""

from collections.abc import Callable
from pathlib import Path

import click

from eschema.models.syntax import DEFAULT_PIPELINE
from eschema.schema.story import Story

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


def stories_given(file: str | None, text: str | None) -> list[Story]:
    """The stories of a command that takes either FILE or `--text`."""
    from eschema.stories.readers import read_stories

    if file is not None and text is None:
        return list(read_stories(file))
    if file is not None or text is None:
        raise click.UsageError("give either a FILE of stories or --text, and not both")
    if not text.strip():
        raise click.UsageError("--text is empty; give a story, such as 'Mia bought a kite.'")
    return [Story("1", text.encode(errors="replace").decode())]  # an argument may hold bytes that are not text
