"""One topic's draws: which to ask for next, and which to keep.

Draws are numbered, and the stories are the first sound and distinct ones by number. So they depend neither on the
order in which the model finishes them, nor on which other topics share its batch, and short stories are not favoured.
"""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from eschema.models.language import Completion, Request
from eschema.schema.story import Story
from eschema.shipped import prompts
from eschema.stories.content import ContentFilter, words_of
from eschema.stories.prompt import clean_topic, story_in, story_request

DRAWS_PER_STORY = 3
EXTRA_DRAWS = 5
SPARE_SHARE = 0.1
FEWEST_SENTENCES = 4
DUPLICATE_OVERLAP = 0.6  # the share of their word pairs that two stories have in common


class Draws:
    def __init__(
        self, topic: str, wanted: int, seed: int, content: ContentFilter, on_story: Callable[[Story], object] | None
    ) -> None:
        self.topic, self.wanted = topic, wanted
        self.stories: list[Story] = []
        self.rejected: Counter[str] = Counter()
        self._topic, self._seed, self._content, self._on_story = clean_topic(topic), seed, content, on_story
        self._limit = DRAWS_PER_STORY * wanted + EXTRA_DRAWS
        self._numbers: dict[Request, int] = {}
        self._judged = 0
        self._early: dict[int, tuple[str, str | None]] = {}  # text and fault of draws that wait for an earlier one
        self._kept_pairs: list[set[tuple[str, str]]] = []

    @property
    def identity(self) -> tuple[object, ...]:
        """All that decides the stories, besides the model and its settings."""
        rules = (self._limit, FEWEST_SENTENCES, DUPLICATE_OVERLAP, sorted(self._content.phrases))
        return self._topic, self.wanted, self._seed, prompts("stories"), rules

    @property
    def over(self) -> bool:
        return len(self.stories) == self.wanted or self._judged == self._limit

    @property
    def promising(self) -> int:
        """How many stories are kept, or finished and likely to be."""
        return min(self.wanted, len(self.stories) + sum(not fault for _, fault in self._early.values()))

    def next_requests(self, spares: bool) -> list[Request]:
        """Enough further draws to make up the number wanted, if all those under way turn out well."""
        asked = len(self._numbers)
        running = asked - self._judged - len(self._early)
        missing = self.wanted - self.promising - running
        if spares and missing > 0:
            missing += math.ceil(SPARE_SHARE * missing)
        numbers = range(asked, min(asked + missing, self._limit))
        requests = [story_request(self._topic, self._seed, number) for number in numbers]
        self._numbers.update(zip(requests, numbers, strict=True))
        return requests

    def receive(self, completion: Completion) -> None:
        text = story_in(completion.text, completion.request.opening)
        self._early[self._numbers[completion.request]] = (text, "cut off" if completion.cut_off else self._fault(text))
        while self._judged in self._early and not self.over:
            self._judge(*self._early.pop(self._judged))
            self._judged += 1

    def restore(self, texts: list[str]) -> None:
        for text in texts:
            self._keep(text)

    def _fault(self, text: str) -> str | None:
        """What is wrong with a story on its own."""
        sentences = re.findall(r"[^.!?]+[.!?]+", text)
        if not text:
            return "empty"
        if blocked := self._content.find(text, self._topic):
            return f'blocked for "{blocked}"'
        if len(sentences) < FEWEST_SENTENCES:
            return "too short"
        if len(set(map(words_of, sentences))) < len(sentences) - 1:
            return "repetitive"
        return None

    def _judge(self, text: str, fault: str | None) -> None:
        pairs = set(pairwise(words_of(text)))
        if not fault and any(len(pairs & kept) > DUPLICATE_OVERLAP * len(pairs | kept) for kept in self._kept_pairs):
            fault = "duplicate"
        if fault:
            self.rejected[fault] += 1
        else:
            self._kept_pairs.append(pairs)
            self._keep(text)

    def _keep(self, text: str) -> None:
        self.stories.append(Story(str(len(self.stories) + 1), text))
        if self._on_story:
            self._on_story(self.stories[-1])
