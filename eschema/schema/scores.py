"""Certainties, necessities and votes: the numbers that a schema attaches to its formulas."""

import math
from typing import NamedTuple

from eschema.logic.terms import Formula


class Certainty(NamedTuple):
    """`seen` of `total` stories, unreduced. A bare number such as 0.8 is 0.8 of 1."""

    seen: float = 1
    total: float = 1

    @classmethod
    def of(cls, formula: Formula) -> "Certainty | None":
        """Read `(/ 12 20)`, `12/20` or `0.6`. None for anything else."""
        match formula:
            case ("/", str(seen), str(total)):
                pass
            case str():
                seen, _, total = formula.partition("/")
            case _:
                return None
        try:
            numbers = float(seen), float(total or 1)
        except ValueError:
            return None
        if numbers[1] <= 0 or not all(map(math.isfinite, (*numbers, numbers[0] / numbers[1]))):
            return None
        return cls(*(int(number) if number.is_integer() else number for number in numbers))

    @property
    def value(self) -> float:
        return self.seen / self.total

    @property
    def formula(self) -> Formula:
        return (
            ("/", str(self.seen), str(self.total)) if isinstance(self.seen, int) or self.total != 1 else str(self.seen)
        )

    def __float__(self) -> float:
        return self.value

    def __str__(self) -> str:
        return f"{self.seen}/{self.total}" if self.total != 1 else f"{self.value:.0%}"


def score_label(id: str) -> str:
    """How a score refers to an entry: `!e2` stands for the formula of `?e2`."""
    return f"!{id[1:]}"


def score_parts(formula: Formula) -> tuple[str, Formula] | None:
    """The label and degree in `(!e2 certain-to-degree 0.6)`, in its curried form, or in Eta's `(!e2 0.6)`."""
    match formula:
        case (str(label), str(), degree) | (str(label), (str(), degree)) | (str(label), degree):
            return label, degree
    return None
