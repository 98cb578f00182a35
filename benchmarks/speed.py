"""Time the whole `eschema learn` process against processes that only sample as many stories, as long.

    python benchmarks/speed.py [--topic "going to a store"] [-n 20] [--model NAME] [--peers llama.cpp transformers]

Every row is a fresh process, with its models already on disk and no cached samples. The peers get the same prompts and
settings, and each of their sequences is ended at the length of one of eschema's stories, so that chance gives neither
side less to write. The peers need torch, and llama-cpp-python, which pip builds for this machine.
"""

import argparse
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from timing import ESCHEMA, Run, timed
from tokenizers import Tokenizer

from eschema.models.hub import fetch, fetch_weights
from eschema.models.language import DEFAULT_MODEL, Settings
from eschema.stories.prompt import story_request

PEERS = ("llama.cpp", "transformers")


def describe_job(arguments: argparse.Namespace, stories: list[str]) -> dict:
    """What a peer must do: continue each prompt by as many tokens as the story has, and the line break that ends it."""
    fetch_weights(arguments.model)  # the peers run offline, and need more files than eschema does
    folder = fetch(arguments.model, ["config.json", "tokenizer.json", "tokenizer_config.json"])
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    requests = [story_request(arguments.topic, 0, number) for number in range(len(stories))]
    lengths = [
        len(tokenizer.encode(f" {story}\n")) - len(tokenizer.encode(request.opening))
        for story, request in zip(stories, requests, strict=True)
    ]
    prompts = {"examples": requests[0].examples, "prompts": [request.text for request in requests]}
    return {"model": arguments.model, "folder": str(folder), "lengths": lengths, **prompts, **asdict(Settings())}


def peer(name: str, job: dict, **more: object) -> Run:
    return timed(sys.executable, Path(__file__).with_name("speed_peers.py"), name, json.dumps(job | more))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--topic", default="going to a store")
    parser.add_argument("-n", type=int, default=20)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    arguments = parser.parse_args()
    options = ["--topic", arguments.topic, "-n", arguments.n, "--model", arguments.model, "--no-cache"]

    timed(*ESCHEMA, "setup", "--model", arguments.model)
    runs = {"eschema learn": timed(*ESCHEMA, "learn", *options)}
    runs["eschema stories"] = timed(*ESCHEMA, "stories", *options, "--format", "json")
    stories = [json.loads(line)["text"] for line in runs["eschema stories"].output.splitlines()]
    job = describe_job(arguments, stories)
    os.environ["HF_HUB_OFFLINE"] = "1"
    if "llama.cpp" in arguments.peers:
        runs["llama.cpp, Q4_0"] = peer("llama_cpp", job, gguf=peer("quantise", job).output.strip())
    if "transformers" in arguments.peers:
        precision = peer("probe", job).output.strip()
        runs[f"transformers, {precision}"] = peer("transformers", job, precision=precision)

    tokens = sum(job["lengths"])
    print(f'{arguments.model}, "{arguments.topic}": {len(stories)} stories, {tokens} tokens, {os.cpu_count()} cores\n')
    print("| Whole process | Seconds | Tokens a second | Peak GB | Times `learn` | Times `stories` |")
    print("|---" * 6 + "|")
    for name, (seconds, gigabytes, *_) in runs.items():
        ratios = " | ".join(f"{seconds / runs[ours].seconds:.2f}" for ours in ("eschema learn", "eschema stories"))
        print(f"| {name} | {seconds:.1f} | {tokens / seconds:.1f} | {gigabytes:.1f} | {ratios} |")


if __name__ == "__main__":
    main()
