"""Writing what was merged into one schema."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from eschema.logic.terms import Formula, variables
from eschema.merging.conditions import Condition, Conditions, role_facts
from eschema.merging.header import header_of
from eschema.merging.mentions import Telling
from eschema.merging.order import Order
from eschema.merging.roles import Cast, Role
from eschema.merging.wording import Step
from eschema.parsing.parser import Parser
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty
from eschema.schema.story import Span

RELATION_OF = {"goals": "cause-of", "preconds": "precond-of", "postconds": "postcond-of"}
WHOLE = "?e"


@dataclass(frozen=True)
class Merged:
    """The stories' steps, order and roles."""

    tellings: Sequence[Telling]
    order: Order
    cast: Cast
    least: int  # the stories that must state a condition or a fact about a role
    most_types: int | None  # listed for a role


def assemble(topic: str, merged: Merged, parser: Parser, run: Mapping[str, str | float | bool | None]) -> Schema:
    steps, cast, total = merged.order.steps, merged.cast, len(merged.tellings)
    finder = Conditions(steps, merged.order.closure, merged.tellings, cast, merged.least)
    conditions = {"goals": finder.goals(), "preconds": finder.preconds(), "postconds": finder.postconds()}
    paraphrases = {step: _paraphrases(step, merged) for step in steps}
    facts = list(role_facts(cast, merged.least))
    roles = _roles_in(
        cast,
        [step.predication.formula for step in steps],
        [condition.fact.formula for section in conditions.values() for condition in section],
        [formula for formulas in paraphrases.values() for formula in formulas],
        [formula for formula, _ in facts if len(variables(formula)) > 1],
    )
    declared = {role.variable for role in roles}
    header = header_of(topic, parser, roles, cast.protagonist if cast.protagonist in declared else None)

    builder = SchemaBuilder(Schema(header.formula, WHOLE, topic))
    for role in roles:
        builder.add("roles", (role.variable, role.general))
        for noun, count in _listed_types(role, merged.most_types):
            builder.add("roles", (role.variable, noun), Certainty(count, total))
    for formula, count in facts:
        if declared.issuperset(variables(formula)):
            builder.add("roles", formula, Certainty(count, total))
    if header.paraphrase:
        builder.add("paraphrases", header.paraphrase, id=WHOLE)

    ids = {step: builder.add("steps", step.predication.formula, Certainty(step.support, total)) for step in steps}
    for step, id in ids.items():
        for formula in paraphrases[step]:
            builder.add("paraphrases", formula, id=id)
        if step.protoschema:
            builder.invoke(id, step.protoschema.name, step.bindings)
    for (earlier, later), vote in merged.order.votes.items():
        builder.relate(ids[earlier], "before", ids[later], vote)
    for section, found in conditions.items():
        _add_conditions(builder, section, found, ids, total)
    builder.record(**run)

    evidence = {id: _in_order(mention.clause.span for mention in step.mentions) for step, id in ids.items()}
    return builder.build(evidence=evidence | {role.variable: _in_order(role.evidence) for role in roles})


def _paraphrases(step: Step, merged: Merged) -> list[Formula]:
    """Those that bring in no role too rare to list."""
    own = set(variables(step.predication.formula))
    formulas = (paraphrase.formula for paraphrase in step.paraphrases)
    roles = merged.cast.roles
    return [
        each for each in formulas if all(name in own or roles[name].support > merged.least for name in variables(each))
    ]


def _roles_in(cast: Cast, *sections: list[Formula]) -> list[Role]:
    used = variables(tuple(formula for section in sections for formula in section))
    return [cast.roles[variable] for variable in sorted(used, key=lambda variable: variable != cast.protagonist)]


def _listed_types(role: Role, most: int | None) -> list[tuple[Formula, int]]:
    """The commonest types. Under a limit, those seen once appear only where few recur."""
    commonest = role.specific.most_common(most)
    return [pair for rank, pair in enumerate(commonest) if most is None or pair[1] > 1 or rank < most // 2]


def _add_conditions(
    builder: SchemaBuilder, section: str, found: list[Condition], ids: dict[Step, str], total: int
) -> None:
    for fact, stories, step in found:
        id = builder.add(section, fact.formula, Certainty(stories, total))
        builder.relate(id, RELATION_OF[section], ids[step] if step else WHOLE)


def _in_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(sorted(set(spans), key=lambda span: (len(span.story), span)))
