"""How well and how fast `infer` works. DATA holds inscript/, descript/, nesl/ and rocstories/.

python benchmarks/infer.py match DATA     the right schema first; false matches on ROCStories
python benchmarks/infer.py cloze DATA     a core step's sentences removed: is it ranked first?
python benchmarks/infer.py speed DATA     against 1,000 schemas
python benchmarks/infer.py fit DATA       refit eschema/inference/weights.json, on DeScript and NESL's stories only

The learned libraries are kept under --cache; empty it when `learn` has changed.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from infer_data import SENTENCE, SUITES, Scenario, learned, three_sentences, unrelated

from eschema.files import write_text
from eschema.inference.account import Account
from eschema.inference.library import Library
from eschema.inference.results import Inference
from eschema.inference.scoring import WEIGHTS_FILE, features
from eschema.schema import el
from eschema.schema.load import load_schemas
from eschema.schema.story import Story

EXCERPTS = {
    "first three": lambda text: three_sentences(text, at_random=False),
    "random three": lambda text: three_sentences(text, at_random=True),
    "whole": lambda text: text,
}
FITTED_ON = ("descript-9", "nesl-9")
ROCSTORIES = 500


def infer_all(library: Library, texts: list[str], **options: float) -> list[Inference]:
    return list(library.infer_all((Story(str(number), text) for number, text in enumerate(texts)), **options))


def match(options: argparse.Namespace) -> None:
    """A story with no match counts as a miss."""
    for suite in options.suites:
        folder, scenarios = learned(suite, options.data, options.cache)
        library = Library(folder)
        cases = [(each.topic, story["text"]) for each in scenarios for story in each.tested[-options.most :]]
        print(f"{suite}: {len(library.schemas)} schemas, {len(cases)} stories")
        for name, excerpt in EXCERPTS.items():
            found = infer_all(library, [excerpt(text) for _, text in cases], top=1)
            firsts = [each.matches[0].topic if each.matches else None for each in found]
            right = sum(first == topic for first, (topic, _) in zip(firsts, cases, strict=True))
            print(f"  {name:13} right {right / len(cases):6.1%}   no match {firsts.count(None) / len(cases):6.1%}")
        found = infer_all(library, unrelated(options.data, 2 * ROCSTORIES)[ROCSTORIES:], top=len(library.schemas))
        matched, pairs = sum(bool(each.matches) for each in found), sum(len(each.matches) for each in found)
        print(
            f"  ROCStories    any match {matched / len(found):.1%}, "
            f"and {pairs / len(found) / len(library.schemas):.2%} against one schema"
        )


def cloze(options: argparse.Namespace) -> None:
    """Steps take InScript's event labels from their evidence. A core event is one that half of the stories tell."""
    from eschema.learning import Learner

    learner, tally = Learner(), Counter()
    for scenario in SUITES["inscript-20"][0](options.data, 20):
        schema = learner.learn(scenario.topic, [story["text"] for story in scenario.taught])
        labels = {step.id: _label(schema.evidence[step.id], scenario) for step in schema.steps}
        told = Counter(label for story in scenario.taught for label in {label for *_, label in story["events"]})
        core = {label for label in labels.values() if label and 2 * told[label] >= len(scenario.taught)}
        cases = [
            (label, _without(label, story))
            for story in scenario.tested[-options.most :]
            for label in sorted(core & {label for *_, label in story["events"]})
        ]
        commonest = sorted(labels, key=lambda id: -schema.certainty(id).value)
        found = infer_all(Library(el.loads(el.dumps(schema))), [text for _, text in cases])
        for (label, _), inference in zip(cases, found, strict=True):
            matches = inference.matches
            steps = [each for match in matches for each in match.inferred if each.kind == "step"]
            observed = {each.step for match in matches for each in match.observed}
            guesses = {
                "infer": max(steps, key=lambda each: each.certainty).id if steps else None,
                "the commonest unobserved step": next((id for id in commonest if id not in observed), None),
                "the commonest step": commonest[0],
            }
            tally.update(["cases", *(name for name, id in guesses.items() if labels.get(id) == label)])
    cases = tally.pop("cases")
    print(f"{cases} stories with a core step removed. Ranked first by")
    for name, right in tally.most_common():
        print(f"  {name:30} {right / cases:.1%}")


