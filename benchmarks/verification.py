"""How well a model relates events, and what `verify` does to learned schemas. Scores are cached, so a run resumes.

    python benchmarks/verification.py reliability [--save]     # the built-in checks; --save ships the result
    python benchmarks/verification.py order DEV.jsonl [--tasks 100]
    python benchmarks/verification.py parts RESIN11 [--pairs 60]
    python benchmarks/verification.py inscript INSCRIPT SCORER [-n 5] [--samples 4]
    python benchmarks/verification.py speed

`order` asks about the ordered pairs among three random events of each proScript task. `parts` asks about RESIN-11's
part-of edges, and about as many pairs of siblings. SCORER is `score_schema.py`, as in given_stories.py.
"""

import argparse
import json
import logging
import random
import runpy
import time
from collections import Counter
from dataclasses import asdict
from itertools import permutations
from pathlib import Path
from statistics import mean

import networkx as nx
from proscript import read_tasks

from eschema.errors import NoSchemaError
from eschema.induction.probes import PROBES, Query
from eschema.induction.reliability import KNOWN_MODELS, best_cut, checks_digest, measure, reliability_of
from eschema.induction.verification import verify
from eschema.learning import Learner
from eschema.models.language import DEFAULT_MODEL, load_model
from eschema.schema import json_format
from eschema.schema.load import load_schemas
from eschema.schema.sdf import scenario_step
from eschema.schema.story import Story
from eschema.shipped import corpus_file, prompts
from eschema.stories.asking import Asker
from eschema.stories.sampling import Sampling


def reliability(arguments: argparse.Namespace, asker: Asker) -> None:
    measured = measure(asker)
    print(measured)
    if arguments.save:
        known = json.loads(corpus_file(KNOWN_MODELS).read_text(encoding="utf-8"))
        models = known["models"] if known["checks"] == checks_digest() else {}
        record = {"checks": checks_digest(), "models": models | {asker.model.name: asdict(measured)}}
        corpus_file(KNOWN_MODELS).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


def order(arguments: argparse.Namespace, asker: Asker) -> None:
    kinds: dict[Query, list[str]] = {}
    for topic, texts, graph in read_tasks(Path(arguments.paths[0]), arguments.tasks):
        for one, other in permutations(random.Random(topic).sample(sorted(graph), 3), 2):
            if nx.has_path(graph, one, other):
                holds = {
                    "all pairs": True,
                    "neighbours": graph.has_edge(one, other),
                    "without the first and last events": graph.in_degree(one) and graph.out_degree(other),
                }
                kinds[Query(topic, texts[one], texts[other])] = [kind for kind in holds if holds[kind]]
    margins = PROBES[reliability_of(asker).probe].order(asker, list(kinds))
    for kind in holds:
        right = [margin > 0 for margin, own in zip(margins, kinds.values(), strict=True) if kind in own]
        print(f"{kind}: {mean(right):.1%} of {len(right)}")


def parts(arguments: argparse.Namespace, asker: Asker) -> None:
    nested, siblings = [], []
    for schema in load_schemas(arguments.paths[0]):
        names = {id: (schema.label(id) or "").replace("_", " ").lower() for id, _ in schema.steps}
        edges = [(part, whole) for part, whole in schema.part_of if whole != scenario_step(schema)]
        nested += [Query(schema.title, names[part], names[whole]) for part, whole in edges]
        siblings += [Query(schema.title, names[a], names[b]) for (a, p), (b, q) in permutations(edges, 2) if p == q]
    known = reliability_of(asker)
    positives, negatives = (
        PROBES[known.probe].containment(asker, random.Random(0).sample(queries, arguments.pairs))
        for queries in (nested, siblings)
    )
    found, mistaken = (mean(margin > known.part_cut for margin in margins) for margins in (positives, negatives))
    print(f"at the model's own cut: {found:.0%} of part-of edges found, {mistaken:.0%} of siblings mistaken for them")
    print(
        f"balanced accuracy {(found + 1 - mistaken) / 2:.1%}; at the best cut {best_cut(positives, negatives)[0]:.1%}"
    )
    print(f"on the built-in checks {known.part_accuracy:.1%}, so parts are {'' if known.can_nest else 'not '}added")


def inscript(arguments: argparse.Namespace, asker: Asker) -> None:
    scorer, learner = runpy.run_path(arguments.paths[1]), Learner()
    scores, counts = [], Counter()
    for path in sorted(Path(arguments.paths[0]).glob("*.jsonl")):
        for sample in scorer["samples"](path, arguments.n, arguments.samples)[arguments.skip :]:
            try:
                schema = learner.learn(sample[0]["topic"], [Story(each["id"], each["text"]) for each in sample])
            except NoSchemaError:
                scores.append([0, 0])
                continue
            verified, report = verify(schema, asker.model)
            scores.append([scorer["score"](json_format.to_dict(each), sample)["order"] for each in (schema, verified)])
            counts.update([change.action for change in report.changes], pairs=report.pairs, asked=report.asked)
    without, with_verify = map(mean, zip(*scores, strict=True))
    better, worse = sum(new > old for old, new in scores), sum(new < old for old, new in scores)
    print(f"order F1 on {len(scores)} samples of {arguments.n}: {without:.2f} without, {with_verify:.2f} with verify")
    print(f"{better} samples better, {worse} worse;", dict(counts))


def speed(_: argparse.Namespace, asker: Asker) -> None:
    """The worst case for ten steps: no order is stated, so every pair is asked about."""
    texts = [text for events in prompts("relation-checks")["order"].values() for text in events][:10]
    (schema,) = json_format.loads(json.dumps({"topic": "errands", "steps": [{"text": text} for text in texts]}))
    start = time.perf_counter()
    report = verify(schema, asker.model, Sampling(cache=False)).report
    print(f"{report.asked} pairs in {time.perf_counter() - start:.1f} s, with the loading of the model")


def main() -> None:
    logging.disable(logging.WARNING)
    runs = {run.__name__: run for run in (reliability, order, parts, inscript, speed)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", choices=runs)
    parser.add_argument("paths", nargs="*")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--save", action="store_true")
    parser.add_argument("--tasks", type=int, default=100)
    parser.add_argument("--pairs", type=int, default=60)
    parser.add_argument("-n", type=int, default=5, help="stories in a sample")
    parser.add_argument("--samples", type=int, default=4, help="of each scenario")
    parser.add_argument("--skip", type=int, default=0, help="leave out each scenario's first samples")
    arguments = parser.parse_args()
    runs[arguments.run](arguments, Asker(load_model(arguments.model)))


if __name__ == "__main__":
    main()
