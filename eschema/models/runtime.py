"""The one place that imports ONNX Runtime, so that it is always configured to send nothing."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

# Read once, as the library loads. Without it, the runtime writes a device id in the home folder and reports usage.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()  # Windows reports by another route
onnxruntime.set_default_logger_severity(3)


def open_session(model: Path, threads: int = 0, config: Mapping[str, str] | None = None) -> Any:
    """A CPU session for an ONNX file. With `threads` at 0, the runtime takes one for each physical core."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4  # failures come back as exceptions
    # Idle threads sleep between runs, and leave the cores to whatever else is at work.
    for key, value in {"session.force_spinning_stop": "1", **(config or {})}.items():
        options.add_session_config_entry(key, value)
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