def _label(evidence: tuple, scenario: Scenario) -> str | None:
    votes = Counter(
        label
        for span in evidence
        for start, end, label in scenario.taught[int(span.story) - 1]["events"]
        if start < span.end and span.start < end
    )
    return max(votes, key=votes.__getitem__, default=None)


def _without(label: str, story: dict) -> str:
    starts = [start for start, _, other in story["events"] if other == label]
    sentences = SENTENCE.finditer(story["text"])
    return " ".join(each[0] for each in sentences if not any(each.start() <= start < each.end() for start in starts))


def speed(options: argparse.Namespace) -> None:
    """The learned schemas over and over, under numbered topics. Each story is asked once, on its own."""
    suites = {suite: learned(suite, options.data, options.cache) for suite in SUITES}
    schemas = [schema for folder, _ in suites.values() for schema in load_schemas(folder)]
    with tempfile.TemporaryDirectory() as folder:
        for number, schema in enumerate(islice(cycle(schemas), 1000)):
            write_text(Path(folder, f"{number}.el"), el.dumps(replace(schema, topic=f"{schema.topic} {number}")))
        Library(schemas[0]).infer("Mia went to the store.")  # the models load once, whatever the library
        os.environ["ESCHEMA_CACHE"] = str(Path(folder, ".cache"))
        for turn in ("first", "second"):
            start, used = time.perf_counter(), time.process_time()
            library = Library(folder)
            wall, cpu = time.perf_counter() - start, time.process_time() - used
            print(f"loading 1,000 schemas a {turn} time: {wall:.1f} s ({cpu:.1f} s of CPU)")
    whole = [story["text"] for scenario in suites["inscript-20"][1] for story in scenario.tested[:10]]
    for name, texts in (("ROCStories", unrelated(options.data, 100)), ("InScript", whole)):
        wall, cpu = [], []
        for text in texts:
            start, used = time.perf_counter(), time.process_time()
            library.infer(text)
            wall.append(1000 * (time.perf_counter() - start))
            cpu.append(1000 * (time.process_time() - used))
        print(
            f"{name}: {statistics.mean(wall):.0f} ms a story ({statistics.mean(cpu):.0f} ms of CPU), parsing included"
        )


def fit(options: argparse.Namespace) -> None:
    """InScript's scenarios take no part, so `match` on them is a held-out test."""
    from sklearn.linear_model import LogisticRegression

    rows, right = [], []
    for suite in FITTED_ON:
        folder, scenarios = learned(suite, options.data, options.cache)
        library = Library(folder)
        tested = [(each.topic, story["text"]) for each in scenarios for story in each.tested[:10]]
        tested += [(None, text) for text in unrelated(options.data, ROCSTORIES // 2)]
        cases = [(topic, excerpt(text)) for topic, text in tested for excerpt in EXCERPTS.values()]
        analyses = library.analyzer.analyze_all(Story("1", text) for _, text in cases)
        for (topic, _), analysis in zip(cases, analyses, strict=True):
            for alignment, closeness in library.candidates(Account(analysis, library.analyzer.matcher), 4):
                rows.append(features(alignment, closeness))
                right.append(alignment.script.source.topic == topic)
    model = LogisticRegression(C=30, fit_intercept=False, max_iter=1000).fit(
        [list(row.values()) for row in rows], right
    )
    weights = {name: round(float(weight), 2) for name, weight in zip(rows[0], model.coef_[0], strict=True)}
    write_text(WEIGHTS_FILE, json.dumps(weights, indent=2) + "\n")
    print(weights)


if __name__ == "__main__":
    commands = {command.__name__: command for command in (match, cloze, speed, fit)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "eschema-infer"))
    parser.add_argument("--suites", nargs="+", choices=SUITES, default=list(SUITES))
    parser.add_argument("--most", type=int, default=0, help="test on only the last so many stories of a scenario")
    chosen = parser.parse_args()
    commands[chosen.command](chosen)
