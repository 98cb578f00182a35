"""Short names for events, and the three tests that a candidate must pass to join a chapter."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from eschema.induction.graph import Event
from eschema.induction.inquiry import Inquiry
from eschema.models.language import Request
from eschema.shipped import prompts
from eschema.stories.asking import GREEDY

FEWEST_EDITS = 3  # between the names of two events
LONGEST_NAME = 5  # words


def name_events(inquiry: Inquiry, events: Sequence[Event]) -> None:
    answers = inquiry.asker.complete([_request(inquiry, event, "\n") for event in events], "Naming events", GREEDY)
    names = [_name_in(answer, inquiry) for answer in answers]
    for event, name in zip(events, names, strict=True):
        event.label = name if names.count(name) == 1 else ""  # a name that two events share tells nothing


def review_events(inquiry: Inquiry, events: Sequence[Event]) -> list[str | None]:
    """Name each event, and give the model's objection to it, if it has one."""
    answers = inquiry.asker.complete([_request(inquiry, event, "\n\n") for event in events], "Testing events", GREEDY)
    objections = prompts("induction")["review"]["objections"]
    for event, answer in zip(events, answers, strict=True):
        event.label = _name_in(answer, inquiry)
    return [next((why for why, words in objections.items() if words in answer.casefold()), None) for answer in answers]


def names_particulars(text: str, context: str) -> bool:
    """Whether it holds a number or a capitalised name that the context does not. Small models overlook them."""
    particulars = re.findall(r"\d+|(?<=[\w,] )[A-Z][a-z]+", text)
    return any(word.casefold() not in context.casefold() for word in particulars)


def has_namesake(event: Event, others: Sequence[Event]) -> bool:
    names = (other.label.casefold() for other in others if other.label and event.label)
    return any(Levenshtein.distance(event.label.casefold(), name) < FEWEST_EDITS for name in names)


def _request(inquiry: Inquiry, event: Event, stop: str) -> Request:
    prompt = prompts("induction")["review"]
    return Request(
        examples=prompt["examples"],
        prompt=prompt["prompt"].format(chapter=inquiry.heading(event.chapter), event=event.text),
        opening=prompt["opening"],
        stop=(stop,),
        max_tokens=prompt["max_tokens"],
    )


def _name_in(answer: str, inquiry: Inquiry) -> str:
    name = next(iter(inquiry.events_in(answer)), "").removeprefix("Name:").strip(' ."')
    return name if len(name.split()) <= LONGEST_NAME and ":" not in name else ""
