"""Why a clause matched a protoschema, or what stopped it."""

from collections.abc import Mapping
from typing import Any

from eschema.logic.predication import Predication
from eschema.logic.writer import write_formula
from eschema.parsing.matching import Matcher
from eschema.parsing.patterns import Pattern
from eschema.parsing.unification import Fit, Misfit

Attempt = tuple[Pattern, Fit | Misfit]


def best_attempts(matcher: Matcher, clause: Predication, kinds: Mapping[str, str]) -> list[Attempt]:
    """Of each protoschema that knows the clause's verb, the phrasing that came nearest; the winner is first."""
    best: dict[str, Attempt] = {}
    for attempt in sorted(matcher.attempts(clause, kinds), key=_nearness, reverse=True):
        best.setdefault(attempt[0].schema.name, attempt)
    return list(best.values())


def attempt_record(attempt: Attempt) -> dict[str, Any]:
    pattern, outcome = attempt
    record: dict[str, Any] = {"protoschema": pattern.schema.name, "phrasing": write_formula(pattern.formula)}
    if isinstance(outcome, Misfit):
        return record | {"score": None, "stopped_by": outcome.reason}
    return record | {
        "score": outcome.score,
        "bindings": {variable: write_formula(term) for variable, term in outcome.bindings.items()},
        "reasons": [{"reason": reason, "points": round(points, 6)} for reason, points in outcome.reasons],
    }


def explanation_lines(attempts: list[Attempt]) -> list[str]:
    """The winner in full, and a line for each protoschema that lost or was stopped."""
    lines: list[str] = []
    for pattern, outcome in attempts:
        name, phrasing = pattern.schema.name, write_formula(pattern.formula)
        if isinstance(outcome, Misfit):
            lines.append(f"not {name}: {outcome.reason}, in {phrasing}")
        elif lines:
            lines.append(f"not {name}: it scores only {outcome.score:.2f}")
        else:
            lines.append(f"matches {name} with {outcome.score:.2f}, as {phrasing}")
            lines += [f"  {points:+.2f} {reason}" for reason, points in outcome.reasons]
    return lines or ["no protoschema has a phrasing with this predicate"]


def _nearness(attempt: Attempt) -> tuple[bool, float]:
    outcome = attempt[1]
    return (True, outcome.score) if isinstance(outcome, Fit) else (False, outcome.stage)
