"""Where the boxes and arrows of a time graph go: in layers, from the top down."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from statistics import fmean

BOX_WIDTH = 184
COLUMN_GAP = 16
LAYER_GAP = 26
STRETCH = 40  # by which a box grows to match the tallest of its layer
SWEEPS = 4


@dataclass(eq=False)
class Box:
    """A step; or, with no width, a place kept free for an arrow that passes through a layer."""

    width: float = 0
    height: float = 0
    x: float = 0  # of the centre
    y: float = 0  # of the top
    floor: float = 0  # the bottom of its layer
    above: list["Box"] = field(default_factory=list, repr=False)
    below: list["Box"] = field(default_factory=list, repr=False)


def place(boxes: list[Box], arrows: list[tuple[Box, Box]]) -> list[list[Box]]:
    """Position the boxes, and return what each arrow of an acyclic graph passes through, from start to end.

    Boxes that no arrow touches stand in a column of their own.
    """
    layers, routes = _layers(boxes, arrows)
    for _ in range(SWEEPS):
        for layer in layers:
            _align(layer, "above")
        for layer in reversed(layers):
            _align(layer, "below")
    for layer in layers:
        _align(layer, "above")
    linked = [box for layer in layers for box in layer]
    left = min((box.x - box.width / 2 for box in linked), default=0)
    for box in linked:
        box.x -= left
    right = max((box.x + box.width / 2 + 2 * COLUMN_GAP for box in linked), default=0)
    unlinked = [box for box in boxes if not (box.above or box.below)]
    for box in unlinked:
        box.x = right + box.width / 2
    _stack(layers, LAYER_GAP)
    _stack([[box] for box in unlinked], LAYER_GAP / 2)
    return routes


def _layers(boxes: list[Box], arrows: list[tuple[Box, Box]]) -> tuple[list[list[Box]], list[list[Box]]]:
    if not arrows:
        return [], []
    import networkx as nx

    graph = nx.DiGraph(arrows)
    generations = list(nx.topological_generations(graph))
    depths = {box: depth for depth, generation in enumerate(generations) for box in generation}
    for box in generations[0]:  # a first step sits just above the step that it leads to
        depths[box] = min(depths[later] for later in graph[box]) - 1
    layers: list[list[Box]] = [[] for _ in generations]
    for box in filter(depths.__contains__, boxes):
        layers[depths[box]].append(box)
    routes = []
    for start, end in arrows:
        route = [start]
        for layer in layers[depths[start] + 1 : depths[end]]:
            layer.append(Box())
            route.append(layer[-1])
        routes.append([*route, end])
        for upper, lower in pairwise(routes[-1]):
            upper.below.append(lower)
            lower.above.append(upper)
    return layers, routes


def _align(layer: list[Box], side: str) -> None:
    """Move each box towards its neighbours on one side, as far as the others in its layer allow."""
    wanted = {box: fmean(other.x for other in getattr(box, side) or [box]) for box in layer}
    layer.sort(key=wanted.__getitem__)
    gaps = ((left.width + right.width) / 2 + COLUMN_GAP for left, right in pairwise(layer))
    offsets = list(accumulate(gaps, initial=0))
    runs: list[list[float]] = []  # boxes that touch move as one, to the mean of their wishes
    for box, offset in zip(layer, offsets, strict=True):
        runs.append([wanted[box] - offset])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    shifts = [shift for run in runs for shift in [fmean(run)] * len(run)]
    for box, offset, shift in zip(layer, offsets, shifts, strict=True):
        box.x = offset + shift


def _stack(layers: list[list[Box]], gap: float) -> None:
    top = 0.0
    for layer in layers:
        height = max(box.height for box in layer)
        for box in layer:
            box.y, box.floor = top, top + height
            if height - box.height <= STRETCH:
                box.height = height
        top += height + gap
