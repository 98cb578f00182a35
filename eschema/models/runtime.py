"""The one place that imports ONNX Runtime, so that it is always configured to send nothing."""

import os
from pathlib import Path
from typing import Any

# Read once, as the library loads. Without it, the runtime writes a device id in the home folder and reports usage.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()  # Windows reports by another route
onnxruntime.set_default_logger_severity(3)


def open_session(model: Path, threads: int = 0) -> Any:
    """A CPU session for an ONNX file. With `threads` at 0, it has `$OMP_NUM_THREADS`, or one for each physical core."""
    options = onnxruntime.SessionOptions()
    limit = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = threads or (int(limit) if limit.isdecimal() else 0)
    options.log_severity_level = 4  # failures come back as exceptions
    options.add_session_config_entry("session.prepack.enable_parallel", "1")
    # Idle threads soon sleep, and leave the cores to whatever else is at work.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.add_session_config_entry("session.intra_op.spin_duration_us", "300")
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
