"""Damage schema files at random, and report any that ends in something other than a result or an InputError.

python benchmarks/fuzz_reader.py --seconds 600
"""

import argparse
import logging
import random
import re
import time
import traceback
from pathlib import Path
from xml.etree import ElementTree

from eschema.errors import InputError
from eschema.logic.reader import Source, read_formulas
from eschema.render.formats import FORMATS, dumps
from eschema.schema import el, json_format
from eschema.schema.basic_types import BasicTypes
from eschema.schema.checks import problems
from eschema.schema.findings import Locator
from eschema.schema.formatting import format_text
from eschema.schema.interpret import find_schemas
from eschema.schema.protoschemas import BUILT_IN
from eschema.schema.sections import SECTIONS

STORE = Path(__file__).parents[1] / "tests" / "render" / "store.el"
ETA = "(store-schema 'a.v '(event-schema :header ((^me a.v ?p) ** ?e) :types (!t1 (?p b.n)) :episodes (?e1 (^me c.v))))"
ODD_WORDS = """( ) () (()) " "" | || \\ ; #| |# ' ? ! : ?\\ ** / 0 -1 nan 1e999 not and or k ka ke that l plur pasv
    adv-a (pasv) (not) (ka) (adv-a) = .v .n .p . _.v ?a0 ?aa999 epi-schema :header :topic :version null [] {} İ 🙂"""
ODDITIES = [
    *ODD_WORDS.split(),
    *(kind.keyword for kind in SECTIONS),
    *"\0\n\r\t\ufeff\u2028\x85\x1b\x1c\uffff",
]


def damaged(text: str, rng: random.Random) -> str:
    tokens = re.findall(r'\([^()]*\)|[^\s()",]+|.', text, re.DOTALL)
    for _ in range(rng.randint(1, 5)):
        at = rng.randrange(len(tokens))
        new = rng.choice(rng.choice([ODDITIES, tokens]))
        tokens[at] = rng.choice(["", new, f"{tokens[at]} {new} ", tokens[at] + new, f"({new} {tokens[at]})"])
    return "".join(tokens)


def exercise_el(text: str, types: BasicTypes) -> None:
    source = Source(text)
    found = find_schemas(source)
    try:
        for node, schema in found:
            assert all(Locator(source, node).finding(problem).place.line for problem in problems(schema, types))
        formatted = format_text(text)
        assert read_formulas(formatted) == read_formulas(text), "fmt changed a formula"
        assert len(Source(formatted).comments) == len(source.comments), "fmt lost a comment"
        assert format_text(formatted) == formatted, "fmt is not idempotent"
    except InputError as error:
        raise AssertionError("refused after it was read") from error
    exercise_schemas([schema for _, schema in found])


def exercise_schemas(schemas: list) -> None:
    shown = {format: dumps(schemas, format) for format in FORMATS}
    ElementTree.fromstring(shown["svg"])
    try:
        assert el.loads(shown["el"]) == schemas, "EL does not read back"
        assert json_format.loads(shown["json"]) == schemas, "JSON does not read back"
    except InputError as error:
        raise AssertionError("what was written is refused") from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    logging.disable()
    rng, types = random.Random(options.seed), BasicTypes.load()
    texts = [path.read_text() for path in sorted(BUILT_IN.glob("*.el"))[:5]] + [ETA, el.dumps(el.load(STORE))]
    texts += [json_format.dumps(el.loads(text)) for text in texts[-3:]]
    tried, refused, crashes = 0, 0, set()
    deadline = time.monotonic() + options.seconds
    while time.monotonic() < deadline:
        original = rng.choice(texts)
        text = damaged(original, rng)
        tried += 1
        try:
            exercise_schemas(json_format.loads(text)) if original.startswith("{") else exercise_el(text, types)
        except InputError:
            refused += 1
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (kind := f"{type(error).__name__} at {frame.filename}:{frame.lineno}") not in crashes:
                crashes.add(kind)
                print(f"{kind}: {error} {error.__cause__ or ''}\n{text!r}\n")
    print(f"{tried} damaged files, {refused} refused with a place, {len(crashes)} kinds of crash")
    raise SystemExit(bool(crashes))


if __name__ == "__main__":
    main()
