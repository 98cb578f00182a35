"""Running the example sentences of protoschemas."""

from collections.abc import Iterator, Sequence

from eschema.logic.terms import Text
from eschema.logic.writer import write_formula
from eschema.parsing.analysis import Analysis, Analyzer
from eschema.parsing.explanation import best_attempts
from eschema.parsing.matching import Matcher
from eschema.parsing.ties import Fault, with_rivals
from eschema.parsing.unification import Misfit
from eschema.schema.model import Schema
from eschema.schema.story import Story


def example_faults(schemas: Sequence[Schema], analyzer: Analyzer) -> Iterator[Fault]:
    """Examples that the schema does not win, and counterexamples that it does, against the analyzer's others."""
    matcher = Matcher(with_rivals(schemas, analyzer.protoschemas), analyzer.types)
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


def _why_not(schema: Schema, analysis: Analysis, matcher: Matcher) -> str:
    parse, matches = analysis
    kinds = matcher.types.kinds_of(parse.individuals)
    for clause in parse.clauses:
        for pattern, outcome in best_attempts(matcher, clause.predication, kinds):
            if pattern.schema is schema:
                return outcome.reason if isinstance(outcome, Misfit) else f"{matches[clause.id].name} fits better"
    formulas = ", ".join(write_formula(clause.predication.formula) for clause in parse.clauses)
    return f"no phrasing has the verb of {formulas}" if formulas else "the parser found no clause in it"
