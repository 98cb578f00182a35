"""More events around each event of a skeleton: its parts, and what comes before and after it."""

import logging
from collections import Counter
from typing import NamedTuple

from eschema.induction.graph import Event, EventGraph
from eschema.induction.inquiry import Inquiry, is_duplicate
from eschema.induction.screening import has_namesake, names_particulars, review_events
from eschema.models.language import Request
from eschema.shipped import prompts

log = logging.getLogger(__name__)


class Candidate(NamedTuple):
    event: Event
    relation: str  # `during`, `before` or `after`
    source: Event


def expand(inquiry: Inquiry, graph: EventGraph, skeleton: list[Event], most: int) -> None:
    """Add up to `most` events to each chapter.

    In each round every event is asked another of the six questions, so a chapter that fills early has some of each.
    """
    questions: list[tuple[str, str]] = prompts("induction")["expansion"]["questions"]
    added: Counter[Event | None] = Counter()
    refused: Counter[str] = Counter()
    for turn in range(len(questions)):
        asked = [
            (event, *questions[(number + turn) % len(questions)])
            for number, event in enumerate(skeleton)
            if added[event.chapter] < most
        ]
        candidates = _screened(inquiry, _candidates(inquiry, asked), graph, refused)
        for candidate in candidates:
            if added[candidate.event.chapter] < most:
                added[candidate.event.chapter] += 1
                _attach(candidate, graph)
    reasons = ", ".join(f"{count} {reason}" for reason, count in refused.most_common())
    log.info("Expansion added %d events%s", added.total(), f", and refused {reasons}" if reasons else "")


def _candidates(inquiry: Inquiry, asked: list[tuple[Event, str, str]]) -> list[Candidate]:
    prompt = prompts("induction")["expansion"]
    requests = [
        Request(
            examples=prompt["examples"],
            prompt=inquiry.passages.preface(event.text)
            + prompt["prompt"].format(topic=inquiry.topic, event=event.text),
            opening=question,
            seed=inquiry.seed(event.text, question),
            stop=tuple(prompt["stop"]),
            max_tokens=prompt["max_tokens"],
        )
        for event, question, _ in asked
    ]
    answers = inquiry.asker.complete(requests, "Expanding events")
    return [
        Candidate(Event(text, chapter=source.chapter), relation, source)
        for (source, _, relation), answer in zip(asked, answers, strict=True)
        for text in inquiry.events_in(answer)[:1]
    ]


def _screened(
    inquiry: Inquiry, candidates: list[Candidate], graph: EventGraph, refused: Counter[str]
) -> list[Candidate]:
    """The tests that need no model come first."""
    fresh: list[Candidate] = []
    for candidate in candidates:
        text, known = candidate.event.text, [*graph.events, *(each.event for each in fresh)]
        if is_duplicate(text, [event.text for event in known]):
            refused["duplicate"] += 1
        elif names_particulars(text, f"{inquiry.topic} {inquiry.heading(candidate.event.chapter)}"):
            refused["too specific"] += 1
        else:
            fresh.append(candidate)

    passed: list[Candidate] = []
    for candidate, objection in zip(fresh, review_events(inquiry, [each.event for each in fresh]), strict=True):
        if objection or has_namesake(candidate.event, [*graph.events, *(each.event for each in passed)]):
            refused[objection or "duplicate"] += 1
        else:
            passed.append(candidate)
    return passed


def _attach(candidate: Candidate, graph: EventGraph) -> None:
    """The question that found an event gives its first relation, which verification may revise."""
    event, relation, source = candidate
    event.whole = source if relation == "during" else source.whole
    graph.events.insert(graph.events.index(source) + (relation != "before"), event)
    if relation != "during":
        graph.before.append((event, source) if relation == "before" else (source, event))
