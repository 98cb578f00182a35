"""An inference as JSON or as a page of text."""

from typing import Any

from eschema.inference.results import Inference, Inferred, Instance
from eschema.logic.writer import printable, write_formula
from eschema.schema.english import capitalized

HEADINGS = {"goal": "Why", "precond": "Beforehand", "step": "Unsaid", "postcond": "Now"}
UPCOMING = {"step": "Likely next", "postcond": "In the end"}
WIDEST_ENGLISH = 60


def as_record(inference: Inference) -> dict[str, Any]:
    """Each match's `inferred` comes most certain first."""
    return {"id": inference.story.id, "matches": list(map(_match_record, inference.matches))}


def as_text(inference: Inference) -> str:
    lines = [printable(f"Story {inference.story.id}: {inference.story.text}")]
    for match in inference.matches:
        lines += ["", *_match_lines(match)]
    return "\n".join(lines if inference.matches else [*lines, "  no match"]) + "\n"


def _match_record(match: Instance) -> dict[str, Any]:
    return {
        "topic": match.topic,
        "name": match.schema.name,
        "score": match.score,
        "bindings": {role: write_formula(term) for role, term in match.bindings.items()},
        "unfilled": {role: write_formula(term) for role, term in match.unfilled.items()},
        "observed": [
            {"step": each.step, "formula": write_formula(each.formula), "start": each.span.start, "end": each.span.end}
            for each in match.observed
        ],
        "denied": list(match.denied),
        "inferred": list(map(_inferred_record, sorted(match.inferred, key=lambda each: -each.certainty))),
    }


def _inferred_record(inferred: Inferred) -> dict[str, Any]:
    return {
        "kind": inferred.kind,
        "id": inferred.id,
        "formula": write_formula(inferred.formula),
        "text": inferred.text,
        "certainty": inferred.certainty,
        "upcoming": inferred.upcoming,
    }


def _match_lines(match: Instance) -> list[str]:
    sections: dict[str, list[tuple[str, str, str]]] = {"Told": [], **{name: [] for name in HEADINGS.values()}}
    sections["Told"] = [("", each.text, write_formula(each.formula)) for each in match.observed]
    for each in match.inferred:
        heading = (UPCOMING if each.upcoming else HEADINGS)[each.kind]
        sections.setdefault(heading, []).append((f"{each.certainty:.0%}", each.text, write_formula(each.formula)))
    width = min(WIDEST_ENGLISH, max((len(text) for rows in sections.values() for _, text, _ in rows), default=0)) + 1

    lines = [f"  {match.topic} ({match.score:.0%})"]
    if match.bindings:
        lines.append("    " + ", ".join(f"{role} = {write_formula(term)}" for role, term in match.bindings.items()))
    for heading, rows in sections.items():
        lines += [f"    {heading}"] if rows else []
        lines += [f"      {share:>4}  {capitalized(text) + '.':{width}}  {logic}" for share, text, logic in rows]
    return lines
