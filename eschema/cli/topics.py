"""`eschema topics`: what a set of stories is about."""

from pathlib import Path

import click

from eschema.cli.model_options import model_options
from eschema.cli.output import emit, json_lines, output_options
from eschema.models.language import LanguageModel
from eschema.stories.readers import read_stories
from eschema.stories.sampling import Sampling


@click.command()
@click.argument("stories")
@model_options
@output_options(["text", "json"])
def topics(stories: str, model: LanguageModel, sampling: Sampling, format: str, output: Path | None) -> None:
    """Find the topics of stories, merged and counted.

    STORIES is a story file, a folder of .txt files, - for standard input, or `samples`.
    The output is valid input for `mine --topics`.
    """
    from eschema.stories.topics import find_topics

    found = find_topics(read_stories(stories), model, sampling)
    if format == "json":
        emit(json_lines(topic.record for topic in found), output)
    else:
        emit("".join(f"{topic.text}\t{len(topic.stories)}\n" for topic in found), output)
