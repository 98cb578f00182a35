"""Schemas learned from sampled stories, scored against DeScript's gold paraphrase sets.

    python benchmarks/sampled_stories.py DESCRIPT [--held-out WEIGHTS] [--model NAME]

A step is assigned to the gold event whose three nearest descriptions are nearest on average, or to none under a cosine
of 0.55. Recall is over the events that a third of the writers mention. Precision is the share of steps that are the
first for their event. Two seeds agree on a step when the other seed has a step with its event or nearly its words.
"""

import argparse
import logging
import os
import re
from collections import defaultdict, deque
from pathlib import Path
from statistics import harmonic_mean, mean
from xml.etree import ElementTree

import numpy as np

from eschema.errors import NoSchemaError
from eschema.learning import Learner
from eschema.models.encoder import load_encoder
from eschema.models.language import DEFAULT_MODEL, LanguageModel, Request, Settings, load_model
from eschema.schema.json_format import to_dict
from eschema.schema.story import Story
from eschema.stories.cache import cache_key, read_samples, write_samples
from eschema.stories.sampling import Sampling, sample_topics

LEAST_COSINE = 0.55
NEAREST = 3
SAME_WORDS = 0.85
OUTSIDE_THE_SCRIPT = ("UnrelEv", "RelNScrEv", "other")
INSCRIPT_NAMES = {
    "baking a cake": "cake",
    "borrowing a book from the library": "library",
    "flying in an airplane": "flight",
    "getting a hair cut": "haircut",
    "going grocery shopping": "grocery",
    "going on a train": "train",
    "planting a tree": "tree",
    "repairing a flat bicycle tire": "bicycle",
    "riding on a bus": "bus",
    "taking a bath": "bath",
}
LIST_EXAMPLE = """The usual steps of getting a key copied:
1. Walk to the locksmith.
2. Wait in line.
3. Hand over the key.
4. Wait while the new key is cut.
5. Pay the locksmith.
6. Take both keys.
7. Leave the shop.

The usual steps of carving a pumpkin:
1. Pick a pumpkin.
2. Set it on the table.
3. Get a knife.
4. Cut off the top.
5. Scoop out the seeds.
6. Draw a face.
7. Cut out the face.
8. Put a candle inside.
9. Light the candle.
10. Carry the pumpkin outside.

The usual steps of"""


class Gold:
    def __init__(self, descript: Path, topic: str) -> None:
        descriptions, writers = defaultdict(list), defaultdict(set)
        for path in sorted(descript.glob(f"gold_paraphrase_sets/*/{topic}.*.xml")):
            for label in ElementTree.parse(path).iter("label"):
                for item in label:
                    descriptions[label.get("event")].append(item.get("original"))
                    writers[label.get("event")].add((item.get("source"), item.get("script")))
        everyone = set().union(*writers.values())
        events = [event for event in descriptions if not event.startswith(OUTSIDE_THE_SCRIPT)]
        self.vectors = {event: load_encoder().vectors(descriptions[event]) for event in events}
        self.core = {event for event in events if 3 * len(writers[event]) >= len(everyone)}

    def event_of(self, step: str) -> str | None:
        (vector,) = load_encoder().vectors([step])
        nearness = {event: np.sort(rows @ vector)[-NEAREST:].mean() for event, rows in self.vectors.items()}
        nearest = max(nearness, key=nearness.get)
        return nearest if nearness[nearest] >= LEAST_COSINE else None

    def score(self, steps: list[str]) -> dict[str, float]:
        named = set(map(self.event_of, steps)) - {None}
        precision, recall = len(named) / max(1, len(steps)), len(named & self.core) / len(self.core)
        return {"precision": precision, "recall": recall, "F1": harmonic_mean([precision, recall])}

    def agreement(self, steps: list[str], others: list[str]) -> float:
        events = set(map(self.event_of, others)) - {None}
        cosines = load_encoder().vectors(steps) @ load_encoder().vectors(others).T
        pairs = zip(steps, cosines.max(axis=1, initial=0), strict=True)
        return mean([bool(self.event_of(step) in events or near >= SAME_WORDS) for step, near in pairs] or [0])


def hold_out(topic: str, weights: Path | None) -> None:
    """From now on, merge with the weights that were fitted without this scenario."""
    if weights:
        os.environ["ESCHEMA_WEIGHTS"] = str(weights / f"{INSCRIPT_NAMES[topic]}.json")


def learned_steps(learner: Learner, topic: str, stories: list[Story]) -> list[str]:
    """The glosses, without the subject that DeScript's descriptions lack too."""
    try:
        return [step["text"].removeprefix("the person ") for step in to_dict(learner.learn(topic, stories))["steps"]]
    except NoSchemaError:
        return []


def listed_steps(model: LanguageModel, seed: int) -> dict[str, list[str]]:
    """What the model says when it is simply asked."""
    requests = [
        Request(f" {topic}:\n1.", LIST_EXAMPLE, seed=seed, stop=("\n\n",), max_tokens=240) for topic in INSCRIPT_NAMES
    ]
    key = cache_key(model.identity, Settings(), requests)
    if not (lists := read_samples(key)):
        texts = {each.request: each.text for each in model.sample(deque(requests), Settings())}
        write_samples(key, lists := [texts[request] for request in requests])
    return {topic: re.split(r"\n\d+\.", text) for topic, text in zip(INSCRIPT_NAMES, lists, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("descript", type=Path)
    parser.add_argument("--held-out", type=Path, metavar="WEIGHTS", help="as scripts/fit_merging.py writes them")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    model, learners = load_model(arguments.model), {method: Learner(method) for method in ("default", "paper")}
    steps = defaultdict(lambda: defaultdict(list))  # by row and topic, for each seed
    for seed in (0, 1):
        for topic, stories in list(sample_topics(INSCRIPT_NAMES, 20, model, Sampling(seed))):
            hold_out(topic, arguments.held_out)
            for method, learner in learners.items():
                steps[method][topic].append(learned_steps(learner, topic, stories))
        for topic, listed in listed_steps(model, seed).items():
            steps["asking for a list"][topic].append(listed)

    golds = {topic: Gold(arguments.descript, topic) for topic in INSCRIPT_NAMES}
    for row, by_topic in steps.items():
        scores = [
            golds[topic].score(ours) | {"agreement": golds[topic].agreement(ours, theirs)}
            for topic, seeds in by_topic.items()
            for ours, theirs in (seeds, seeds[::-1])
        ]
        count = mean(len(each) for seeds in by_topic.values() for each in seeds)
        print(
            f"{row:18}",
            *(f"{name} {100 * mean(s[name] for s in scores):5.1f} " for name in scores[0]),
            f"steps {count:.1f}",
        )


if __name__ == "__main__":
    main()
