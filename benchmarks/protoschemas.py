"""How many events match a protoschema, how many matches are right, and how well word vectors type unlisted nouns.

    python benchmarks/protoschemas.py GPTJ_STORIES.jsonl [--rocstories FILE.csv]
    python benchmarks/protoschemas.py GPTJ_STORIES.jsonl --draw SEED     # 200 random matches, to be judged

GPTJ_STORIES holds the stories of Lawley and Schubert (2022), one a line, as {"index", "sentences"}.

The verdicts in protoschema-verdicts.tsv, on the draw with seed 1, are model-labelled. A match is right when the
sentence tells the protoschema's act and each bound argument is the right phrase of it; which individual a pronoun
stands for is not judged. A verdict counts only while the same verb still matches the same protoschema, and the number
that have lapsed is printed.
"""

import argparse
import csv
import json
import random
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from eschema.logic.writer import write_formula
from eschema.parsing.analysis import Analysis, Analyzer
from eschema.parsing.coverage import measure_coverage, sentence_of
from eschema.parsing.matching import Match
from eschema.parsing.parse import Clause, Parse
from eschema.parsing.story_types import StoryTypes
from eschema.schema.basic_types import TOP
from eschema.schema.story import Story
from eschema.stories.readers import read_stories

VERDICTS = Path(__file__).with_name("protoschema-verdicts.tsv")
DRAWN = 200
ROCSTORIES = 2000  # the last ones of the file; the first were read while the protoschemas were written


def matched_events(analyses: list[Analysis]) -> Iterator[tuple[Parse, Clause, Match]]:
    for parse, matches in analyses:
        yield from ((parse, event, matches[event.id]) for event in parse.events if event.id in matches)


def key(event: Clause, match: Match) -> tuple[str, ...]:
    return (*map(str, event.span), match.name)


def print_draw(analyses: list[Analysis], seed: int) -> None:
    for parse, event, match in random.Random(seed).sample(list(matched_events(analyses)), DRAWN):
        print(*key(event, match), sentence_of(event, parse), write_formula(match.canonical.formula), sep="\t")


def print_coverage(name: str, analyses: list[Analysis]) -> None:
    coverage = measure_coverage(analyses)
    print(f"{name}: {coverage.matched} of {coverage.events} events in {len(analyses)} stories ({coverage.share:.1%})")


def print_precision(analyses: list[Analysis]) -> None:
    current = {key(event, match) for _, event, match in matched_events(analyses)}
    with VERDICTS.open(encoding="utf-8") as file:
        rows = list(islice(csv.reader(file, delimiter="\t"), 1, None))
    verdicts = [row[4] for row in rows if tuple(row[:4]) in current]
    lapsed = len(rows) - len(verdicts)
    print(f"right: {verdicts.count('right')} of {len(verdicts)} matches, model-labelled; {lapsed} verdicts lapsed")


def print_typing(types: StoryTypes) -> None:
    guesses = [(noun, kind) for noun in types.simple_nouns if (kind := types.guess(noun)) != TOP]
    right = sum(types.is_a(noun, kind) for noun, kind in guesses)
    print(f"nouns left out in turn: {len(guesses)} of {len(types.simple_nouns)} typed by vectors, {right} as listed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stories", type=Path)
    parser.add_argument("--rocstories", type=Path)
    parser.add_argument("--draw", type=int, metavar="SEED")
    arguments = parser.parse_args()
    records = map(json.loads, arguments.stories.read_text(encoding="utf-8").splitlines())
    analyzer = Analyzer()
    analyses = list(analyzer.analyze_all(Story(str(row["index"]), " ".join(row["sentences"])) for row in records))
    if arguments.draw is not None:
        print_draw(analyses, arguments.draw)
        return
    print_coverage("GPT-J stories", analyses)
    print_precision(analyses)
    start = time.process_time()
    for analysis in analyses:
        analyzer.matcher.match_parse(analysis.parse)
    print(f"matching alone: {time.process_time() - start:.2f} s of CPU time")
    if arguments.rocstories:
        print_coverage("ROCStories", list(analyzer.analyze_all(list(read_stories(arguments.rocstories))[-ROCSTORIES:])))
    print_typing(analyzer.types)


if __name__ == "__main__":
    main()
