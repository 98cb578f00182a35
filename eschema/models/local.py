"""A model on this machine: which engine runs it, decided and loaded only when it is first asked for something."""

import hashlib
import json
import re
from collections import deque
from collections.abc import Generator, Sequence
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from eschema.errors import ModelError, UsageError, first_line
from eschema.files import cache_folder, cached_folder
from eschema.models.language import ENGINES, Completion, Request, Settings

if TYPE_CHECKING:
    from eschema.models.engine import Engine
    from eschema.models.torch_model import TorchModel

ENGINE_VERSION = 1  # raise it when a change to the conversion or the sampler changes what a seed gives


class LocalModel:
    def __init__(self, name: str, engine: str = "auto") -> None:
        if engine not in ENGINES:
            raise UsageError(f"unknown engine {engine!r}; choose from {', '.join(ENGINES)}")
        self._path, self._engine = Path(name).expanduser(), engine
        self._source = str(self._path.absolute()) if name and self._path.exists() else name
        if engine == "transformers" and self._path.is_file():
            raise UsageError("a GGUF file runs on the embedded engine; give transformers a model's name or folder")
        self.name = self._path.resolve().name if name and self._path.exists() else name

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return LocalModel, (self._source, self._engine)  # another process loads the weights for itself

    @cached_property
    def identity(self) -> str:
        return f"{self._fingerprint}-{'transformers' if self._engine == 'transformers' else 'auto'}"

    def sample(self, requests: deque[Request], settings: Settings) -> Generator[Completion, None, None]:
        return self._loaded.sample(requests, settings)

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return self._loaded.score(prompt, continuations)

    @cached_property
    def _fingerprint(self) -> str:
        """A folder's name for this model. Files on disk count as another model once they have changed."""
        if self._source and self._path.exists():
            paths = sorted(self._path.iterdir()) if self._path.is_dir() else [self._path]
            facts = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in paths]
        elif re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", self._source) and self._path.suffix.lower() != ".gguf":
            facts = []
        else:
            raise ModelError(f"the model {self._source!r} is not a file, a folder or a name on Hugging Face")
        digest = hashlib.sha256(json.dumps([self.name, facts, ENGINE_VERSION]).encode()).hexdigest()
        return f"{re.sub(r'[^A-Za-z0-9.]+', '-', self.name)[-60:]}-{digest[:8]}"

    @cached_property
    def _loaded(self) -> "Engine | TorchModel":
        if self._engine != "transformers" and (folder := self.converted()):
            from eschema.models.engine import Engine

            return Engine(folder)
        if not find_spec("torch"):
            raise ModelError(f"{self._source} runs through transformers, which needs torch: run `pip install torch`")
        from eschema.models.torch_model import TorchModel

        return TorchModel(self._source)

    def converted(self) -> Path | None:
        """The model in the embedded engine's form, or None if it should be left to transformers."""
        name = f"models/{self._fingerprint}"
        if (cache_folder() / name).is_dir():
            return cache_folder() / name
        from safetensors import SafetensorError

        from eschema.models.checkpoint import UnsupportedModelError, open_safetensors
        from eschema.models.conversion import convert
        from eschema.models.gguf_file import open_gguf

        try:
            checkpoint = open_gguf(self._path) if self._path.is_file() else open_safetensors(self._source)
            return cached_folder(name, lambda folder: convert(checkpoint, folder))
        except UnsupportedModelError:
            if self._engine == "embedded" or self._path.is_file():
                raise
            return None
        except (ValueError, LookupError, SafetensorError) as error:
            raise ModelError(f"{self._source} is damaged, or is not a language model ({first_line(error)})") from error
