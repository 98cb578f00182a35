"""What ships in `corpora/`: prompts and word lists, and the stories and schemas that users ask for by name."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from eschema.files import StrPath, read_toml

BUNDLED = ("samples", "starter")


def corpus_file(name: str) -> Path:
    """A file or folder of `corpora/`."""
    return Path(str(files("eschema.corpora").joinpath(name)))


@cache
def prompts(name: str) -> dict[str, Any]:
    return read_toml(corpus_file(f"prompts/{name}.toml"))


@cache
def word_lists(name: str) -> dict[str, Any]:
    return read_toml(corpus_file(f"words/{name}.toml"))


def find_path(path: StrPath) -> Path:
    """The path itself, unless it does not exist and names `samples`, `starter` or a file in one of them."""
    path = Path(path)
    if path.parts and path.parts[0] in BUNDLED and not path.exists() and corpus_file(str(path)).exists():
        return corpus_file(str(path))
    return path
