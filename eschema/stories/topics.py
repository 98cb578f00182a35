"""What stories are about: one to three everyday activities each, asked of a language model, merged and counted."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from eschema.errors import ModelError
from eschema.models.language import LanguageModel, Request
from eschema.schema.story import Story
from eschema.shipped import prompts
from eschema.stories.activity import Activity
from eschema.stories.asking import GREEDY, Asker
from eschema.stories.content import ContentFilter
from eschema.stories.prompt import story_in
from eschema.stories.sampling import Sampling

log = logging.getLogger(__name__)

MOST_TOPICS = 3
MOST_WORDS = 6
SHOWN_CHARACTERS = 1_500  # of a story; its start says what it is about, and a model's context is finite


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
    stories, asker = list(stories), Asker(model, sampling)
    content = ContentFilter.read(asker.sampling.blocked_words)
    answers = _ask(stories, asker)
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
    if parts[0].lower() in prompts("topics")["states"] or not re.fullmatch(r"[\w' -]+", topic):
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


def _ask(stories: Sequence[Story], asker: Asker) -> list[str]:
    prompt = prompts("topics")
    blank = Request(
        "", prompt["examples"], seed=asker.sampling.seed, stop=tuple(prompt["stop"]), max_tokens=prompt["max_tokens"]
    )
    shown = (" ".join(story.text.split())[:SHOWN_CHARACTERS] for story in stories)
    requests = [replace(blank, prompt=prompt["prompt"].format(story=text)) for text in shown]
    return asker.complete(requests, "Finding topics", GREEDY, separators=";,")
