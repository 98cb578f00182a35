"""The index of a library: each schema under the schema or protoschema that it narrows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eschema.schema.model import Schema


class Branch(NamedTuple):
    """A line of the index: the schema at `position`, or else the `name` of one that is not in the library."""

    depth: int
    name: str
    position: int | None


def branches(schemas: Sequence[Schema]) -> list[Branch]:
    """Every schema once, after its parent. Schemas that narrow each other in a circle still appear."""
    positions = {schema.name: position for position, schema in reversed(list(enumerate(schemas)))}
    children: dict[str, list[int]] = {}
    for position, schema in enumerate(schemas):
        parents = [name for name in schema.invoked(schema.episode) if positions.get(name) != position]
        parent = max(parents, key=positions.__contains__, default="")
        children.setdefault(parent, []).append(position)
    unlisted = dict.fromkeys(range(len(schemas)))

    def descend(tops: list[int], depth: int) -> Iterator[Branch]:
        pending = [(position, depth) for position in reversed(tops)]
        while pending:
            position, depth = pending.pop()
            if position in unlisted:
                del unlisted[position]
                name = schemas[position].name
                yield Branch(depth, name, position)
                pending += [(child, depth + 1) for child in reversed(children.get(name, []))]

    listed = []
    for name in sorted(name for name in children if name and name not in positions):
        listed += [Branch(0, name, None), *descend(children[name], 1)]
    return [*listed, *descend(children.get("", []), 0), *descend(list(unlisted), 0)]
