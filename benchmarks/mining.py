"""Time `mine` against `learn` in a loop, on the first topics of the starter library.

python benchmarks/mining.py [--count 8] [options of learn, such as --model NAME]
"""

import argparse
import tempfile
from pathlib import Path

from timing import ESCHEMA, timed

from eschema.shipped import corpus_file
from eschema.stories.topic_list import read_topics


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--count", type=int, default=8)
    arguments, options = parser.parse_known_args()
    listed = corpus_file("starter-topics.txt")
    topics = read_topics(listed)[: arguments.count]
    timed(*ESCHEMA, "stories", "--topic", "warming up", "-n", 1, "--no-cache", *options)  # the model's files are read
    loop = [timed(*ESCHEMA, "learn", "--topic", topic, "--no-cache", *options) for topic in topics]
    with tempfile.TemporaryDirectory() as folder:
        command = ["mine", "--topics", listed, "--limit", len(topics), "--output", Path(folder), "--no-cache"]
        mined = timed(*ESCHEMA, *command, *options)
    looped = sum(run.seconds for run in loop), max(run.gigabytes for run in loop)
    for label, (seconds, gigabytes, *_) in (("learn in a loop", looped), ("mine", mined)):
        print(f"{label:>15}: {3600 * len(topics) / seconds:4.0f} topics an hour {seconds:7.1f} s {gigabytes:4.1f} GB")
    print(f"mine is {looped[0] / mined.seconds:.2f} times as fast")


if __name__ == "__main__":
    main()
