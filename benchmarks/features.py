"""Time every feature through the command line and the Python API, on a usual input and on one ten times as large.

    python benchmarks/features.py DATA [--model NAME] [--only FEATURE ...]

DATA holds rocstories/ and proscript/. A command is timed as a whole process, with no cached samples. The API is timed
with its models loaded, in a process of its own. The schemas are renamed copies of the starter library's.
"""

import argparse
import json
import logging
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from timing import ESCHEMA, timed

import eschema
from eschema.library.recipe import Recipe
from eschema.models.language import DEFAULT_MODEL
from eschema.shipped import corpus_file

ROCSTORIES, PROSCRIPT = "rocstories/spring2016_untitled.csv", "proscript/dev.jsonl"
SAMPLING = eschema.Sampling(settings=eschema.Settings(repetition_penalty=1.1), cache=False)
SAMPLING_OPTIONS = ["--repetition-penalty", 1.1, "--no-cache"]  # small models loop without the penalty


@dataclass
class Inputs:
    """Writes inputs of a given size into a folder."""

    data: Path
    folder: Path
    size: int

    def stories(self, about: str = "") -> Path:
        texts = (story.text for story in eschema.read_stories(self.data / ROCSTORIES) if about in story.text)
        return self._write("stories.jsonl", (json.dumps({"text": text}) for text in cycle(texts)))

    def topics(self) -> Path:
        return self._write("topics.txt", (task["scenario"] for task in self._tasks()))

    def graph(self) -> Path:
        """One schema with that many steps, in no order."""
        texts = dict.fromkeys(text for task in self._tasks() for text in task["events"].values())
        steps = [{"text": text} for text in islice(texts, self.size)]
        return self._write("graph.json", [json.dumps({"topic": "a day", "steps": steps})])

    def schemas(self) -> Path:
        texts = cycle(path.read_text("utf-8") for path in sorted(corpus_file("starter").glob("*.el")))
        return self._write("schemas.el", (text.replace(".v ", f"{rank}.v ", 1) for rank, text in enumerate(texts)))

    def output(self) -> Path:
        shutil.rmtree(self.folder / "output", ignore_errors=True)
        return self.folder / "output"

    def _tasks(self) -> list[dict]:
        return [json.loads(line) for line in (self.data / PROSCRIPT).read_text("utf-8").splitlines()]

    def _write(self, name: str, lines) -> Path:
        with (self.folder / name).open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in islice(lines, self.size))
        return self.folder / name


@dataclass
class Feature:
    unit: str
    sizes: tuple[int, int]
    prepare: Callable[[Inputs], object]  # gives what the command and the call take
    command: Callable[..., list]
    call: Callable[..., object]  # its second argument is the language model
    needs_model: bool = False


def _mine(given, model):
    topics, output = given
    eschema.mine(topics.read_text("utf-8").splitlines(), output, Recipe(20, model, SAMPLING, {"min_support": 0.1}))


