"""Induced graphs against people's, beside baselines. Answers are cached, so a stopped run resumes.

    python benchmarks/induction.py proscript DEV.jsonl [--tasks 100] [--graphs FOLDER]
    python benchmarks/induction.py scenarios CHAPTERS.json GOLD.json [CHAPTERS.json GOLD.json ...] [--expand 2]

`proscript` gives each task's first two events. Its rows are `induce`; one greedy prompt for the whole graph; and the
given events and the topic alone. `--graphs` keeps each row's schemas as JSON lines, for another scorer.
`scenarios` takes ODiN's chapter files with ODiN's or RESIN-11's schemas. Its rows are `induce` and the chapters alone.
"""

import argparse
import json
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from statistics import mean

from proscript import Task, read_tasks

from eschema.inducing import EVERYDAY_SAMPLES, induce
from eschema.induction.chapters import read_chapters
from eschema.induction.comparison import compare
from eschema.induction.inquiry import Inquiry
from eschema.induction.retrieval import Passages
from eschema.induction.skeleton import everyday_requests
from eschema.models.language import DEFAULT_MODEL, load_model
from eschema.schema import json_format
from eschema.schema.load import load_schemas
from eschema.schema.model import Schema
from eschema.stories.asking import Asker
from eschema.stories.content import ContentFilter
from eschema.stories.prompt import clean_topic


def schema_of(texts: dict, before: Iterable) -> Schema:
    steps = [{"id": f"n{node}", "text": text} for node, text in texts.items()]
    record = {"topic": "graph", "steps": steps, "before": [[f"n{one}", f"n{other}"] for one, other in before]}
    return json_format.loads(json.dumps(record))[0]


def chain(texts: list[str]) -> Schema:
    return schema_of(dict(enumerate(texts)), pairwise(range(len(texts))))


def print_row(name: str, schemas: list[Schema], references: list[Schema]) -> None:
    scores = [compare(*pair).scores for pair in zip(schemas, references, strict=True)]
    means = {kind: mean(each[kind].f1 if each[kind] else 0 for each in scores) for kind in scores[0] if scores[0][kind]}
    steps = mean(len(schema.steps) for schema in schemas)
    print(f"{name:44}", *(f"{kind} {value:5.1f} " for kind, value in means.items()), f"({steps:.1f} steps)", flush=True)


def proscript_rows(tasks: list[Task], asker: Asker, samples: int | None) -> Iterable[tuple[str, list[Schema]]]:
    yield "no-model", [chain([*task.given, task.topic]) for task in tasks]
    inquiries = [Inquiry(clean_topic(task.topic), asker, Passages(), ContentFilter.read()) for task in tasks]
    requests = [
        everyday_requests(inquiry, task.given, samples or EVERYDAY_SAMPLES)
        for inquiry, task in zip(inquiries, tasks, strict=True)
    ]
    answers = asker.draw(requests, "Sampling")  # all tasks in one batch; `induce` finds them in the cache
    listed = (inquiry.events_in(likeliest) for inquiry, (likeliest, *_) in zip(inquiries, answers, strict=True))
    yield "one-prompt", [chain([*task.given, *steps, task.topic]) for task, steps in zip(tasks, listed, strict=True)]
    yield "induce", [induce(task.topic, asker.model, given=task.given, samples=samples) for task in tasks]


def run_proscript(arguments: argparse.Namespace, asker: Asker) -> None:
    tasks = read_tasks(arguments.files[0], arguments.tasks)
    references = [schema_of(task.texts, task.graph.edges) for task in tasks]
    for name, schemas in proscript_rows(tasks, asker, arguments.samples):
        print_row(name, schemas, references)
        if arguments.graphs:
            lines = (json.dumps(json_format.to_dict(schema)) + "\n" for schema in schemas)
            (arguments.graphs / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def run_scenarios(arguments: argparse.Namespace, asker: Asker) -> None:
    rows: dict[str, list[Schema]] = {"chapters only": [], "induce": []}
    references = []
    for path, gold in zip(arguments.files[::2], arguments.files[1::2], strict=True):
        topic, graph = json.loads(path.read_text(encoding="utf-8"))["scenario"], read_chapters(path)
        number = graph.events.index
        edges = [(number(one), number(other)) for one, other in graph.before]
        rows["chapters only"].append(schema_of({number(event): event.text for event in graph.events}, edges))
        rows["induce"].append(
            induce(topic, asker.model, chapters=path, samples=arguments.samples, expand=arguments.expand)
        )
        references += load_schemas(gold)
        for name, schemas in rows.items():
            print_row(f"{topic}: {name}", schemas[-1:], references[-1:])
    for name, schemas in rows.items():
        print_row(f"mean: {name}", schemas, references)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", choices=("proscript", "scenarios"))
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--tasks", type=int, default=100)
    parser.add_argument("--graphs", type=Path, metavar="FOLDER")
    parser.add_argument("--samples", type=int)
    parser.add_argument("--expand", type=int, default=2)
    arguments = parser.parse_args()
    run = run_proscript if arguments.data == "proscript" else run_scenarios
    run(arguments, Asker(load_model(arguments.model)))


if __name__ == "__main__":
    main()
