"""Files from Hugging Face: fetched once, saying what and where, and never asked about again."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from eschema.errors import ModelError

log = logging.getLogger(__name__)
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


def fetch(repo: str, filenames: Sequence[str]) -> Path:
    """The folder that holds these files of a repository. When they are all cached, nothing is contacted."""
    return find_cached(repo, filenames) or _download(repo, filenames)


def find_cached(repo: str, filenames: Sequence[str]) -> Path | None:
    """The folder in Hugging Face's cache that holds all these files, if there is one."""
    from huggingface_hub import try_to_load_from_cache

    paths = [try_to_load_from_cache(repo, filename) for filename in filenames]
    if not all(isinstance(path, str) for path in paths):
        return None
    return Path(str(paths[0]).removesuffix(str(Path(filenames[0]))))


def _download(repo: str, filenames: Sequence[str]) -> Path:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url, utils

    if not log.isEnabledFor(logging.INFO):
        utils.disable_progress_bars()
    try:
        size = sum(get_hf_file_metadata(hf_hub_url(repo, filename)).size or 0 for filename in filenames)
        amount = f"{size / 1e6:,.0f} MB" if size >= 1e6 else "under 1 MB"
        log.info("Fetching %s of %s (%s) into %s", ", ".join(filenames), repo, amount, constants.HF_HUB_CACHE)
        paths = [hf_hub_download(repo, filename) for filename in filenames]
    except Exception as error:  # the client's errors, and those of its HTTP libraries, share no base class
        raise fetch_error(repo, error) from error
    return Path(str(paths[0]).removesuffix(str(Path(filenames[0]))))


def fetch_error(repo: str, error: Exception) -> ModelError:
    """What to tell the user when a download has failed."""
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (401, 403, 404):
        return ModelError(
            f"Hugging Face has no model {repo} with the files needed, or it is private (HTTP {status}). "
            "Check the name; for a gated model, log in with `hf auth login`"
        )
    cause = str(error).strip().partition("\n")[0] or type(error).__name__
    return ModelError(f"cannot fetch {repo}: {cause}. Run `eschema setup` once with a network; later runs need none")
