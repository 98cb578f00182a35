"""Listing protoschemas, and starting a new one."""

import re
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any

from eschema.errors import InputError, Place, UsageError
from eschema.files import StrPath, read_text
from eschema.logic.predication import Predication
from eschema.logic.terms import stem, symbol
from eschema.logic.writer import write_formula
from eschema.schema.model import Schema
from eschema.schema.protoschemas import BUILT_IN, load_protoschemas, phrasings, split_phrasing


def protoschema_name(verb: str) -> str:
    """`wrap_up.v` for "wrap up", `wrap_up` or `WRAP_UP.V`."""
    words = verb.strip().lower().removesuffix(".v")
    if not re.fullmatch(r"[a-z]{1,30}([ _-]+[a-z]{1,30}){0,3}", words):
        raise UsageError(f"{verb!r} is not a verb; give its plain form, such as juggle or 'wrap up'")
    return symbol(words, "v")


def new_protoschema(verb: str, path: StrPath) -> None:
    """Write a working template for the verb, or a copy of the built-in protoschema of that name, to a new file."""
    name, path = stem(protoschema_name(verb)), Path(path)
    if (BUILT_IN / f"{name}.el").is_file():
        text = read_text(BUILT_IN / f"{name}.el")
    else:
        text = Template(read_text(BUILT_IN / "template.txt")).substitute(name=name, verb=name.replace("_", " "))
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except FileExistsError:
        raise InputError("the file exists and was left as it is; edit it, or name another", Place(str(path))) from None


def describe_protoschemas(protoschemas: Mapping[str, Schema]) -> list[dict[str, Any]]:
    """By name, each one's header and the verbs that it answers to, and whether it is built in."""
    built_in = load_protoschemas()
    return [
        {
            "name": name,
            "header": write_formula(schema.header),
            "verbs": _verbs(schema),
            "built_in": built_in.get(name) is schema,
        }
        for name, schema in sorted(protoschemas.items())
    ]


def _verbs(schema: Schema) -> list[str]:
    sentences = (split_phrasing(formula)[0] for formula in phrasings(schema))
    predications = filter(None, map(Predication.of, sentences))
    return list(dict.fromkeys(stem(write_formula(predication.predicate)) for predication in predications))
