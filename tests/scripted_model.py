"""Language models that know exactly what a test tells them."""

import math
import re

from eschema.induction.graph import as_clause
from eschema.models.language import Completion
from eschema.shipped import prompts


def checked_times():
    """The start and end of each event in the built-in checks."""
    checks = prompts("relation-checks")
    times = {text: (at, at + 0.5) for events in checks["order"].values() for at, text in enumerate(events)}
    for _, whole, part, later in checks["containment"]["cases"]:
        times |= {whole: (0, 3), part: (1, 2), later: (4, 5)}
    return times


class ScriptedModel:
    """It writes `write(request)`, and scores by `times`, the start and end of each event, in the ways it is `able`."""

    def __init__(self, times=(), able=("order",), write=None):
        self.name = self.identity = f"scripted-{'-'.join(able)}"
        self.times = checked_times() | {as_clause(text): span for text, span in dict(times).items()}
        self.able, self.write = able, write
        self.requests, self.scored = [], []

    def sample(self, requests, settings):
        while requests:
            self.requests.append(request := requests.popleft())
            yield Completion(request, self.write(request))

    def score(self, prompt, continuations):
        self.scored += continuations
        return [math.log(0.9 if self._believes(text) else 0.05) for text in continuations]

    def _believes(self, text):
        if "order" in self.able and (pair := self._spans(r"First, (.*)\. Later, (.*)\.", text)):
            return pair[0][1] < pair[1][0]
        if "parts" in self.able and (pair := self._spans(r"While (.*), (.*)\.", text)):
            return pair[0][0] < pair[1][0] and pair[1][1] < pair[0][1]
        if "questions" in self.able and (pair := self._spans(r"A: (.*)\nB: (.*)\n", text)):
            one, wording, answer = re.search(r"Does (.) (.*) .\?\nAnswer: (\w+)", text).groups()
            (start, end), (other_start, other_end) = pair if one == "A" else pair[::-1]
            truths = {
                "start before": start < other_start,
                "start after": start > other_start,
                "end before": end < other_end,
                "end after": end > other_end,
                "last longer than": end - start > other_end - other_start,
                "take less time than": end - start < other_end - other_start,
            }
            return answer == ("yes" if truths[wording] else "no")
        return False

    def _spans(self, pattern, text):
        found = re.search(pattern, text)
        return found and self.times.keys() >= set(found.groups()) and [self.times[each] for each in found.groups()]
