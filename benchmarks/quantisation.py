"""The embedded engine in 8 bits against the same engine in float32, which is first checked against transformers.

    python benchmarks/quantisation.py tokens                                   # next-token probabilities; needs torch
    python benchmarks/quantisation.py schemas DESCRIPT [--held-out WEIGHTS]    # as in sampled_stories.py, with one seed

The float32 engine stands in for transformers because it shares the prompt's cache, and so is several times as fast.
The text for `tokens` is the start of the story prompt, which the conversion is not calibrated on.
"""

import argparse
import logging
from pathlib import Path
from statistics import mean, stdev
from unittest.mock import patch

import numpy as np
from sampled_stories import INSCRIPT_NAMES, Gold, hold_out, learned_steps

from eschema.learning import Learner
from eschema.models import conversion
from eschema.models.language import DEFAULT_MODEL
from eschema.models.local import LocalModel
from eschema.models.network import Network
from eschema.models.writing import log_probabilities
from eschema.shipped import prompts
from eschema.stories.sampling import sample_topics

TOKENS = 256


def engines(name: str) -> dict[str, LocalModel]:
    def unquantised(graph, rows, _, *weights):
        return [graph.node("MatMul", rows, weight.T) for weight in weights]

    full = LocalModel(name, "embedded")
    full._fingerprint += "-float32"  # so its conversion and its samples are cached apart
    with patch.object(conversion, "linear", unquantised):
        full.converted()
    return {"float32": full, "8 bits": LocalModel(name, "embedded")}


def compare_tokens(arguments: argparse.Namespace) -> None:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokens = AutoTokenizer.from_pretrained(arguments.model)(prompts("stories")["examples"]).input_ids[:TOKENS]
    with torch.no_grad():
        stock = AutoModelForCausalLM.from_pretrained(arguments.model, dtype=torch.float32)
        exact = log_probabilities(stock(torch.tensor([tokens])).logits[0].numpy())
    del stock
    for label, model in engines(arguments.model).items():
        network = Network(model.converted())
        ours = log_probabilities(network.predict(tokens, np.tri(len(tokens), dtype=bool), network.no_prefix))
        divergence, same = (np.exp(exact) * (exact - ours)).sum(1).mean(), (exact.argmax(1) == ours.argmax(1)).mean()
        print(f"{label}: KL divergence from transformers {divergence:.5f} a token, same likeliest token {same:.1%}")


def compare_schemas(arguments: argparse.Namespace) -> None:
    learner, golds = Learner(), {topic: Gold(arguments.descript, topic) for topic in INSCRIPT_NAMES}
    f1s = []
    for label, model in engines(arguments.model).items():
        scores = {}
        for topic, stories in list(sample_topics(INSCRIPT_NAMES, 20, model)):
            hold_out(topic, arguments.held_out)
            scores[topic] = golds[topic].score(learned_steps(learner, topic, stories))
        print(label, *(f"{name} {100 * mean(each[name] for each in scores.values()):.1f}" for name in scores[topic]))
        f1s.append([100 * scores[topic]["F1"] for topic in INSCRIPT_NAMES])
    gains = np.subtract(*reversed(f1s)).tolist()
    print(
        f"8 bits less float32: {mean(gains):+.1f} F1, with a standard error of {stdev(gains) / len(gains) ** 0.5:.1f}"
    )


def main() -> None:
    logging.disable(logging.WARNING)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", choices=("tokens", "schemas"))
    parser.add_argument("descript", type=Path, nargs="?")
    parser.add_argument("--held-out", type=Path, metavar="WEIGHTS")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    (compare_tokens if arguments.run == "tokens" else compare_schemas)(arguments)


if __name__ == "__main__":
    main()
