"""Time `filter` at two sizes, and `mine` against `learn` in a loop.

python benchmarks/library.py filter ROCSTORIES.csv
python benchmarks/library.py mine --count 6 [options of learn, such as --model NAME]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from eschema.stories.bundled import corpus_file
from eschema.stories.topic_list import read_topics

ESCHEMA = Path(sys.executable).with_name("eschema")


def run(*arguments: object) -> tuple[float, float]:
    """A command's seconds and peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen([ESCHEMA, "--quiet", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        print(f"  eschema {arguments[0]} ended with status {os.waitstatus_to_exitcode(status)}")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def time_filter(corpus: Path, scratch: Path) -> None:
    """The larger corpus is the given one ten times over. The reader skips the repeated headers."""
    larger = scratch / corpus.name
    with larger.open("wb") as target:
        for _ in range(10):
            with corpus.open("rb") as source:  # never held whole: a child's peak memory starts from its parent's
                target.writelines(source)
            target.write(b"\n")
    for label, path in (("1x", corpus), ("10x", larger)):
        seconds, memory = run("filter", path)
        print(f"filter {label:>3}: {seconds:6.2f} s {memory:6.0f} MB")


def time_mine(count: int, options: list[str], scratch: Path) -> None:
    topics = read_topics(corpus_file("starter-topics.txt"))[:count]
    (scratch / "topics.txt").write_text("\n".join(topics))
    options = [*options, "--no-cache"]
    run("learn", "--topic", "warming up", *options)  # fetches the models and reads them from disk once
    loop = [run("learn", "--topic", topic, *options) for topic in topics]
    looped = sum(seconds for seconds, _ in loop), max(memory for _, memory in loop)
    mined = run("mine", "--topics", scratch / "topics.txt", "--output", scratch / "library", *options)
    for label, (seconds, memory) in (("learn in a loop", looped), ("mine", mined)):
        print(f"{label:>15}: {3600 * len(topics) / seconds:6.0f} topics an hour {seconds:7.1f} s {memory:6.0f} MB")
    print(f"mine is {looped[0] / mined[0]:.2f} times as fast")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("filter").add_argument("corpus", type=Path)
    commands.add_parser("mine").add_argument("--count", type=int, default=6)
    chosen, others = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        if chosen.command == "filter":
            time_filter(chosen.corpus, Path(folder))
        else:
            time_mine(chosen.count, others, Path(folder))
