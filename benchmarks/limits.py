"""Run inputs just under and just over each stated limit, under a cap on memory and on processor time.

    python benchmarks/limits.py [--gigabytes 4] [--seconds 600]

Under a limit a command must succeed, and over it must name the limit. POSIX only.
"""

import argparse
import json
import resource
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from timing import ESCHEMA, timed

from eschema.logic.reader import DEEPEST
from eschema.schema.el import LARGEST_FILE
from eschema.shipped import corpus_file
from eschema.stories.given import MOST_STORIES
from eschema.stories.readers import read_stories
from eschema.stories.rows import LONGEST_STORY

TEXTS = [story.text for story in read_stories("samples/making-a-sandwich.jsonl")]


class Limit(NamedTuple):
    name: str
    size: int
    command: list[str]  # the file's path follows
    pieces: Callable[[int], Iterator[str]]  # of a file of that size


def schemas(size: int) -> Iterator[str]:
    text = corpus_file("starter/going-to-a-store.el").read_text("ascii")
    yield from [text] * (size // len(text))
    yield " " * (size % len(text))


def nested(depth: int) -> Iterator[str]:
    inner = depth - 4
    yield f"(epi-schema ((?x nap.v) ** ?e) (:Steps (?e1 {'(not ' * inner}(?x nap.v){')' * inner})))"


def long_story(characters: int) -> Iterator[str]:
    yield "".join(islice(cycle(" ".join(TEXTS) + " "), characters - 1)) + "."


def stories(count: int) -> Iterator[str]:
    return (json.dumps({"text": text}) + "\n" for text in islice(cycle(TEXTS), count))


LIMITS = (
    Limit("Bytes of a schema file", LARGEST_FILE, ["show"], schemas),
    Limit("Levels of nesting", DEEPEST, ["show", "--format", "html"], nested),
    Limit("Characters of a story", LONGEST_STORY, ["infer", "starter"], long_story),
    Limit("Stories for a schema", MOST_STORIES, ["learn", "--topic", "making a sandwich", "--stories"], stories),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--gigabytes", type=int, default=4)
    parser.add_argument("--seconds", type=int, default=600)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (arguments.gigabytes * 10**9,) * 2)  # the commands inherit both
    resource.setrlimit(resource.RLIMIT_CPU, (arguments.seconds,) * 2)
    print("| Limit | Size | At it, s | GB | Over it, s | GB |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        given, output = Path(folder, "given.txt"), Path(folder, "output")
        for limit in LIMITS:
            figures = []
            for excess in (0, 1):
                with given.open("w", encoding="ascii") as file:
                    file.writelines(limit.pieces(limit.size + excess))
                run = timed(*ESCHEMA, *limit.command, given, "--output", output, may_fail=bool(excess))
                if excess and not ("limit of" in run.notes or "at most" in run.notes):
                    sys.exit(f"{limit.name}: the limit is not named in: {run.notes}")
                figures += [f"{run.seconds:.1f}", f"{run.gigabytes:.2f}"]
            print(f"| {limit.name} | {limit.size:,} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
