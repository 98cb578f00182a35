"""`eschema learn`"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from eschema.cli.model_options import model_options
from eschema.cli.output import emit_schemas, output_options
from eschema.cli.parser_options import parser_options
from eschema.render.formats import FORMATS

method_option = click.option(
    "--method",
    type=click.Choice(("default", "paper"), case_sensitive=False),
    default="default",
    help="How stories are merged. paper: the published rules.",
)
support_option = click.option(
    "--min-support",
    type=float,
    metavar="SHARE",
    help="The share of the stories that must tell a step.  [default: 0.25 or 0.4; for paper, a third]",
)
coreference_option = click.option(
    "--coref-threshold",
    type=float,
    metavar="SHARE",
    help="The share of the stories in which two arguments must be one individual to become one role.  [default: 0.25]",
)


def merge_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the keyword arguments of `Learner`."""
    return method_option(support_option(coreference_option(parser_options(command))))


@click.command()
@click.option("--topic", required=True, help='What the schema is about, such as "going to a store".')
@click.option("-n", default=20, help="How many stories to sample.")
@click.option("--stories", metavar="FILE", help="Learn from these stories, without a language model.")
@click.option("--verify", is_flag=True, help="Ask the language model about the order that the stories leave open.")
@output_options(FORMATS)
@merge_options
@model_options
def learn(topic: str, stories: str | None, format: str, output: Path | None, **options: Any) -> None:
    """Learn a schema from stories about a topic."""
    from eschema.learning import learn
    from eschema.stories.readers import read_stories

    schema = learn(topic, stories=None if stories is None else read_stories(stories), **options)
    emit_schemas([schema], format, output, options["protoschemas"])