FEATURES = {
    "learn": Feature(
        "stories",
        (20, 200),
        lambda inputs: inputs.size,
        lambda n: ["learn", "--topic", "washing a car", "-n", n, "--min-support", 0.1],
        lambda n, model: eschema.learn("washing a car", n, model=model, sampling=SAMPLING, min_support=0.1),
        needs_model=True,
    ),
    "stories": Feature(
        "stories",
        (20, 200),
        lambda inputs: inputs.size,
        lambda n: ["stories", "--topic", "washing a car", "-n", n],
        lambda n, model: eschema.sample_stories("washing a car", n, model, SAMPLING),
        needs_model=True,
    ),
    "topics": Feature(
        "stories",
        (50, 500),
        Inputs.stories,
        lambda path: ["topics", path],
        lambda path, model: eschema.find_topics(eschema.read_stories(path), model, SAMPLING),
        needs_model=True,
    ),
    "mine": Feature(
        "topics",
        (1, 10),
        lambda inputs: (inputs.topics(), inputs.output()),
        lambda given: ["mine", "--topics", given[0], "--output", given[1], "--min-support", 0.1],
        _mine,
        needs_model=True,
    ),
    "induce": Feature(
        "chapters",
        (1, 10),
        Inputs.topics,
        lambda path: ["induce", "--topic", "a busy year", "--chapters", path],
        lambda path, model: eschema.induce("a busy year", model, SAMPLING, chapters=path),
        needs_model=True,
    ),
    "verify": Feature(
        "steps",
        (10, 32),  # ten times the pairs
        Inputs.graph,
        lambda path: ["verify", path],
        lambda path, model: eschema.verify(eschema.load_schemas(path)[0], model, SAMPLING),
        needs_model=True,
    ),
    "learn --stories": Feature(
        "stories",
        (20, 200),
        lambda inputs: inputs.stories("pizza"),
        lambda path: ["learn", "--topic", "eating pizza", "--stories", path, "--min-support", 0.1],
        lambda path, _: eschema.learn("eating pizza", stories=eschema.read_stories(path), min_support=0.1),
    ),
    "parse": Feature(
        "stories",
        (100, 1000),
        Inputs.stories,
        lambda path: ["parse", path],
        lambda path, _: list(eschema.Analyzer().analyze_all(eschema.read_stories(path))),
    ),
    "infer": Feature(
        "stories",
        (100, 1000),
        Inputs.stories,
        lambda path: ["infer", "starter", path],
        lambda path, _: list(eschema.Library("starter").infer_all(eschema.read_stories(path))),
    ),
    "filter": Feature(
        "stories",
        (45_000, 450_000),
        Inputs.stories,
        lambda path: ["filter", path],
        lambda path, _: eschema.simplest_stories(eschema.read_stories(path)),
    ),
    "show": Feature(
        "schemas, as a page",
        (30, 300),
        Inputs.schemas,
        lambda path: ["show", path, "--format", "html"],
        lambda path, _: eschema.dumps(eschema.load_schemas(path), "html"),
    ),
    "check": Feature(
        "schemas", (30, 300), Inputs.schemas, lambda path: ["check", path], lambda path, _: eschema.check(path)
    ),
    "fmt": Feature(
        "schemas", (30, 300), Inputs.schemas, lambda path: ["fmt", path], lambda path, _: eschema.format_file(path)
    ),
    "compare": Feature(
        "steps",
        (30, 300),
        Inputs.graph,
        lambda path: ["compare", path, path],
        lambda path, _: eschema.compare(*eschema.load_schemas(path) * 2),
    ),
}


def time_call(name: str, size: str, data: str, folder: str, model_name: str) -> None:
    """Print the seconds of one call, after a warm-up that loads the models."""
    logging.disable()
    feature, model = FEATURES[name], eschema.load_model(model_name)
    if feature.needs_model:
        eschema.sample_stories("waking up", 1, model, SAMPLING)
    if name in ("learn", "mine", "induce", "learn --stories", "parse", "infer"):
        eschema.infer("starter", "Mia bought a kite.")
    given = feature.prepare(Inputs(Path(data), Path(folder), int(size)))
    start = time.perf_counter()
    feature.call(given, model)
    print(time.perf_counter() - start)


def row(name: str, size: int, arguments: argparse.Namespace, folder: Path) -> str:
    feature = FEATURES[name]
    options = ["--model", arguments.model, *SAMPLING_OPTIONS] if feature.needs_model else []
    command = timed(
        *ESCHEMA,
        *feature.command(feature.prepare(Inputs(arguments.data, folder, size))),
        *options,
        may_fail=name == "mine",
    )  # a small model leaves some topics without a schema
    program = "import sys; sys.path[0] = sys.argv[1]; import without_torch, features; features.time_call(*sys.argv[2:])"
    call = timed(
        sys.executable, "-c", program, Path(__file__).parent, name, size, arguments.data, folder, arguments.model
    )
    figures = (command.seconds, command.gigabytes, float(call.output), call.gigabytes)
    return f"| `{name}` | {size:,} {feature.unit} | " + " | ".join(f"{figure:.2f}" for figure in figures) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--only", nargs="+", choices=FEATURES, default=FEATURES)
    arguments = parser.parse_args()
    print("| Feature | Input | Command, s | GB | API, s | GB |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.only:
            for size in FEATURES[name].sizes:
                print(row(name, size, arguments, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
