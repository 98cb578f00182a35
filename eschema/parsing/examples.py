"""The checks of a protoschema that need the matcher: its example sentences, and ties with other protoschemas."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from eschema.logic.terms import Formula, Text, substitute, variables
from eschema.logic.writer import write_formula
from eschema.parsing.analysis import Analysis, Analyzer
from eschema.parsing.explanation import best_attempts
from eschema.parsing.matching import Matcher
from eschema.parsing.patterns import Pattern, patterns_of
from eschema.parsing.unification import Misfit
from eschema.schema.basic_types import TOP
from eschema.schema.model import Entry, Schema
from eschema.schema.story import Story


class Fault(NamedTuple):
    schema: Schema
    entry: Entry | None  # None stands for the header
    code: str
    message: str
    remedy: str


def example_faults(schemas: Sequence[Schema], analyzer: Analyzer) -> Iterator[Fault]:
    """Examples that the schema does not win, and counterexamples that it does, against the analyzer's others."""
    matcher = Matcher(_with_rivals(schemas, analyzer.protoschemas), analyzer.types)
    cases = [
        (schema, entry, entry.formula.value, must_match)
        for schema in schemas
        for section, must_match in ((schema.examples, True), (schema.counterexamples, False))
        for entry in section
        if isinstance(entry.formula, Text)
    ]
    parses = analyzer.parser.parse_all(Story(str(number), case[2]) for number, case in enumerate(cases, 1))
    for (schema, entry, sentence, must_match), parse in zip(cases, parses, strict=True):
        matches = matcher.match_parse(parse)
        won = next((match for match in matches.values() if match.name == schema.name), None)
        if must_match and not won:
            message = (
                f'"{sentence}" does not match {schema.name}: {_why_not(schema, Analysis(parse, matches), matcher)}'
            )
            yield Fault(schema, entry, "example-unmatched", message, "add a phrasing, or change a role's type")
        elif won and not must_match:
            message = f'"{sentence}" matches {schema.name} as {write_formula(won.pattern.formula)}'
            yield Fault(schema, entry, "counterexample-matched", message, "give that phrasing a narrower type")


def tie_faults(schemas: Sequence[Schema], protoschemas: Mapping[str, Schema]) -> Iterator[Fault]:
    """Phrasings that another protoschema has too, with the same types, so that only their order decides."""
    claimants: dict[Formula, list[str]] = {}
    for rival in _with_rivals(schemas, protoschemas).values():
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


def _with_rivals(schemas: Iterable[Schema], protoschemas: Mapping[str, Schema]) -> dict[str, Schema]:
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


def _why_not(schema: Schema, analysis: Analysis, matcher: Matcher) -> str:
    parse, matches = analysis
    kinds = matcher.types.kinds_of(parse.individuals)
    for clause in parse.clauses:
        for pattern, outcome in best_attempts(matcher, clause.predication, kinds):
            if pattern.schema is schema:
                return outcome.reason if isinstance(outcome, Misfit) else f"{matches[clause.id].name} fits better"
    formulas = ", ".join(write_formula(clause.predication.formula) for clause in parse.clauses)
    return f"no phrasing has the verb of {formulas}" if formulas else "the parser found no clause in it"
