"""The scenarios that `infer.py` measures on: stories to learn from, stories to test on, and the learned libraries."""

import json
import random
import re
from collections import defaultdict
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from eschema.errors import NoSchemaError
from eschema.files import write_text
from eschema.learning import Learner
from eschema.logic.terms import symbol
from eschema.schema import el
from eschema.stories.readers import read_stories

SENTENCE = re.compile(r"\S.*?(?:[.!?]+[\"')]*(?=\s|$)|$)", re.DOTALL)
IN_INSCRIPT = re.compile(r"\b(bath|bicycle|bus|cake|airplane|grocery|hair cut|library|train|tree)\b")


class Scenario(NamedTuple):
    topic: str
    taught: list[dict]  # each has a "text"; InScript's also have labelled "events"
    tested: list[dict]


def inscript(data: Path, taught: int) -> list[Scenario]:
    files = [_records(path) for path in sorted((data / "inscript").glob("*.jsonl"))]
    return [Scenario(stories[0]["topic"], stories[:taught], stories[20:]) for stories in files]


def descript(data: Path, taught: int) -> list[Scenario]:
    """Twenty scenarios that InScript lacks, with each list of steps retold in the first person."""
    scenarios = []
    for path in sorted((data / "descript" / "esds" / "second_esd").glob("*.xml")):
        topic, scripts = path.name.partition(".")[0], ElementTree.parse(path).getroot()
        lists = [[item.attrib["original"].strip(" .").lower().removeprefix("i ") for item in each] for each in scripts]
        stories = [{"text": " ".join(f"I {step}." for step in steps)} for steps in lists]
        if not IN_INSCRIPT.search(topic):
            scenarios.append(Scenario(topic, stories[:taught], stories[taught:]))
    return random.Random(0).sample(scenarios, 20)


def nesl(data: Path, taught: int) -> list[Scenario]:
    """GPT-J's stories, whose topics are model-labelled and overlap."""
    topics = defaultdict(list)
    for record in _records(data / "nesl" / "gptj-stories.jsonl"):
        if "topic" in record:
            topics[record["topic"].replace("_", " ")].append({"text": " ".join(record["sentences"])})
    return [Scenario(topic, told[:taught], told[taught:]) for topic, told in topics.items() if len(told) >= taught]


SUITES = {"inscript-20": (inscript, 20), "inscript-9": (inscript, 9), "descript-9": (descript, 9), "nesl-9": (nesl, 9)}


def learned(suite: str, data: Path, cache: Path) -> tuple[Path, list[Scenario]]:
    """A suite's folder of EL files, learned unless the cache has it, and its scenarios."""
    read, taught = SUITES[suite]
    scenarios, folder = read(data, taught), cache / suite
    if not folder.is_dir():
        learner = Learner()
        folder.mkdir(parents=True)
        for topic, stories, _ in scenarios:
            try:
                schema = learner.learn(topic, [story["text"] for story in stories])
            except NoSchemaError as error:  # its stories then count as misses
                print(f"{suite}: {topic}: {error}")
                continue
            write_text(folder / f"{symbol(topic)}.el", el.dumps([schema]))
    return folder, scenarios


def unrelated(data: Path, count: int) -> list[str]:
    """ROCStories as they come, so a few are about a scenario after all."""
    return [story.text for story in islice(read_stories(data / "rocstories" / "spring2016_untitled.csv"), count)]


def three_sentences(text: str, at_random: bool) -> str:
    sentences = SENTENCE.findall(text)
    chosen = random.Random(text).sample(range(len(sentences)), min(3, len(sentences))) if at_random else range(3)
    return " ".join(sentence for rank, sentence in enumerate(sentences) if rank in chosen)


def _records(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
