"""Stories about a topic, drawn from a language model until enough of them are sound and distinct."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace

from eschema.errors import ModelError, UsageError
from eschema.files import StrPath
from eschema.models.language import LanguageModel, Request, Settings, load_model
from eschema.models.progress import progress_bar
from eschema.schema.story import Story
from eschema.stories.cache import cache_key, read_samples, write_samples
from eschema.stories.content import ContentFilter
from eschema.stories.draws import Draws
from eschema.stories.given import MOST_STORIES
from eschema.stories.prompt import clean_topic, story_request

log = logging.getLogger(__name__)
WAITING_REQUESTS = 48  # the next topic is begun when fewer are waiting, so that a model's batch never runs low


@dataclass(frozen=True)
class Sampling:
    """Everything besides the model that decides which stories are drawn."""

    seed: int = 0
    settings: Settings = field(default_factory=Settings)
    blocked_words: StrPath | None = None  # a file, in place of the built-in list
    cache: bool = True

    def describe(self, model: LanguageModel) -> dict[str, str | int | float]:
        """The model, seed and settings, as a schema records them."""
        return {"model": model.name, "seed": self.seed, **asdict(self.settings)}


def sample_stories(
    topic: str,
    n: int = 20,
    model: LanguageModel | None = None,
    sampling: Sampling | None = None,
    on_story: Callable[[Story], object] | None = None,
) -> list[Story]:
    """`n` distinct stories about a topic; fewer, with a warning that says why, if too many draws are rejected.

    `on_story` is called with each story, in order, as soon as it is certain to be kept.
    """
    ((_, stories),) = sample_topics([topic], n, model, sampling, on_story)
    if not stories:
        raise ModelError(f'the model wrote no usable story about "{clean_topic(topic)}"; try another wording or model')
    return stories


def sample_topics(
    topics: Iterable[str],
    n: int = 20,
    model: LanguageModel | None = None,
    sampling: Sampling | None = None,
    on_story: Callable[[Story], object] | None = None,
) -> Iterator[tuple[str, list[Story]]]:
    """Each topic with its stories (perhaps none), as it is completed, cached topics first. All share one batch."""
    if not 1 <= n <= MOST_STORIES:
        raise UsageError(f"the number of stories must be from 1 to {MOST_STORIES:,}, not {n}")
    model, sampling = model or load_model(), sampling or Sampling()
    content = ContentFilter.read(sampling.blocked_words)
    keys: dict[Draws, str] = {}
    for draws in [Draws(topic, n, sampling.seed, content, on_story) for topic in topics]:
        key = cache_key(model.identity, sampling.settings, draws.identity)
        if sampling.cache and (texts := read_samples(key)):
            draws.restore(texts)
            yield _report(draws)
        else:
            keys[draws] = key
    for draws in _draw(deque(keys), model, sampling.settings) if keys else ():
        if sampling.cache and draws.stories:
            write_samples(keys[draws], [story.text for story in draws.stories])
        yield _report(draws)


def prepare_sampling(model: LanguageModel | None = None) -> None:
    """Fetch and convert a model, and have it read the prompt's examples, so that the first real run is a quick one."""
    request = replace(story_request("waking up", seed=0, number=0), max_tokens=1)
    list((model or load_model()).sample(deque([request]), Settings()))


def _draw(topics: deque[Draws], model: LanguageModel, settings: Settings) -> Iterator[Draws]:
    """Keep the model supplied with requests, and yield each topic when its draws are over."""
    requests: deque[Request] = deque()
    askers: dict[Request, deque[Draws]] = {}  # two spellings of one topic make equal requests

    def ask(draws: Draws) -> list[Request]:
        # A late redraw would run alone, which costs more than a few spares do. While topics wait, it has company.
        wanted = draws.next_requests(spares=not topics)
        for request in wanted:
            askers.setdefault(request, deque()).append(draws)
        return wanted

    def begin_topics() -> None:
        while topics and len(requests) < WAITING_REQUESTS:
            requests.extend(ask(topics.popleft()))

    unfinished = set(topics)
    bar = progress_bar(log, "Sampling stories", sum(draws.wanted for draws in topics), "story")
    begin_topics()
    with bar, closing(model.sample(requests, settings)) as completions:
        for completion in completions:
            draws = askers[completion.request].popleft()
            if draws not in unfinished:
                continue
            before = draws.promising
            draws.receive(completion)
            bar.update(draws.promising - before)
            if draws.over:
                unfinished.remove(draws)
                if not unfinished:
                    break
                yield draws
            else:
                requests.extendleft(reversed(ask(draws)))
            begin_topics()
    yield draws  # the last, after the model has let go of its memory


def _report(draws: Draws) -> tuple[str, list[Story]]:
    reasons = ", ".join(f"{count} {reason}" for reason, count in draws.rejected.most_common())
    if len(draws.stories) < draws.wanted:
        why = f"rejected: {reasons}" if reasons else "as in the cached run"
        log.warning(
            'Only %d of %d stories about "%s" are usable (%s)', len(draws.stories), draws.wanted, draws.topic, why
        )
    elif reasons:
        log.info("Drawn again: %s", reasons)
    return draws.topic, draws.stories
