"""The few-shot prompt for a story, and the story in what the model wrote."""

import random
import re

from eschema.errors import UsageError
from eschema.models.language import Request
from eschema.shipped import prompts

LONGEST_TOPIC = 200
PREAMBLE = re.compile(r"\A(\s*(sure|certainly|of course|okay|here)\b.*: *\n)?(\s*\**story:\**)?", re.IGNORECASE)


def clean_topic(topic: str) -> str:
    """The topic without stray spaces, if it is one short line of words."""
    if len(topic.strip().splitlines()) > 1:
        raise UsageError("the topic holds a line break; give one topic, on one line")
    topic = " ".join(topic.split())
    if not any(character.isalnum() for character in topic):
        raise UsageError('the topic is blank; name an everyday activity, such as "going to a store"')
    if len(topic) > LONGEST_TOPIC:
        raise UsageError(f"the topic has {len(topic):,} characters, and the limit is {LONGEST_TOPIC}; name it briefly")
    if re.search("[\x00-\x1f\ud800-\udfff]", topic):
        raise UsageError("the topic holds control characters, or bytes that are not UTF-8 text")
    return topic


def story_request(topic: str, seed: int, number: int) -> Request:
    """The request for a topic's draw of that number. Each has its own seed, and opens with another person."""
    prompt = prompts("stories")
    names = random.Random(f"{seed} {topic}").sample(prompt["names"], len(prompt["names"]))
    return Request(
        examples=prompt["examples"],
        prompt=prompt["prompt"].format(topic=topic),
        opening=" " + names[number % len(names)],
        seed=random.Random(f"{seed} {topic} {number}").getrandbits(31),
        stop=tuple(prompt["stop"]),
        max_tokens=prompt["max_tokens"],
    )


def story_in(written: str, opening: str) -> str:
    """The story in a completion, without a chat model's reasoning, preamble or label; empty if there is none."""
    answer = PREAMBLE.sub("", written.rpartition("</think>")[2])
    if "<think>" in answer or not answer.strip():
        return ""
    # A chat model starts afresh, where any other carries on from the opening.
    afresh = answer != written or answer[0].isupper() or answer.split()[0] == opening.strip()
    return " ".join((answer if afresh else opening + answer).split())
