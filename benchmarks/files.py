"""Time reading a large schema file, `--help` and `show`; and round-trip published schemas and logical forms.

python benchmarks/files.py [--schemas FOLDER] [--ulf ulf-1.0.json]
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from eschema.logic.reader import read_formula
from eschema.logic.writer import write_formula
from eschema.render.formats import FORMATS, dumps
from eschema.schema import el, json_format
from eschema.schema.load import load_schemas

STORE = Path(__file__).parents[1] / "tests" / "render" / "store.el"
ESCHEMA = Path(sys.executable).with_name("eschema")


def generated_schema(number: int, rng: random.Random) -> str:
    """About 700 bytes, in a wrapper and in upper case, as published collections have them."""

    def role() -> str:
        return f"?{rng.choice('ABCDEF')}"

    roles = [f"(!R{rank} (?{letter} NOUN{rng.randrange(999)}.N))" for rank, letter in enumerate("ABCDEF", 1)]
    steps = [
        f"(?E{rank} ({role()} ((ADV-A (TO.P {role()})) VERB{rng.randrange(999)}.V) {role()}))" for rank in range(1, 7)
    ]
    order = [f"(!W{rank} (?E{rank} BEFORE ?E{rank + 1}))" for rank in range(1, 6)]
    sections = {":Roles": roles, ":Steps": steps, ":Episode-relations": order}
    body = "".join(f"\t({keyword}\n\t\t" + "\n\t\t".join(entries) + "\n\t)\n" for keyword, entries in sections.items())
    schema = f"(epi-schema ((?A S{number}.V) ** ?E)\n{body})"
    return f'; "The story of schema {number}."\n(defparameter S{number}.V \'{schema})\n'


def time_command(*arguments: object, runs: int) -> float:
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([ESCHEMA, *map(str, arguments)], check=True, capture_output=True)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def time_large_file(folder: Path) -> None:
    rng = random.Random(0)
    path = folder / "large.lisp"
    path.write_text("".join(generated_schema(number, rng) for number in range(6000)))
    start, start_cpu = time.perf_counter(), time.process_time()
    schemas = load_schemas(path)
    seconds, cpu = time.perf_counter() - start, time.process_time() - start_cpu
    print(f"read {len(schemas)} schemas, {path.stat().st_size / 1e6:.1f} MB: {seconds:.2f} s ({cpu:.2f} s of CPU)")
    print(f"show the same file: {time_command('show', path, runs=1):.2f} s")


def round_trip_schemas(folder: Path) -> None:
    schemas = load_schemas(folder)
    whole = sum(el.loads(el.dumps(one)) == json_format.loads(json_format.dumps(one)) == [one] for one in schemas)
    shown = sum(all(dumps(one, format) for format in FORMATS) for one in schemas)
    print(f"schemas: {len(schemas)} load, {whole} read back equal from EL and JSON, {shown} show in every format")


def round_trip_forms(path: Path) -> None:
    formulas = [read_formula(form) for _, _, form, _ in json.loads(path.read_text())]
    whole = sum(read_formula(write_formula(formula)) == formula for formula in formulas)
    print(f"logical forms: {len(formulas)} read, {whole} read back equal")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--schemas", type=Path, help="a folder of the schemas of Lawley and Schubert (2022)")
    parser.add_argument("--ulf", type=Path, help="ulf-1.0.json of Kim et al. (2021)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        time_large_file(Path(folder))
    print(f"--help: {time_command('--help', runs=9):.2f} s")
    print(f"show one schema: {time_command('show', STORE, runs=9):.2f} s")
    if options.schemas:
        round_trip_schemas(options.schemas)
    if options.ulf:
        round_trip_forms(options.ulf)


if __name__ == "__main__":
    main()
