"""Files from Hugging Face: fetched once, saying what and where, and never asked about again."""

import json
import logging
import os
from collections.abc import Sequence
from pathlib import Path

from eschema.errors import ModelError, first_line
from eschema.files import read_text

log = logging.getLogger(__name__)
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

OFFLINE_ADVICE = "Run `eschema setup` once with a network; later runs need none"
WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin", "pytorch_model.bin.index.json")


class MissingFileError(ModelError):
    """There is no such model, or it lacks a file."""


def fetch(repo: str, filenames: Sequence[str]) -> Path:
    """The folder that holds these files of a repository, which may itself be a folder on this machine.

    When they are all cached, nothing is contacted.
    """
    return _find(repo, filenames) or _download(repo, filenames)


def fetch_any(repo: str, choices: Sequence[Sequence[str]]) -> list[Path]:
    """The first of several sets of files that is cached, or else the first that the repository has."""
    for filenames in sorted(choices, key=lambda filenames: _find(repo, filenames) is None):
        try:
            folder = fetch(repo, filenames)
            return [folder / filename for filename in filenames]
        except MissingFileError:
            continue
    raise MissingFileError(f"{repo} has none of {', '.join(' with '.join(filenames) for filenames in choices)}")


def fetch_weights(repo: str) -> list[Path]:
    """The files that hold a model's weights."""
    (first,) = fetch_any(repo, [[filename] for filename in WEIGHTS])
    if first.suffix != ".json":
        return [first]
    return fetch_any(repo, [sorted(set(json.loads(read_text(first))["weight_map"].values()))])


def _find(repo: str, filenames: Sequence[str]) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    if Path(repo).is_dir():
        return Path(repo) if all(Path(repo, filename).is_file() for filename in filenames) else None
    paths = [try_to_load_from_cache(repo, filename) for filename in filenames]
    return _folder_of(str(paths[0]), filenames[0]) if all(isinstance(path, str) for path in paths) else None


def _download(repo: str, filenames: Sequence[str]) -> Path:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url, utils

    names = ", ".join(filenames)
    if Path(repo).is_dir():
        raise MissingFileError(f"the folder {repo} is not a model: it needs {names}")
    if not log.isEnabledFor(logging.INFO):
        utils.disable_progress_bars()
    try:
        size = sum(get_hf_file_metadata(hf_hub_url(repo, filename)).size or 0 for filename in filenames)
        amount = f"{size / 1e6:,.0f} MB" if size >= 1e6 else "under 1 MB"
        log.info("Fetching %s of %s (%s) into %s", names, repo, amount, constants.HF_HUB_CACHE)
        paths = [hf_hub_download(repo, filename) for filename in filenames]
    except Exception as error:  # the client's errors, and those of its HTTP library, share no base class
        if getattr(getattr(error, "response", None), "status_code", None) in (401, 403, 404):
            raise MissingFileError(
                f"Hugging Face has no model {repo} with {names}, or it is private. "
                "Check the name or path; for a gated model, log in with `hf auth login`"
            ) from error
        raise ModelError(f"cannot fetch {repo} ({first_line(error)}). {OFFLINE_ADVICE}") from error
    return _folder_of(paths[0], filenames[0])


def _folder_of(path: str, filename: str) -> Path:
    return Path(path).parents[filename.count("/")]
