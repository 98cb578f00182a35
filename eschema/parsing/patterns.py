"""A schema's ways of saying one of its episodes, ready to be unified with clauses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, is_variable, suffix, variables
from eschema.schema.model import DEFAULT_NECESSITY, Schema
from eschema.schema.protoschemas import phrasings, split_phrasing


class TypeTest(NamedTuple):
    """What is asked of the type of a variable's value."""

    kinds: tuple[str, ...]  # any one will do
    negated: bool = False
    needs_proof: bool = False  # a phrasing's own condition, which a noun of unknown type does not meet
    weight: float = 1.0  # under 1, the test is only a preference
    essential: bool = False  # not even lenient unification forgives its failure


@dataclass(frozen=True)
class Pattern:
    """One phrasing of a schema's header or step."""

    schema: Schema
    episode: str
    formula: Formula  # as written, with its conditions
    predication: Predication
    required: Mapping[str, Formula]  # by slot, as in `Predication.slots`
    optional: Mapping[str, Formula]
    tests: Mapping[str, tuple[TypeTest, ...]]  # by variable


def patterns_of(schema: Schema, episode: str | None = None) -> list[Pattern]:
    """The header, or the step with that id, followed by its paraphrases.

    The first one's prepositional arguments are optional, in it and in every paraphrase that doesn't use them.
    A learned schema differs from the protoschema that it narrows by its types, so its header takes them as conditions.
    """
    episode = episode or schema.episode
    main, *paraphrases = phrasings(schema, episode)
    canonical = Predication.of(main)
    adjuncts = dict(canonical.prepositions) if canonical and suffix(canonical.predicate) == "v" else {}
    role_tests = list(_role_tests(schema, as_conditions=episode == schema.episode and not schema.is_protoschema))
    patterns = []
    for formula in (main, *paraphrases):
        sentence, conditions = split_phrasing(formula)
        predication = Predication.of(sentence)
        if predication is None:
            continue
        required = {slot: term for slot, term in predication.slots.items() if formula != main or slot not in adjuncts}
        used = variables(tuple(required.values()))
        optional = {slot: term for slot, term in adjuncts.items() if slot not in required and term not in used}
        tests: dict[str, tuple[TypeTest, ...]] = {}
        for variable, test in (*role_tests, *_condition_tests(conditions)):
            tests[variable] = (*tests.get(variable, ()), test)
        patterns.append(Pattern(schema, episode, formula, predication, required, optional, tests))
    return patterns


def kinds_named(predicate: Formula) -> tuple[str, ...]:
    """The nouns of `cake.n`, `(plur cake.n)` or `(or cake.n pie.n)`; none for any other predicate."""
    match predicate:
        case ("or" | "plur", *parts):
            return tuple(kind for part in parts for kind in kinds_named(part))
        case str() if suffix(predicate) == "n":
            return (predicate,)
    return ()


def _role_tests(schema: Schema, as_conditions: bool) -> Iterator[tuple[str, TypeTest]]:
    for entry in schema.roles:
        if found := _type_test(entry.formula):
            necessity = schema.necessity(entry.id)
            weight = necessity if necessity < DEFAULT_NECESSITY else schema.certainty(entry.id).value
            yield (
                found[0],
                found[1]._replace(needs_proof=as_conditions and weight >= 1, weight=weight, essential=necessity >= 1),
            )


def _condition_tests(conditions: list[Formula]) -> Iterator[tuple[str, TypeTest]]:
    for variable, test in filter(None, map(_type_test, conditions)):
        yield variable, test._replace(needs_proof=True, essential=True)


def _type_test(formula: Formula) -> tuple[str, TypeTest] | None:
    match formula:
        case ("not", (variable, predicate)) | (variable, ("not", predicate)):
            negated = True
        case (variable, predicate):
            negated = False
        case _:
            return None
    kinds = kinds_named(predicate)
    return (str(variable), TypeTest(kinds, negated)) if kinds and is_variable(variable) else None
