"""A JSON text as a value of a declared type, with its faults named and placed."""

import json
from typing import Any

import msgspec

from eschema.errors import InputError, Place


def decode(text: str, type: Any, file: str, kind: str) -> Any:
    """`json` reads it first, since only its errors have a line and a column. `kind` is what the file should hold."""
    try:
        return msgspec.json.decode(msgspec.json.encode(json.loads(text)), type=type, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON: {error.msg.lower()}", Place(file, error.lineno, error.colno)) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"cannot read this as {kind}: {error}", Place(file)) from None
