"""Time the whole `eschema learn --stories` process on 20, 200 and 2,000 stories.

python benchmarks/scaling.py STORIES [--sizes 20 200 2000]

The stories are taken in turn, over and over. A sentence repeated within one batch is encoded only once.
"""

import argparse
import json
import tempfile
from itertools import cycle, islice
from pathlib import Path

from library import run

from eschema.stories.readers import read_stories

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("stories")
    parser.add_argument("--sizes", nargs="+", type=int, default=[20, 200, 2000])
    arguments = parser.parse_args()
    texts = [story.text for story in read_stories(arguments.stories)]
    with tempfile.TemporaryDirectory() as folder:
        given = Path(folder, "stories.jsonl")
        for size in arguments.sizes:
            given.write_text("".join(json.dumps({"text": text}) + "\n" for text in islice(cycle(texts), size)))
            seconds, memory = run("learn", "--topic", "an activity", "--stories", given)
            print(f"{size:5} stories: {seconds:6.1f} s {memory:6.0f} MB", flush=True)
