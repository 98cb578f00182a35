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
PROP_SHARE = 1 / 3  # of the stories, those that must have a role that no step needs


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
    told = [step.predication.formula for step in steps]
    told += [condition.fact.formula for section in conditions.values() for condition in section]
    roles = [cast.roles[name] for name in sorted(variables(tuple(told)), key=lambda name: name != cast.protagonist)]
    props = cast.props(roles, max(merged.least, PROP_SHARE * total))
    roles += props
    declared = {role.variable for role in roles}
    header = header_of(topic, parser, roles, cast.protagonist if cast.protagonist in declared else None)

    builder = SchemaBuilder(Schema(header.formula, WHOLE, topic))
    for role in roles:
        builder.add("roles", (role.variable, role.general))
        for noun, count in _listed_types(role, merged.most_types):
            builder.add("roles", (role.variable, noun), Certainty(count, total))
        if role in props:
            builder.add("roles", (role.variable, ("involved-in", WHOLE)), Certainty(role.support, total))
    for formula, count in role_facts(roles, cast, merged.least):
        if declared.issuperset(variables(formula)):
            builder.add("roles", formula, Certainty(count, total))
    if header.paraphrase:
        builder.add("paraphrases", header.paraphrase, id=WHOLE)

    ids = {step: builder.add("steps", step.predication.formula, Certainty(step.support, total)) for step in steps}
    for step, id in ids.items():
        for paraphrase in step.paraphrases:
            if declared.issuperset(variables(paraphrase.formula)):
                builder.add("paraphrases", paraphrase.formula, id=id)
        if step.protoschema:
            builder.invoke(id, step.protoschema.name, step.bindings)
    for (earlier, later), vote in merged.order.votes.items():
        builder.relate(ids[earlier], "before", ids[later], vote)
    for section, found in conditions.items():
        _add_conditions(builder, section, found, ids, total)
    builder.record(**run)

    evidence = {id: _in_order(mention.clause.span for mention in step.mentions) for step, id in ids.items()}
    return builder.build(evidence=evidence | {role.variable: _in_order(role.evidence) for role in roles})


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
