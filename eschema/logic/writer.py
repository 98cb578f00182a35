"""From formulas to text."""

import re

from eschema.logic.terms import Formula, Text

ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


def write_formula(formula: Formula) -> str:
    """A formula on one line, which `read_formula` reads back as the same formula."""
    if isinstance(formula, tuple):
        return f"({' '.join(map(write_formula, formula))})"
    if isinstance(formula, Text):
        return '"' + re.sub(r'["\\\x00-\x1f\x7f-\x9f]', _escaped, formula.value) + '"'
    return formula


def printable(text: str) -> str:
    """A text on one line, without the control characters that could end a comment or drive a terminal."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", " ", text).split())


def _escaped(character: re.Match[str]) -> str:
    return ESCAPES.get(character[0]) or f"\\u{ord(character[0]):04x}"
