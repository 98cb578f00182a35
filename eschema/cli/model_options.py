"""The options of every command that runs a language model."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from eschema.models.language import DEFAULT_MODEL, ENGINES, Settings, load_model
from eschema.stories.sampling import Sampling

OPTIONS = (
    click.option("--model", default=DEFAULT_MODEL, help="A name on Hugging Face, a model's folder, or a GGUF file."),
    click.option("--server", metavar="URL", help="Use the model on this OpenAI-compatible server."),
    click.option(
        "--engine",
        type=click.Choice(ENGINES, case_sensitive=False),
        default="auto",
        help="What runs a local model. auto: the embedded engine for Llama models, else transformers.",
    ),
    click.option("--seed", default=0, help="The same seed gives the same stories."),
    click.option("--temperature", default=Settings.temperature, help="Higher gives more varied stories."),
    click.option(
        "--repetition-penalty",
        default=Settings.repetition_penalty,
        help="Above 1, discourages the words that a story has already used.",
    ),
    click.option(
        "--blocked-words",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Words and phrases that no story may hold, one a line, in place of the built-in list.",
    ),
    click.option("--no-cache", is_flag=True, help="Neither read nor keep cached samples."),
)


def model_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `model`, a `LanguageModel` that loads on first use, and `sampling`, a `Sampling`."""

    @functools.wraps(command)
    def with_model(
        *,
        model: str,
        server: str | None,
        engine: str,
        seed: int,
        temperature: float,
        repetition_penalty: float,
        blocked_words: Path | None,
        no_cache: bool,
        **others: Any,
    ) -> None:
        sampling = Sampling(seed, Settings(temperature, repetition_penalty), blocked_words, cache=not no_cache)
        command(model=load_model(model, server, engine), sampling=sampling, **others)

    return functools.reduce(lambda decorated, option: option(decorated), reversed(OPTIONS), with_model)
