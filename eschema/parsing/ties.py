"""Protoschemas that claim the same clauses. Finding them needs no parser and no word vectors."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from eschema.logic.terms import Formula, substitute, variables
from eschema.logic.writer import write_formula
from eschema.parsing.patterns import Pattern, patterns_of
from eschema.schema.basic_types import TOP
from eschema.schema.model import Entry, Schema


class Fault(NamedTuple):
    schema: Schema
    entry: Entry | None  # None stands for the header
    code: str
    message: str
    remedy: str


def tie_faults(schemas: Sequence[Schema], protoschemas: Mapping[str, Schema]) -> Iterator[Fault]:
    """Phrasings that another protoschema has too, with the same types, so that only their order decides."""
    claimants: dict[Formula, list[str]] = {}
    for rival in with_rivals(schemas, protoschemas).values():
        for pattern in patterns_of(rival):
            for claim in _claims(pattern):
                claimants.setdefault(claim, []).append(rival.name)
    for schema in schemas:
        for pattern in patterns_of(schema):
            rivals = (name for claim in _claims(pattern) for name in claimants.get(claim, ()) if name != schema.name)
            if rival_name := next(rivals, None):
                entry = next((entry for entry in schema.paraphrases if entry.formula == pattern.formula), None)
                message = f"{schema.name} and {rival_name} tie on {write_formula(pattern.formula)}"
                yield Fault(schema, entry, "tied-phrasing", message, "narrow a type in one, or drop the phrasing")


def with_rivals(schemas: Iterable[Schema], protoschemas: Mapping[str, Schema]) -> dict[str, Schema]:
    """By name, the schemas, then the protoschemas that they don't replace."""
    checked = {schema.name: schema for schema in schemas}
    return checked | {name: schema for name, schema in protoschemas.items() if name not in checked}


def _claims(pattern: Pattern) -> Iterator[Formula]:
    """The clauses that a phrasing fits best, each with types in place of its variables."""
    names = variables(tuple(pattern.required.values()))
    for kinds in product(*(_narrowest_kinds(pattern, name) for name in names)):
        slots = {
            slot: substitute(term, dict(zip(names, kinds, strict=True))) for slot, term in pattern.required.items()
        }
        yield pattern.predication.with_slots(dict(sorted(slots.items()))).formula


def _narrowest_kinds(pattern: Pattern, variable: str) -> list[Formula]:
    """A condition's types outscore a role's, so the two never tie."""
    tests = [test for test in pattern.tests.get(variable, ()) if not test.negated and test.weight >= 1]
    if not tests:
        return [TOP]
    return [("k", kind) if tests[-1].needs_proof else kind for kind in tests[-1].kinds]
