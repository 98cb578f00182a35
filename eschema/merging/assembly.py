"""Writing what was merged into one schema."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from eschema.logic.terms import Formula, variables
from eschema.merging.conditions import Conditions
from eschema.merging.header import header_of
from eschema.merging.mentions import Telling
from eschema.merging.order import Order
from eschema.merging.roles import Cast, Role
from eschema.merging.statements import role_facts, stated_conditions
from eschema.merging.wording import Step
from eschema.parsing.analysis import Analyzer
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty
from eschema.schema.sections import RELATION_OF
from eschema.schema.story import Span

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


def assemble(topic: str, merged: Merged, analyzer: Analyzer, run: Mapping[str, str | float | bool | None]) -> Schema:
    steps, cast, total = merged.order.steps, merged.cast, len(merged.tellings)
    in_steps = variables(tuple(step.predication.formula for step in steps))
    actor = cast.protagonist if cast.protagonist in in_steps else None
    recurring = [role for role in cast.roles.values() if role.support >= merged.least]
    header = header_of(topic, analyzer, recurring, actor)
    stated = stated_conditions(merged.tellings, steps, cast, merged.least)
    sections = Conditions(header, merged.order, actor).sections(stated)
    facts = tuple(condition.fact.formula for conditions in sections.values() for condition in conditions)
    roles = [cast.roles[name] for name in variables((header.formula, *in_steps, facts))]
    props = cast.props(roles, max(merged.least, PROP_SHARE * total))

    builder = SchemaBuilder(Schema(header.formula, WHOLE, topic))
    _add_roles(builder, roles, props, merged)
    if header.paraphrase:
        builder.add("paraphrases", header.paraphrase, id=WHOLE)
    if header.protoschema:
        builder.invoke(WHOLE, header.protoschema.name, header.bindings)
    ids = {step: _add_step(builder, step, roles + props, total) for step in steps}
    for (earlier, later), vote in merged.order.votes.items():
        builder.relate(ids[earlier], "before", ids[later], vote)
    for section, conditions in sections.items():
        for fact, stories, source in conditions:
            id = builder.add(section, fact.formula, Certainty(stories, total) if stories else None)
            builder.relate(id, RELATION_OF[section], ids[source] if source else WHOLE)
    builder.record(**run)

    evidence = {id: _in_order(mention.clause.span for mention in step.mentions) for step, id in ids.items()}
    return builder.build(evidence=evidence | {role.variable: _in_order(role.evidence) for role in roles + props})


def _add_roles(builder: SchemaBuilder, roles: list[Role], props: list[Role], merged: Merged) -> None:
    total = len(merged.tellings)
    for role in roles + props:
        builder.add("roles", (role.variable, role.general))
        for noun, count in _listed_types(role, merged.most_types):
            builder.add("roles", (role.variable, noun), Certainty(count, total))
        if role in props:
            builder.add("roles", (role.variable, ("involved-in", WHOLE)), Certainty(role.support, total))
    for formula, count in role_facts(roles, merged.cast, merged.least):
        if _is_about(formula, roles + props):
            builder.add("roles", formula, Certainty(count, total))


def _listed_types(role: Role, most: int | None) -> list[tuple[Formula, int]]:
    """The commonest types. Under a limit, those seen once appear only for a role that no noun dominates."""
    commonest = role.specific.most_common(most)
    is_varied = 2 * sum(count for count in role.specific.values() if count == 1) >= role.support
    return [(noun, count) for noun, count in commonest if most is None or count > 1 or is_varied]


def _add_step(builder: SchemaBuilder, step: Step, roles: list[Role], total: int) -> str:
    id = builder.add("steps", step.predication.formula, Certainty(step.support, total))
    for paraphrase in step.paraphrases:
        if _is_about(paraphrase.formula, roles):
            builder.add("paraphrases", paraphrase.formula, id=id)
    if step.protoschema:
        builder.invoke(id, step.protoschema.name, step.bindings)
    return id


def _is_about(formula: Formula, roles: list[Role]) -> bool:
    return {role.variable for role in roles}.issuperset(variables(formula))


def _in_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(sorted(set(spans), key=lambda span: (len(span.story), span)))
