"""One story as a schema of its own: its events as steps, with what their protoschemas add."""

from collections import Counter
from itertools import pairwise

from eschema.logic.terms import Formula, atoms, stem, substitute, symbol
from eschema.parsing.analysis import Analysis
from eschema.parsing.matching import Match, instantiate
from eschema.parsing.parse import Individual
from eschema.parsing.story_types import StoryTypes
from eschema.schema.basic_types import TOP
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Schema
from eschema.schema.sections import RELATION_OF


def story_schema(analysis: Analysis, types: StoryTypes) -> Schema:
    """The individuals that take part in events become roles, named after their types."""
    parse, matches = analysis
    mentioned = dict.fromkeys(atom for event in parse.events for atom in atoms(event.predication.formula))
    kinds = types.kinds_of(parse.individuals)
    roles = _variables({term: kinds[term] for term in mentioned if term in kinds})
    header = (next(iter(roles.values()), "it.pro"), symbol(f"story {parse.story.id}", "v"))
    builder = SchemaBuilder(Schema(header, topic=f"story {parse.story.id}"))
    evidence = {variable: parse.individuals[term].mentions for term, variable in roles.items()}
    for term, variable in roles.items():
        for predicate in _description(parse.individuals[term], kinds[term]):
            if all(atom in roles or atom not in kinds for atom in atoms(predicate)):
                builder.add("roles", (variable, substitute(predicate, roles)))
    steps = {}
    for event in parse.events:
        steps[event.id] = builder.add("steps", substitute(event.predication.formula, roles))
        evidence[steps[event.id]] = (event.span,)
    for earlier, later in pairwise(steps):
        if not {(earlier, later), (later, earlier)} & set(parse.simultaneous):
            builder.relate(steps[earlier], "before", steps[later])
    for part, whole in parse.simultaneous:
        if part in steps and whole in steps:
            builder.relate(steps[part], "during", steps[whole])
    for event_id, step in steps.items():
        if event_id in matches:
            _invoke(builder, step, matches[event_id], roles)
    return builder.build(evidence=evidence, stories=(parse.story,))


def _variables(kinds: dict[str, str]) -> dict[str, str]:
    """`?person`, `?person-2`, `?kite`; never `?e` or another episode's id."""
    uses = Counter(["e"])
    variables = {}
    for term, kind in kinds.items():
        name = "thing" if kind == TOP or not stem(kind).replace("_", "").isalpha() else stem(kind)
        uses[name] += 1
        variables[term] = f"?{name}-{uses[name]}" if uses[name] > 1 else f"?{name}"
    return variables


def _description(individual: Individual, kind: str) -> list[Formula]:
    is_said = any(kind in atoms(predicate) for predicate in individual.predicates)
    return [*([] if is_said else [kind]), *individual.predicates]


def _invoke(builder: SchemaBuilder, step: str, match: Match, roles: dict[str, str]) -> None:
    bindings = {variable: substitute(term, roles) for variable, term in match.bindings.items()}
    builder.invoke(step, match.name, bindings)
    instance = instantiate(match.protoschema, bindings, step.removeprefix("?"))
    for section, relation in RELATION_OF.items():
        for entry in getattr(instance, section):
            builder.relate(builder.add(section, entry.formula), relation, step)
