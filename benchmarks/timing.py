"""Timing a whole process."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ESCHEMA = [sys.executable, Path(__file__).with_name("without_torch.py"), "--quiet"]


class Run(NamedTuple):
    seconds: float
    gigabytes: float  # at its peak, which starts from this process's own
    output: str
    notes: str


def timed(*command: object, may_fail: bool = False) -> Run:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output, tempfile.TemporaryFile("w+") as notes:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=notes)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        notes.seek(0)
        if status and not may_fail:
            sys.exit(f"failed: {' '.join(map(str, command))[:300]}\n{notes.read()[-2000:]}")
        gigabytes = usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
        return Run(seconds, gigabytes, output.read(), notes.read())
