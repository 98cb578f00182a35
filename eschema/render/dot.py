"""The time graph in Graphviz's language."""

import textwrap
from collections.abc import Iterator, Sequence

from eschema.logic.writer import printable
from eschema.render.outline import Outline, arrows
from eschema.render.svg import EDGE, FAINT, FILL
from eschema.schema.el import caption
from eschema.schema.model import Schema


def dumps(schemas: Sequence[Schema]) -> str:
    """One graph, with a cluster for each schema."""
    lines = [
        'graph [fontname="Helvetica", labelloc=t];',
        'node [fontname="Helvetica", fontsize=11, shape=box, style="rounded,filled"];',
        f'node [fillcolor="{FILL}", color="{EDGE}"];',
        f'edge [fontname="Helvetica", fontsize=9, color="{FAINT}", fontcolor="{FAINT}"];',
    ]
    for number, schema in enumerate(schemas, 1):
        lines += [f"subgraph cluster_{number} {{", *(f"  {line}" for line in _cluster(schema, f"s{number}")), "}"]
    return "digraph schemas {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def _cluster(schema: Schema, prefix: str) -> Iterator[str]:
    outline = Outline(schema)
    yield f"label={_label([caption(schema)])}; color=transparent;"
    if not outline.steps:
        yield f"{prefix}_header [label={_label([outline.header.text])}];"
    for step in outline.steps:
        facts = filter(None, (step.statement.id, step.label, *step.invoked, step.statement.certainty))
        lines = [*textwrap.wrap(step.statement.text, 32), " · ".join(map(str, facts))]
        yield f"{prefix}_{step.number} [label={_label(lines)}];"
    votes = {link.order: schema.vote(link.id) for link in schema.links}
    for earlier, later in arrows(outline.steps):
        first, second = outline.steps[earlier - 1], outline.steps[later - 1]
        support = second.follows[earlier] or votes.get((first.statement.id, second.statement.id))
        yield f"{prefix}_{earlier} -> {prefix}_{later}" + (f' [label=" {support}"];' if support else ";")
    for part, whole in schema.part_of:
        yield f'{prefix}_{outline.numbers[part]} -> {prefix}_{outline.numbers[whole]} [style=dashed, label=" part of"];'
    if outline.roles:
        roles = [line for role in outline.roles for line in textwrap.wrap(f"{role.variable}: {role.summary}", 48)]
        yield f"{prefix}_roles [shape=note, style=solid, label={_label([*roles, ''], 'l')}];"


def _label(lines: list[str], alignment: str = "n") -> str:
    """A quoted label in which backslashes, quotes and entities stay text."""
    escaped = (printable(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + f"\\{alignment}".join(escaped) + '"'
