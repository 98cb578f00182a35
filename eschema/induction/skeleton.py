"""The main events of each chapter, or the steps from the given events to the goal, as chains."""

import logging
from collections.abc import Sequence
from itertools import pairwise

from eschema.errors import ModelError
from eschema.induction.consensus import merged_chain
from eschema.induction.graph import Event, EventGraph, as_clause
from eschema.induction.inquiry import Inquiry, spelled_alike, without_duplicates
from eschema.models.language import Request
from eschema.shipped import prompts

log = logging.getLogger(__name__)
FEWEST_EVENTS, MOST_EVENTS = 3, 10
RETRIES = 3
TASK = "Listing events"


def skeletons(inquiry: Inquiry, chapters: Sequence[Event | None], samples: int) -> EventGraph:
    """Each chapter's chain, as its parts. A chapter is asked about again while its lists are all too short."""
    requests = [[_skeleton_request(inquiry, chapter, number) for number in range(samples)] for chapter in chapters]
    lists = {
        chapter: [_listed(inquiry, chapter, answer) for answer in answers]
        for chapter, answers in zip(chapters, inquiry.asker.draw(requests, TASK), strict=True)
    }
    for number in range(samples, samples + RETRIES):
        short = [chapter for chapter in chapters if max(map(len, lists[chapter])) < FEWEST_EVENTS]
        answers = inquiry.asker.complete([_skeleton_request(inquiry, chapter, number) for chapter in short], TASK)
        for chapter, answer in zip(short, answers, strict=True):
            lists[chapter].append(_listed(inquiry, chapter, answer))

    graph = EventGraph()
    for chapter, drawn in lists.items():
        chain = merged_chain([each for each in drawn if len(each) >= FEWEST_EVENTS] or drawn)
        if len(chain.events) < FEWEST_EVENTS:
            log.warning('The model found only %d events for "%s"', len(chain.events), inquiry.heading(chapter))
        for event in chain.events:
            event.chapter = event.whole = chapter
        graph.include(chain)
    if not graph.events:
        raise ModelError(f'the model named no usable event of "{inquiry.topic}"; try another wording or model')
    return graph


def everyday_requests(inquiry: Inquiry, given: Sequence[str], samples: int) -> list[Request]:
    prompt = prompts("induction")["everyday"]
    listed = "".join(prompt["item"].format(number=at, event=as_clause(text)) for at, text in enumerate(given, 1))
    asked = prompt["prompt"].format(topic=as_clause(inquiry.topic), given=listed, number=len(given) + 1)
    return [
        Request(
            examples=prompt["examples"],
            prompt=inquiry.passages.preface(inquiry.topic) + asked,
            opening=prompt["opening"],
            seed=inquiry.seed(number),
            stop=(f"\n{max(len(given), 2) + prompt['steps'] + 1}", "\n\n"),
            max_tokens=prompt["max_tokens"],
        )
        for number in range(samples)
    ]


def everyday_chain(inquiry: Inquiry, given: Sequence[str], samples: int) -> EventGraph:
    """The given events, then the model's, then the topic achieved. Only the model's may later change places."""
    (answers,) = inquiry.asker.draw([everyday_requests(inquiry, given, samples)], TASK)
    middle = merged_chain([_steps(inquiry, given, answer) for answer in answers])
    if not middle.events:
        log.warning("The model found no step between the given events and the goal")
    graph = EventGraph([Event(text) for text in given])
    last_given, goal = graph.events[-1], Event(inquiry.topic)
    for edge in pairwise(graph.events):
        graph.fix_order(*edge)
    graph.include(middle)
    if middle.events or as_clause(last_given.text).casefold() != as_clause(goal.text).casefold():
        graph.events.append(goal)
        for edge in [(last_given, each) for each in middle.events] + [(each, goal) for each in middle.events]:
            graph.fix_order(*edge)
        graph.fix_order(last_given, goal)
    return graph


def _steps(inquiry: Inquiry, given: Sequence[str], answer: str) -> list[str]:
    """Those before the goal. Small steps are much alike in meaning, so only the spelling marks a repetition."""
    steps: list[str] = []
    for text in inquiry.events_in(answer):
        if steps and spelled_alike(text, inquiry.topic):
            break
        if not any(spelled_alike(text, other) for other in (inquiry.topic, *given, *steps)):
            steps.append(text)
    return steps


def _listed(inquiry: Inquiry, chapter: Event | None, answer: str) -> list[str]:
    return without_duplicates(inquiry.events_in(answer), [chapter.text] if chapter else [])[:MOST_EVENTS]


def _skeleton_request(inquiry: Inquiry, chapter: Event | None, number: int) -> Request:
    prompt, heading = prompts("induction")["skeleton"], inquiry.heading(chapter)
    return Request(
        examples=prompt["examples"],
        prompt=inquiry.passages.preface(heading) + prompt["prompt"].format(topic=inquiry.topic, chapter=heading),
        opening=prompt["opening"],
        seed=inquiry.seed(heading, number),
        stop=tuple(prompt["stop"]),
        max_tokens=prompt["max_tokens"],
    )
