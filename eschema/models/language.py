"""The contract that every language model keeps, and the choice of one by name. Importing this loads no runtime."""

import math
from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Protocol

from eschema.errors import UsageError
from eschema.files import StrPath

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
ENGINES = ("auto", "embedded", "transformers")


@dataclass(frozen=True)
class Settings:
    """How each token is drawn. The penalty falls on the tokens that the model wrote, never on the prompt's."""

    temperature: float = 0.6
    repetition_penalty: float = 1.0
    top_p: float = 0.9

    def __post_init__(self) -> None:
        if not 0 <= self.temperature < math.inf:
            raise UsageError(f"the temperature must be 0 or more, not {self.temperature}")
        if not 1 <= self.repetition_penalty < math.inf:
            raise UsageError(
                f"the repetition penalty must be 1 or more, not {self.repetition_penalty}: it divides the scores of "
                "words already used, so under 1 it rewards repeating them. Use 1 for no penalty, or 1.1 for a mild one"
            )
        if not 0 < self.top_p <= 1:
            raise UsageError(f"top-p must be above 0 and at most 1, not {self.top_p}")


@dataclass(frozen=True)
class Request:
    """One text to continue: `examples + prompt + opening`. The parts say what a model need compute only once."""

    prompt: str  # shared by a few neighbouring requests
    examples: str = ""  # shared by many requests, and from one run to the next
    opening: str = ""  # this request's own few words
    seed: int = 0
    stop: tuple[str, ...] = ()
    max_tokens: int = 128

    @property
    def text(self) -> str:
        return self.examples + self.prompt + self.opening


@dataclass(frozen=True)
class Completion:
    request: Request
    text: str  # what follows the request's text, without the stop string
    cut_off: bool = False  # it ran into `max_tokens`
    tokens: int = 0  # how many the model wrote; 0 when unknown


class LanguageModel(Protocol):
    @property
    def name(self) -> str:
        """The name that a schema records."""

    @property
    def identity(self) -> str:
        """A key for cached samples, found without loading the model: it differs whenever its output may."""

    def sample(self, requests: deque[Request], settings: Settings) -> Generator[Completion, None, None]:
        """Take requests from the left as there is room, and yield each completion as it finishes, in any order.

        The caller may append requests between completions. It ends when none is waiting or running.
        """

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        """The natural logarithm of each continuation's probability after the prompt."""


def cut_at_stop(text: str, stop: Sequence[str]) -> str | None:
    """The text before its first stop string, or None if it holds none."""
    found = [text.index(string) for string in stop if string in text]
    return text[: min(found)] if found else None


def load_model(name: StrPath = DEFAULT_MODEL, server: str | None = None, engine: str = "auto") -> LanguageModel:
    """A model by its name on Hugging Face, its folder or its GGUF file; or the model of that name on a server.

    Nothing is fetched or loaded until the model is first asked for something.
    """
    if server:
        from eschema.models.server import ServerModel

        return ServerModel(server, str(name))
    from eschema.models.local import LocalModel

    return LocalModel(str(name), engine)
