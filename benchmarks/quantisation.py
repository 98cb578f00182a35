"""How far the embedded engine's next-token probabilities are from the full-precision model's. Needs torch.

    python benchmarks/quantisation.py [MODEL]

The text is the start of the story prompt, which the conversion is not calibrated on.
"""

import sys

import numpy as np
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from eschema.models.language import DEFAULT_MODEL
from eschema.models.local import LocalModel
from eschema.models.network import Network
from eschema.shipped import prompts

TOKENS = 256


def main(name: str = DEFAULT_MODEL) -> None:
    tokens = AutoTokenizer.from_pretrained(name)(prompts("stories")["examples"]).input_ids[:TOKENS]
    with torch.no_grad():
        model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        exact = model(torch.tensor([tokens])).logits[0].log_softmax(1)
    del model
    network = Network(LocalModel(name, "embedded").converted())
    logits = network.predict(tokens, np.tri(len(tokens), dtype=bool), network.no_prefix)
    quantised = torch.from_numpy(logits).log_softmax(1)

    print(f"KL divergence a token: {(exact.exp() * (exact - quantised)).sum(1).mean():.4f}")
    print(f"Same likeliest token: {(exact.argmax(1) == quantised.argmax(1)).float().mean():.1%}")
    for label, rows in {"float32": exact, "8 bits": quantised}.items():
        print(f"Perplexity, {label}: {rows[range(len(tokens) - 1), tokens[1:]].mean().neg().exp():.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
