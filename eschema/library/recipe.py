"""How a library's topics are learned, and what comes of each."""

import logging
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tqdm import tqdm

from eschema.errors import ModelError, UsageError
from eschema.models.language import LanguageModel, load_model
from eschema.schema.model import Schema
from eschema.schema.story import Story
from eschema.stories.given import MOST_STORIES
from eschema.stories.prompt import clean_topic
from eschema.stories.sampling import Sampling, sample_topics

log = logging.getLogger(__name__)

UNDER_WAY = 2  # topics whose stories are mostly written by the time that one is finished
FAILURES_IN_A_ROW = 3  # then the fault is the model's and not the topics'


class Outcome(NamedTuple):
    topic: str
    schema: Schema | None = None
    failure: str = ""


@dataclass(frozen=True)
class Recipe:
    n: int = 20
    model: LanguageModel = field(default_factory=load_model)
    sampling: Sampling = field(default_factory=Sampling)
    learner: Mapping[str, Any] = field(default_factory=dict)  # the arguments of `Learner`

    def __post_init__(self) -> None:
        if not 1 <= self.n <= MOST_STORIES:
            raise UsageError(f"the number of stories must be from 1 to {MOST_STORIES:,}, not {self.n}")

    def sample(self, topics: Sequence[str]) -> Iterator[tuple[str, list[Story], str]]:
        """Each topic with its stories, or with the reason why it has none. All share the model's batch."""
        waiting: dict[str, None] = {}
        for topic in topics:
            try:
                clean_topic(topic)
                waiting[topic] = None
            except UsageError as error:
                yield topic, [], str(error)
        # An error ends the whole batch without saying whose it was, so the oldest topic is then tried alone.
        failures, alone = 0, False
        while batch := list(waiting)[: 1 if alone else None]:
            try:
                for topic, stories in sample_topics(batch, self.n, self.model, self.sampling):
                    del waiting[topic]
                    failures = 0
                    yield topic, stories, "" if stories else "the model wrote no usable story"
                alone = False
            except ModelError as error:
                alone = len(batch) > 1
                if not alone:
                    if (failures := failures + 1) == FAILURES_IN_A_ROW:
                        raise
                    del waiting[batch[0]]
                    yield batch[0], [], str(error)


def reported(outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    """The same outcomes, with a line for each, once it has been dealt with, that says how long the rest will take."""
    start = time.monotonic()
    for done, outcome in enumerate(outcomes, 1):
        yield outcome
        if outcome.schema:
            left = tqdm.format_interval((time.monotonic() - start) / (done + UNDER_WAY) * (total - done))
            log.info("[%d/%d] %s: %d steps; %s left", done, total, outcome.topic, len(outcome.schema.steps), left)
        else:
            log.warning("[%d/%d] %r failed: %s", done, total, outcome.topic[:80], outcome.failure)
