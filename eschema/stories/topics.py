"""What stories are about: one to three everyday activities each, asked of a language model, merged and counted."""

import logging
import re
import tomllib
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from eschema.errors import ModelError
from eschema.files import read_text
from eschema.models.language import LanguageModel, Request, Settings, load_model
from eschema.models.progress import progress_bar
from eschema.schema.story import Story
from eschema.stories.activity import Activity
from eschema.stories.bundled import corpus_file
from eschema.stories.cache import cache_key, read_samples, write_samples
from eschema.stories.content import ContentFilter
from eschema.stories.prompt import story_in
from eschema.stories.sampling import Sampling

log = logging.getLogger(__name__)

MOST_TOPICS = 3
MOST_WORDS = 6
SHOWN_CHARACTERS = 1_500  # of a story; its start says what it is about, and a model's context is finite
GREEDY = Settings(temperature=0, top_p=1)


@dataclass(frozen=True)
class Topic:
    text: str
    stories: tuple[str, ...] = ()  # the ids of those that are about it
    variants: tuple[str, ...] = ()  # its other wordings

    @property
    def record(self) -> dict[str, Any]:
        """The topic as JSON."""
        return {"topic": self.text, "count": len(self.stories), "stories": self.stories, "variants": self.variants}


def find_topics(
    stories: Iterable[Story], model: LanguageModel | None = None, sampling: Sampling | None = None
) -> list[Topic]:
    """The stories' topics, commonest first. The model's likeliest answer is taken, whatever the temperature."""
    stories, sampling = list(stories), sampling or Sampling()
    content = ContentFilter.read(sampling.blocked_words)
    answers = _ask(stories, model or load_model(), sampling)
    found, dropped = [], Counter[str]()
    for story, answer in zip(stories, answers, strict=True):
        kept = []
        for topic in split_answer(answer) or [""]:
            if reason := "blocked" if content.find(topic) else flaw(topic, story):
                dropped[reason] += 1
            else:
                kept.append((topic.lower(), story.id))
        found += kept[:MOST_TOPICS]
    if dropped:
        log.info("Topics dropped: %s", ", ".join(f"{count} {reason}" for reason, count in dropped.most_common()))
    if stories and not found:
        raise ModelError("the model named no usable topic for any story; try a larger one")
    return merge_topics(found)


def split_answer(answer: str) -> list[str]:
    """The topics in one answer, without a label, numbering, quotation marks or full stops."""
    text = re.sub(r"(?i)\A\W*(?:activit(?:y|ies)|topics?)\W*:", "", story_in(answer, ""))
    parts = re.split(r"[;,]|(?:^|\s)\d[.)]\s", text.replace("’", "'"))
    return [topic for part in parts if (topic := re.sub(r"^\W*(?:and\W+)?|\W+$", "", part))]


def flaw(topic: str, story: Story) -> str:
    """Why an answer is no topic, or "" if it is one."""
    parts = topic.split()
    if not parts:
        return "empty"
    if parts[0].lower() in _prompt()["states"] or not re.fullmatch(r"[\w' -]+", topic):
        return "no activity"
    if len(parts) > MOST_WORDS or re.search(r"\d", topic) or _holds_name(topic, story.text):
        return "too specific"
    return ""


def merge_topics(found: Iterable[tuple[str, str]]) -> list[Topic]:
    """Merge (topic, story id) pairs. The wording kept is the commonest of those in the style of "going to a store"."""
    groups: dict[Activity, list[tuple[str, str]]] = {}
    for text, story in found:
        groups.setdefault(Activity.of(text), []).append((text, story))
    topics = []
    for group in groups.values():
        counts = Counter(text for text, _ in group)
        best, *others = sorted(counts, key=lambda text: (not text.split()[0].endswith("ing"), -counts[text], text))
        topics.append(Topic(best, tuple(dict.fromkeys(story for _, story in group)), tuple(others)))
    return sorted(topics, key=lambda topic: (-len(topic.stories), topic.text))


def _holds_name(topic: str, story: str) -> bool:
    """A name has a capital inside a sentence, of the story or of the topic, and the story never writes it without."""
    inside = r"(?<=[\w,] )[A-Z][a-z]+"
    names = re.findall(inside, story) + ([] if topic.istitle() else re.findall(inside, topic))
    said, common = (set(re.findall(r"\w+", text)) for text in (topic.lower(), story))
    return any(name.lower() in said and name.lower() not in common for name in names)


def _ask(stories: Sequence[Story], model: LanguageModel, sampling: Sampling) -> list[str]:
    """The answer for each story. Each is cached as it arrives, so a run that is stopped loses none."""
    prompt = _prompt()
    blank = Request(
        "", prompt["examples"], seed=sampling.seed, stop=tuple(prompt["stop"]), max_tokens=prompt["max_tokens"]
    )
    shown = (" ".join(story.text.split())[:SHOWN_CHARACTERS] for story in stories)
    requests = [replace(blank, prompt=prompt["prompt"].format(story=text)) for text in shown]
    identity = model.identity
    keys = {request: cache_key(identity, GREEDY, request) for request in requests}
    answers = {request: kept[0] for request, key in keys.items() if sampling.cache and (kept := read_samples(key))}
    if waiting := deque(request for request in keys if request not in answers):
        bar = progress_bar(log, "Finding topics", len(waiting), "story")
        with bar, closing(model.sample(waiting, GREEDY)) as completions:
            for completion in completions:
                answer = re.sub(r"[^;,]*$", "", completion.text) if completion.cut_off else completion.text
                answers[completion.request] = answer
                if sampling.cache:
                    write_samples(keys[completion.request], [answer])
                bar.update()
    return [answers[request] for request in requests]


@cache
def _prompt() -> dict[str, Any]:
    return tomllib.loads(read_text(corpus_file("prompts/topics.toml")))
