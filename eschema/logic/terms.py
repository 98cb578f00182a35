"""Formulas as immutable values: an atom is a `str`, a quoted string a `Text`, and a list a `tuple`."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Text:
    """A quoted string. Unlike an atom, it keeps its case and may hold any character."""

    value: str


Formula: TypeAlias = str | Text | tuple["Formula", ...]
Bindings: TypeAlias = Mapping[str, Formula]


def is_variable(formula: Formula | None) -> bool:
    return isinstance(formula, str) and formula.startswith("?") and len(formula) > 1


def suffix(formula: Formula | None) -> str:
    """An atom's kind: "v" for `peel.v`, and "" for anything without one."""
    return formula.rpartition(".")[2] if isinstance(formula, str) and "." in formula else ""


def stem(atom: str) -> str:
    """An atom without its kind: "switch_off" for `switch_off.v`."""
    return atom.rpartition(".")[0] or atom


def symbol(words: str, kind: str = "") -> str:
    """Any text as a plain atom: `symbol("Ice cream", "n")` is `ice_cream.n`."""
    letters = re.sub(r"['’]", "", unicodedata.normalize("NFKC", words).lower())
    name = "_".join(re.findall(r"[^\W_]+", letters)) or "thing"
    return f"{name}.{kind}" if kind else name


def atoms(formula: Formula) -> Iterator[str]:
    """Every atom, left to right."""
    if isinstance(formula, tuple):
        for part in formula:
            yield from atoms(part)
    elif isinstance(formula, str):
        yield formula


def variables(formula: Formula) -> list[str]:
    """The distinct variables, in order of first use."""
    return list(dict.fromkeys(filter(is_variable, atoms(formula))))


def substitute(formula: Formula, bindings: Bindings) -> Formula:
    """Replace atoms by their bindings, all at once, so that a renaming cannot capture."""
    if isinstance(formula, tuple):
        return tuple(substitute(part, bindings) for part in formula)
    return bindings.get(formula, formula) if isinstance(formula, str) else formula
