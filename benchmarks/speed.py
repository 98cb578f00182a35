"""Time the whole `eschema learn` process against processes that only sample as many stories, as long.

    python benchmarks/speed.py [--topic "going to a store"] [-n 20] [--model NAME] [--gguf MODEL-Q4_0.gguf]

Every row is a fresh process, with its models already on disk and no cached samples. The peers get the same prompts and
settings, and each of their sequences is ended at the length of one of eschema's stories, so that chance gives neither
side less to write. The transformers row needs torch; the llama.cpp row needs llama-cpp-python and --gguf.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from pathlib import Path

from tokenizers import Tokenizer

from eschema.models.hub import fetch, fetch_weights
from eschema.models.language import DEFAULT_MODEL, Settings
from eschema.stories.prompt import story_request

# eschema is timed as it is installed by default, without torch, which spaCy imports wherever it finds it.
WITHOUT_TORCH = "import sys; sys.modules['torch'] = None; from eschema.cli import main; main()"
ESCHEMA = [sys.executable, "-c", WITHOUT_TORCH, "--quiet"]
PEER = [sys.executable, str(Path(__file__).with_name("speed_peers.py"))]


@dataclass
class Run:
    seconds: float
    gigabytes: float
    output: str


def timed(command: list[str]) -> Run:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, env={**os.environ, "HF_HUB_OFFLINE": "1"})
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"failed: {' '.join(command)[:300]}")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024), output.read())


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
    prompts = [request.text for request in requests]
    return {
        "model": arguments.model,
        "gguf": arguments.gguf,
        "prompts": prompts,
        "lengths": lengths,
        **asdict(Settings()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--topic", default="going to a store")
    parser.add_argument("-n", type=int, default=20)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--gguf", help="the same model in 4 bits, for llama.cpp")
    parser.add_argument("--precision", choices=["bfloat16", "float32"], help="for transformers, in place of a probe")
    arguments = parser.parse_args()
    options = ["--topic", arguments.topic, "-n", str(arguments.n), "--model", arguments.model, "--no-cache"]

    subprocess.run([*ESCHEMA, "setup", "--model", arguments.model], check=True)

    runs = {"eschema learn": timed([*ESCHEMA, "learn", *options])}
    runs["eschema stories"] = timed([*ESCHEMA, "stories", *options, "--format", "json"])
    stories = [json.loads(line)["text"] for line in runs["eschema stories"].output.splitlines()]
    job = describe_job(arguments, stories)
    precision = arguments.precision or timed([*PEER, "probe", json.dumps(job)]).output.strip()
    runs[f"transformers, {precision}"] = stock = timed(
        [*PEER, "transformers", json.dumps({**job, "precision": precision})]
    )
    if arguments.gguf:
        runs["llama.cpp"] = timed([*PEER, "llama.cpp", json.dumps(job)])

    tokens = sum(job["lengths"])
    print(f'{arguments.model}, "{arguments.topic}": {len(stories)} stories, {tokens} tokens, {os.cpu_count()} cores\n')
    print(
        "| Whole process | Seconds | Tokens a second | Peak GB | Times as fast as transformers |\n|---|---|---|---|---|"
    )
    for name, run in runs.items():
        figures = run.seconds, tokens / run.seconds, run.gigabytes, stock.seconds / run.seconds
        print(f"| {name} | " + " | ".join(f"{figure:.1f}" for figure in figures) + " |")


if __name__ == "__main__":
    main()
