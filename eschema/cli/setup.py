"""`eschema setup`"""

import click

from eschema.cli.parser_options import spacy_option
from eschema.models.language import DEFAULT_MODEL


@click.command()
@click.option("--model", default=DEFAULT_MODEL, help="A name on Hugging Face, a model's folder, or a GGUF file.")
@spacy_option
def setup(model: str, pipeline: str) -> None:
    """Fetch and prepare the models now, so that later runs need no network."""
    from eschema.learning import setup

    setup(model, pipeline)
