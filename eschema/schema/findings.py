"""Problems with their places in a file."""

from functools import cached_property
from typing import NamedTuple

from eschema.errors import Place
from eschema.logic.reader import Node, Source
from eschema.logic.terms import Formula
from eschema.schema.checks import HEADER, Problem, Spot
from eschema.schema.interpret import UNSECTIONED, is_keyword, is_section
from eschema.schema.sections import field_of


class Finding(NamedTuple):
    place: Place
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.place.file}:{self.place.line or 1}:{self.place.column or 1}: {self.code} {self.message}"


class Locator:
    """Finds the parts of one schema in its file. With no node, as for JSON, everything is at the file's start."""

    def __init__(self, source: Source, node: Node | None = None) -> None:
        self._source, self._node = source, node

    def finding(self, problem: Problem) -> Finding:
        node = self._spots.get(problem.spot, self._node)
        if node and problem.part is not None:
            node = self._within(node, problem.part) or node
        return Finding(self._source.place(node.start if node else 0), problem.code, problem.message)

    def _within(self, node: Node, part: Formula) -> Node | None:
        if node.formula == part:
            return node
        return next(filter(None, (self._within(inner, part) for inner in self._source.parts(node))), None)

    @cached_property
    def _spots(self) -> dict[Spot, Node]:
        spots: dict[Spot, Node] = {}
        entries: dict[str, list[Node]] = {}
        parts = iter(self._source.parts(self._node)[1:] if self._node else ())
        for part in parts:
            if is_keyword(part.formula):  # Eta's dialect, in which ids stand between the formulas
                opening, value = part, next(parts, part)
                items = [item for item in self._source.parts(value) if not isinstance(item.formula, str)]
                if part.formula == ":header":
                    spots[Spot(HEADER)] = value
            elif is_section(part.formula):
                opening, *items = self._source.parts(part)
            else:
                spots.setdefault(Spot(UNSECTIONED if spots else HEADER), part)
                continue
            keyword = str(opening.formula)
            spots.setdefault(Spot(keyword), part)
            entries.setdefault(field_of(keyword) or keyword, []).extend(items)
        for field, nodes in entries.items():
            spots.update((Spot(field, position), node) for position, node in enumerate(nodes))
        return spots
