"""`eschema mine`: the whole chain, from a corpus or a list of topics to a library."""

import logging
from pathlib import Path
from typing import Any

import click

from eschema.cli.filter import filter_options
from eschema.cli.learn import merge_options
from eschema.cli.model_options import model_options
from eschema.models.language import LanguageModel
from eschema.stories.readers import scan_stories
from eschema.stories.sampling import Sampling
from eschema.stories.topic_list import read_topics
from eschema.stories.vocabulary import read_vocabulary, simplest_stories


@click.command()
@click.argument("corpus", required=False)
@click.option("--topics", "topic_list", metavar="FILE", help="Mine these topics, one a line, in place of a corpus's.")
@click.option(
    "-o", "--output", required=True, type=click.Path(file_okay=False, path_type=Path), help="The library's folder."
)
@click.option("--limit", type=click.IntRange(min=1), help="Only this many topics: the commonest, or a list's first.")
@click.option("-n", "count", default=20, help="How many stories for each topic.")
@click.option("--scheduler", metavar="ADDRESS", help="Spread the topics over this Dask cluster.")
@filter_options
@merge_options
@model_options
def mine(
    corpus: str | None,
    topic_list: str | None,
    output: Path,
    limit: int | None,
    count: int,
    scheduler: str | None,
    top: int,
    vocabulary: str | None,
    model: LanguageModel,
    sampling: Sampling,
    **learner: Any,
) -> None:
    """Learn a library of schemas, one for each topic.

    CORPUS is a story file, a folder of .txt files, - for standard input, or `samples`.
    Run the command again to continue after a stop. It never overwrites a file that you have edited.
    """
    if (corpus is None) == (topic_list is None):
        raise click.UsageError("give either a CORPUS or --topics FILE")
    from tqdm.contrib.logging import logging_redirect_tqdm

    from eschema.library.recipe import Recipe
    from eschema.mining import mine
    from eschema.stories.topics import Topic, find_topics

    recipe = Recipe(count, model, sampling, learner)
    output.mkdir(parents=True, exist_ok=True)  # if it cannot be, say so before the topics are sought
    with logging_redirect_tqdm([logging.getLogger("eschema")]):
        if corpus is None:
            topics = [Topic(text) for text in read_topics(str(topic_list))]
        else:
            topics = find_topics(
                simplest_stories(scan_stories(corpus), top, read_vocabulary(vocabulary)), model, sampling
            )
        failures = mine(topics[:limit], output, recipe, scheduler)
    if failures:
        raise click.ClickException(f"{len(failures)} of {len(topics[:limit])} topics failed; the rest are in {output}")
    click.echo(output / "index.html")
