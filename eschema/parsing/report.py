"""A story's analysis as Episodic Logic, JSON or English."""

import json
from dataclasses import replace
from typing import Any

from eschema.errors import UsageError
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, stem, suffix
from eschema.logic.writer import printable, write_formula
from eschema.parsing.analysis import Analysis
from eschema.parsing.explanation import Attempt, attempt_record, best_attempts, explanation_lines
from eschema.parsing.matching import Match, Matcher
from eschema.parsing.parse import Clause, Parse, Status
from eschema.schema.english import capitalized
from eschema.schema.gloss import Glosser
from eschema.schema.naming import noun_words

CONDITIONS = (("goals", "goal"), ("preconds", "before"), ("postconds", "after"))


def report(analysis: Analysis, format: str = "el", explain_with: Matcher | None = None) -> str:
    """What `eschema parse` prints for one story in the format `el`, `json` (one line) or `text`."""
    if format == "json":
        return json.dumps(as_record(analysis, explain_with), ensure_ascii=False) + "\n"
    if format not in ("el", "text"):
        raise UsageError(f"unknown format {format!r}; choose from el, json, text")
    return (as_logic if format == "el" else as_english)(analysis, explain_with)


def as_record(analysis: Analysis, explain_with: Matcher | None = None) -> dict[str, Any]:
    """The story, its formulas and its events, where "Ana and Raj left" is two with one id.

    Given the matcher, each event also has its `explanation`.
    """
    parse, matches = analysis
    attempts = _attempts(parse, explain_with)
    events = []
    for event in parse.events:
        explained = {"explanation": list(map(attempt_record, attempts[event.id]))} if attempts else {}
        events += [_event_record(event, one, matches.get(event.id)) | explained for one in parse.distributed(event)]
    return {
        "id": parse.story.id,
        "text": parse.story.text,
        "formulas": list(map(write_formula, parse.formulas)),
        "events": events,
        "skipped": [{"start": span.start, "end": span.end, "reason": reason} for span, reason in parse.skipped],
    }


def as_logic(analysis: Analysis, explain_with: Matcher | None = None) -> str:
    """The story's formulas, one a line, and then its matches as comments."""
    parse, matches = analysis
    attempts = _attempts(parse, explain_with)
    lines = [f"; {printable(f'{parse.story.id}: {parse.story.text}')}", *map(write_formula, parse.formulas)]
    for clause in parse.clauses:
        if clause.id in attempts:
            lines.append(f"; {clause.id} {write_formula(clause.predication.formula)}")
            lines += [f";   {line}" for line in explanation_lines(attempts[clause.id])]
        elif clause.status is Status.HAPPENED and (match := matches.get(clause.id)):
            lines.append(f"; {clause.id} matches {match.name}: {write_formula(match.canonical.formula)}")
    lines += [f"; {line}" for line in _skipped(parse)]
    return "\n".join(lines) + "\n"


def as_english(analysis: Analysis, explain_with: Matcher | None = None) -> str:
    """Each clause in order of time, and for an event, the goals and conditions that its protoschema brings."""
    parse, matches = analysis
    attempts = _attempts(parse, explain_with)
    glosser = Glosser(names=names_of(parse))
    lines = [printable(f"Story {parse.story.id}: {parse.story.text}")]
    for number, clause in enumerate(parse.clauses, 1):
        match = matches.get(clause.id) if clause.status is Status.HAPPENED else None
        sentence = capitalized(glosser.sentence(clause.predication.formula))
        lines.append(f"{number:3}. {sentence}. [{match.name if match else _label(clause)}]")
        lines += [f"       {line}" for line in (_conditions(match, glosser) if match else [])]
        lines += [f"       {line}" for line in (explanation_lines(attempts[clause.id]) if attempts else [])]
    lines += [f"     {line}" for line in _skipped(parse)]
    return "\n".join(lines) + "\n"


def names_of(parse: Parse) -> dict[str, str]:
    """What a gloss calls a story's plural individuals and its groups; the rest it can name by their terms."""
    plain = Glosser()
    names = {
        term: f"the {noun_words(('plur', individual.noun))}"
        for term, individual in parse.individuals.items()
        if individual.is_plural and individual.noun and suffix(term) == "sk"
    }
    groups = {term: individual.members for term, individual in parse.individuals.items() if individual.members}
    return names | {
        term: " and ".join(names.get(member) or plain.name(member) for member in members)
        for term, members in groups.items()
    }


def verb_of(clause: Clause) -> str:
    """The verb without its suffix: `pick_up`."""
    return stem(write_formula(clause.predication.predicate))


def _event_record(event: Clause, predication: Predication, match: Match | None) -> dict[str, Any]:
    slots = predication.slots
    if match:
        members = {term: slots.get(slot, term) for slot, term in event.predication.slots.items()}
        match = replace(match, bindings={name: members.get(term, term) for name, term in match.bindings.items()})
    return {
        "id": event.id,
        "verb": verb_of(event),
        "subject": _written(slots.get("subject")),
        "object": _written(slots.get("object")),
        "formula": write_formula(predication.formula),
        "protoschema": match.name if match else None,
        "canonical": write_formula(match.canonical.formula) if match else None,
        "bindings": {name: write_formula(term) for name, term in match.bindings.items()} if match else {},
        "start": event.span.start,
        "end": event.span.end,
    }


def _written(term: Formula | None) -> str | None:
    return None if term is None else write_formula(term)


def _attempts(parse: Parse, matcher: Matcher | None) -> dict[str, list[Attempt]]:
    if matcher is None:
        return {}
    kinds = matcher.types.kinds_of(parse.individuals)
    return {clause.id: best_attempts(matcher, clause.predication, kinds) for clause in parse.clauses}


def _label(clause: Clause) -> str:
    return "no protoschema" if clause.status is Status.HAPPENED else clause.status.value


def _conditions(match: Match, glosser: Glosser) -> list[str]:
    instance = match.instantiate("1")
    return [
        f"{label}: {glosser.sentence(entry.formula)}"
        for section, label in CONDITIONS
        for entry in getattr(instance, section)
    ]


def _skipped(parse: Parse) -> list[str]:
    return [printable(f'skipped "{parse.story.text[span.start : span.end]}": {why}') for span, why in parse.skipped]
