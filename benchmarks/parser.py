"""The parser against InScript's human labels (Modi et al. 2016): script events and coreference.

    python benchmarks/parser.py INSCRIPT_FOLDER [--every 10]

A labelled event appears in the formulas when a clause's verb lies in its span and that clause's formula is part of
one of the story's. Coreference is scored on the last words of the labelled mentions, so a labelled mention that the
parser misses counts as one it left alone, and unlabelled ones do not count. The baseline joins mentions that have the
same head word; the stronger one first makes plurals singular and gives each pronoun its subject form.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from pathlib import Path

from eschema.logic.terms import Formula
from eschema.parsing.english.composition import sentence_of
from eschema.parsing.english.lexicon import PRONOUNS
from eschema.parsing.parse import Clause, Parse
from eschema.parsing.parser import Parser
from eschema.schema.story import Story

Clustering = Mapping[int, Hashable]  # from the offset at which a mention ends to its cluster


def parts(formula: Formula) -> Iterator[Formula]:
    yield formula
    if isinstance(formula, tuple):
        for part in formula:
            yield from parts(part)


def stated_clauses(parse: Parse) -> list[Clause]:
    stated = {part for formula in parse.formulas for part in parts(formula)}
    return [
        clause
        for clause in parse.clauses
        if sentence_of(clause.predication) in stated or ("ka", clause.predication.action) in stated
    ]


def count_events(labels: dict, parse: Parse) -> Counter[str]:
    spans = {start: end for start, end, _ in sorted(labels["events"])}  # a verb is listed with and without its particle
    counts = Counter(labelled=len(spans))
    for name, clauses in (("in the formulas", stated_clauses(parse)), ("among the events", parse.events)):
        counts[name] = sum(any(start <= each.span.start < end for each in clauses) for start, end in spans.items())
    return counts


def gold_clusters(labels: dict) -> Clustering:
    """A mention in several chains ("they", with each of its members) belongs to the first."""
    clusters: dict[int, Hashable] = {}
    for number, chain in enumerate(labels["chains"]):
        for _, end in chain:
            clusters.setdefault(end, number)
    for _, end, _ in labels["participants"]:
        clusters.setdefault(end, ("alone", end))
    return clusters


def systems(labels: dict, parse: Parse, gold: Clustering) -> dict[str, Clustering]:
    terms = {mention.end: term for term, each in parse.individuals.items() for mention in each.mentions}
    heads = {end: (labels["text"][:end].split() or [""])[-1].lower() for end in gold}
    return {
        "parser": {end: terms.get(end, end) for end in gold},
        "same head word": heads,
        "same head word, normalised": {end: PRONOUNS.get(head, head.removesuffix("s")) for end, head in heads.items()},
    }


def count_links(key: Clustering, response: Clustering, side: str) -> dict[str, float]:
    """The sums behind recall; with the clusterings swapped, behind precision."""
    pieces: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
    for mention, cluster in key.items():
        pieces[cluster][response[mention]] += 1
    return {
        f"MUC {side}": sum(each.total() - len(each) for each in pieces.values()),
        f"MUC {side} of": sum(each.total() - 1 for each in pieces.values()),
        f"B-cubed {side}": sum(size**2 / each.total() for each in pieces.values() for size in each.values()),
        f"B-cubed {side} of": len(key),
    }


def scores(sums: Mapping[str, float], metric: str) -> str:
    precision, recall = (sums[f"{metric} {side}"] / sums[f"{metric} {side} of"] for side in "PR")
    return f"{metric} P {precision:.1%} R {recall:.1%} F1 {2 * precision * recall / (precision + recall):.1%}"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("folder", type=Path)
    options.add_argument("--every", type=int, default=1, help="use only every Nth story")
    arguments = options.parse_args()
    lines = [line for path in sorted(arguments.folder.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines()]
    labelled = [json.loads(line) for line in lines[:: arguments.every]]
    if not labelled:
        options.error(f"no .jsonl stories in {arguments.folder}")

    parser = Parser()
    started = time.process_time()
    parses = list(parser.parse_all(Story(labels["id"], labels["text"]) for labels in labelled))
    seconds = time.process_time() - started
    print(f"{len(parses)} stories, {20 * seconds / len(parses):.2f} s of CPU time for every 20")

    events: Counter[str] = Counter()
    links: dict[str, Counter[str]] = defaultdict(Counter)
    for labels, parse in zip(labelled, parses, strict=True):
        events += count_events(labels, parse)
        gold = gold_clusters(labels)
        for name, clusters in systems(labels, parse, gold).items():
            links[name].update(count_links(gold, clusters, "R") | count_links(clusters, gold, "P"))
    for name in ("in the formulas", "among the events"):
        print(f"Labelled events {name}: {events[name] / events['labelled']:.1%} of {events['labelled']}")
    for name, sums in links.items():
        print(f"{name:28}{scores(sums, 'MUC')}   {scores(sums, 'B-cubed')}")


if __name__ == "__main__":
    main()
