"""Writing verified relations into a schema, and telling what changed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import networkx as nx

from eschema.induction.graph import Pair, step_texts
from eschema.induction.reliability import Reliability
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty
from eschema.schema.timegraph import steps_in_order, time_graph

ACTIONS = ("added", "dropped", "reversed")


class Change(NamedTuple):
    action: str  # one of `ACTIONS`
    first: str
    relation: str  # `before` or `during`; when reversed, as it now stands
    second: str
    text: str


@dataclass(frozen=True)
class Report:
    title: str
    model: str
    reliability: Reliability
    pairs: int
    asked: int
    changes: list[Change]

    def __str__(self) -> str:
        reliability, counts = self.reliability, Counter(change.action for change in self.changes)
        measured = f"{self.model} orders {reliability.order_accuracy:.0%} of the test pairs rightly"
        if not reliability.can_order:
            lines = [f"{measured}: it is too weak to help, and its answers are not used. Try a larger --model."]
        else:
            lines = [f"{measured}, by {reliability.probe}, and was asked about {self.asked} of {self.pairs} pairs."]
            if not reliability.can_nest:
                lines[0] += f" It is too weak to find parts ({reliability.part_accuracy:.0%}), so it adds none."
        tally = ", ".join(f"{counts[action]} {action}" for action in ACTIONS)
        lines.append(f'Relations of "{self.title}": {tally}')
        return "\n".join([*lines, *(f"  {change.action}: {change.text}" for change in self.changes)])


def revised(
    schema: Schema,
    before: Mapping[Pair, float],
    part_of: Mapping[Pair, float],
    votes: Mapping[Pair, Certainty],
    verifier: str | None = None,
) -> Schema:
    """The schema with just these relations between its steps. One that stays keeps its id, wording and vote."""
    orders = {link.id: link.order for link in schema.links if link.order in schema.before}
    nestings = {link.id: link.nesting for link in schema.links if link.nesting in schema.part_of}
    # `(?e1 cause-of ?e2)` says more than the order that other relations imply, so only a plain order is redundant.
    reachable = set(nx.transitive_closure_dag(nx.DiGraph(list(before))).edges)
    implied = {
        link.id for link in schema.links if link.predicate not in ("before", "after") and link.order in reachable
    }
    stale = {id for id, pair in orders.items() if pair not in before and id not in implied}
    rated = {id: before[pair] for id, pair in orders.items() if pair in before}
    rated |= {id: part_of[pair] for id, pair in nestings.items() if pair and not schema.stated_certainty(id)}

    builder = SchemaBuilder(replace(schema, run=tuple(entry for entry in schema.run if entry.id != "verifier")))
    builder.unrelate(stale)
    builder.unrate(rated)
    for first, second in (pair for pair in before if pair not in schema.before):
        rated[builder.relate(first, "before", second, votes.get((first, second)))] = before[first, second]
    for part, whole in (pair for pair in part_of if pair not in schema.part_of):
        rated[builder.relate(part, "during", whole)] = part_of[part, whole]
    for id, confidence in rated.items():
        if id:
            builder.rate(id, Certainty(round(confidence, 2)))
    if not schema.is_protoschema:
        builder.record(verifier=verifier)
    return builder.build(steps=steps_in_order(builder.build()))


def changes_between(old: Schema, new: Schema) -> list[Change]:
    """An edge that others imply counts as there, so reducing the graph changes nothing."""
    texts = step_texts(new)
    was, now = (nx.transitive_closure(time_graph(schema)).edges for schema in (old, new))
    changes = [("reversed" if (b, a) in was else "added", a, "before", b) for a, b in new.before if (a, b) not in was]
    for a, b in old.before:
        if (a, b) not in now and ("reversed", b, "before", a) not in changes:
            changes.append(
                ("reversed", b, "before", a) if (b, a) in now and (b, a) not in was else ("dropped", a, "before", b)
            )
    changes += [("added", part, "during", whole) for part, whole in new.part_of if (part, whole) not in old.part_of]
    return [
        Change(action, a, relation, b, f'{a} "{texts[a]}" {relation} {b} "{texts[b]}"')
        for action, a, relation, b in sorted(changes, key=lambda change: change[0])
    ]
