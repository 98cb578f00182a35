"""The stories and the schema library that ship with eschema, found by name."""

from importlib.resources import files
from pathlib import Path

from eschema.files import StrPath

BUNDLED = ("samples", "starter")


def corpus_file(name: str) -> Path:
    """A file or folder of `corpora/`."""
    return Path(str(files("eschema.corpora").joinpath(name)))


def find_path(path: StrPath) -> Path:
    """The path itself, unless it does not exist and names `samples`, `starter` or a file in one of them."""
    path = Path(path)
    if path.parts and path.parts[0] in BUNDLED and not path.exists() and corpus_file(str(path)).exists():
        return corpus_file(str(path))
    return path
