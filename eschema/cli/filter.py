"""`eschema filter`"""

from collections.abc import Callable
from pathlib import Path

import click

from eschema.cli.output import emit, json_lines, output_options
from eschema.stories.readers import scan_stories, stories_as_text
from eschema.stories.vocabulary import DEFAULT_TOP, known_share, read_vocabulary, simplest_stories


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `top` and `vocabulary`."""
    top = click.option("--top", type=click.IntRange(min=1), default=DEFAULT_TOP, help="How many stories to keep.")
    vocabulary = click.option(
        "--vocabulary", metavar="FILE", help="A word list, or any text.  [default: McGuffey's readers]"
    )
    return top(vocabulary(command))


@click.command()
@click.argument("corpus")
@filter_options
@output_options(["text", "json"])
def filter(corpus: str, top: int, vocabulary: str | None, format: str, output: Path | None) -> None:
    """Keep the simplest stories of a corpus.

    CORPUS is a story file, a folder of .txt files, - for standard input, or `samples`.
    Stories rank by the share of their words that are in the vocabulary.
    """
    known = read_vocabulary(vocabulary)
    kept = simplest_stories(scan_stories(corpus), top, known)
    records = (
        {"id": story.id, "text": story.text, "share": round(known_share(story.text, known), 4)} for story in kept
    )
    emit(json_lines(records) if format == "json" else stories_as_text(kept), output)
