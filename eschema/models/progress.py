"""Progress bars that show only where notes do."""

import logging
from typing import Any


def progress_bar(log: logging.Logger, description: str, total: int, unit: str) -> Any:
    """A bar on standard error, if that is a terminal and the logger is enabled for notes."""
    from tqdm import tqdm

    hidden = None if log.isEnabledFor(logging.INFO) else True
    return tqdm(desc=description, total=total, unit=unit, disable=hidden, leave=False)
