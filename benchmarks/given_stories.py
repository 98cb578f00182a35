"""Schemas learned from InScript's stories, scored against its labels: both methods, and the default less one part.

    python scripts/fit_merging.py INSCRIPT --held-out WEIGHTS
    python benchmarks/given_stories.py INSCRIPT SCORER --held-out WEIGHTS [-n 20] [--rows default paper]

SCORER is `score_schema.py`, whose sampling and scoring this reuses in one process. With `--held-out`, each scenario
is learned with weights that were fitted without it.
"""

import argparse
import functools
import logging
import os
import runpy
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from eschema.learning import Learner
from eschema.merging.comparison import Comparison
from eschema.merging.grouping import Grouping
from eschema.models.encoder import load_encoder
from eschema.parsing.analysis import Analysis
from eschema.schema.json_format import to_dict
from eschema.schema.story import Story


def only_cores(grouping, groups):
    return grouping._members(groups).T


def rows(default: Learner) -> dict:
    """Each row's learner, and the change in force while it runs."""
    analyzer, parse_all = default.analyzer, default.analyzer.parser.parse_all

    def unmatched(stories):
        return (Analysis(parse, {}) for parse in parse_all(stories))

    return {
        "default": lambda: (default, nullcontext()),
        "paper": lambda: (Learner("paper"), nullcontext()),
        "paper-lg": lambda: (Learner("paper", pipeline="en_core_web_lg"), nullcontext()),
        "no-context": lambda: (default, patch.object(Comparison, "same", property(lambda self: self.alike))),
        "no-joining": lambda: (default, patch.object(Grouping, "joined", lambda _, cores: cores)),
        "no-filling": lambda: (default, patch.object(Grouping, "membership", only_cores)),
        "no-nouns": lambda: (default, patch.object(default, "method", replace(default.method, casts_by_noun=False))),
        "no-protoschemas": lambda: (default, patch.object(analyzer, "analyze_all", unmatched)),
    }


def main() -> None:
    logging.disable(logging.WARNING)
    table = rows(Learner())
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inscript", type=Path)
    parser.add_argument("scorer")
    parser.add_argument("--held-out", type=Path, metavar="WEIGHTS")
    parser.add_argument("-n", type=int, default=20, help="stories in a sample")
    parser.add_argument("--rows", nargs="+", choices=table, default=list(table))
    arguments = parser.parse_args()
    scorer = runpy.run_path(arguments.scorer)
    encoder = load_encoder()
    encoder._encode = functools.cache(encoder._encode)  # every row reads the same sentences

    for name in arguments.rows:
        learner, change = table[name]()
        scores = []
        with change:
            for path in sorted(arguments.inscript.glob("*.jsonl")):
                if arguments.held_out:
                    os.environ["ESCHEMA_WEIGHTS"] = str(arguments.held_out / f"{path.stem}.json")
                for sample in scorer["samples"](path, arguments.n, 4):
                    schema = learner.learn(sample[0]["topic"], [Story(each["id"], each["text"]) for each in sample])
                    scores.append(scorer["score"](to_dict(schema), sample))
        print(f"{name:16}", *(f"{metric} {mean(s[metric] for s in scores):5.1f} " for metric in scores[0]), flush=True)


if __name__ == "__main__":
    main()
