"""`eschema stories`: sample stories, and learn nothing from them."""

from pathlib import Path

import click

from eschema.cli.model_options import model_options
from eschema.cli.output import emit, json_lines, output_options
from eschema.models.language import LanguageModel
from eschema.stories.readers import stories_as_text
from eschema.stories.sampling import Sampling, sample_stories


@click.command()
@click.option("--topic", required=True, help='What the stories are about, such as "going to a store".')
@click.option("-n", "count", default=20, help="How many stories.")
@model_options
@output_options(["text", "json"])
def stories(topic: str, count: int, model: LanguageModel, sampling: Sampling, output: Path | None, format: str) -> None:
    """Sample stories about a topic. The output is valid input for `learn --stories`."""
    sampled = sample_stories(topic, count, model, sampling)
    if format == "json":
        emit(json_lines({"id": story.id, "text": story.text} for story in sampled), output)
    else:
        emit(stories_as_text(sampled), output)
