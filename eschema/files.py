"""Reading users' text files, and writing so that nothing half-made is ever in use."""

import os
import shutil
import tempfile
import tomllib
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from eschema.errors import EschemaError, InputError, ModelError, Place, first_line

StrPath = str | os.PathLike[str]
LARGEST_FILE = 256 * 2**20


def read_text(path: StrPath, largest: int = LARGEST_FILE) -> str:
    """The text of a UTF-8 file, without its byte-order mark and with `\\n` line ends."""
    path = Path(path)
    try:
        if path.stat().st_size > largest:
            raise InputError(f"the file is larger than the limit of {largest // 2**20} MB", Place(str(path)))
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("the file is not UTF-8 text; save it as UTF-8", Place(str(path), line)) from None
    except OSError as error:
        raise InputError(error.strerror or str(error), Place(str(path))) from None


def read_toml(path: StrPath) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"the file is not valid TOML: {error}", Place(str(path))) from None


def write_text(path: StrPath, text: str) -> None:
    """Replace a file's text in one step, keeping its permissions and any link to it."""
    with _draft_for(Path(path)) as draft:
        (draft or Path(path)).write_text(text, encoding="utf-8", newline="\n")
        if draft:
            if Path(path).exists():
                shutil.copymode(path, draft)
            draft.replace(Path(path).resolve())


def check_writable(path: StrPath) -> None:
    """Raise now what `write_text` would raise later, where the folder refuses a file."""
    with _draft_for(Path(path)) as draft:
        if draft:
            draft.touch()


@contextmanager
def _draft_for(path: Path) -> Iterator[Path | None]:
    """A name beside the file that is not left behind; None for a pipe or a device, which cannot be replaced."""
    is_special = path.exists() and not path.is_file()
    draft = None if is_special else path.resolve().with_name(f".{uuid.uuid4().hex}.draft")
    try:
        yield draft
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", Place(str(path))) from None
    finally:
        if draft and draft.exists():
            draft.unlink()


def cache_folder() -> Path:
    """Where models and samples are kept: `$ESCHEMA_CACHE`, or the user's cache folder."""
    import platformdirs

    return Path(os.environ.get("ESCHEMA_CACHE") or platformdirs.user_cache_dir("eschema"))


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder `name`, made by `fill(empty_folder)` on first use.

    It appears only when it is whole, and of two processes that want it at once, one waits for the other.
    """
    from filelock import FileLock

    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            for abandoned in folder.parent.glob(f"{folder.name}.draft-*"):
                shutil.rmtree(abandoned)
            with tempfile.TemporaryDirectory(prefix=f"{folder.name}.draft-", dir=folder.parent) as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    return folder


@contextmanager
def reading_cache(folder: Path) -> Iterator[None]:
    """Turns a library's failure to read a cached folder into advice."""
    try:
        yield
    except (EschemaError, MemoryError):
        raise
    except Exception as error:  # the libraries' errors share no narrower base class
        raise ModelError(f"cannot load {folder} ({first_line(error)}); delete it, and it will be made again") from error
