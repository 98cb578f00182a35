"""The time graph as a picture. Colours are attributes, so that any viewer shows them and a page can restyle them."""

import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from eschema.logic.writer import printable
from eschema.render.outline import Outline, Step
from eschema.render.placement import BOX_WIDTH, Box, place
from eschema.schema.el import caption
from eschema.schema.model import Schema

INK, FAINT, ACCENT, EDGE, FILL = "#1f2430", "#667085", "#3b62d9", "#c9d1e3", "#f6f8fd"
FONT = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif"
LINE = 17
LETTER = 6.9  # a generous average width at the size of the steps' text
PADDING = 10
MARGIN = 20
LEGEND_WIDTH = 290


class Drawing(NamedTuple):
    markup: str
    width: float
    height: float


def dumps(schemas: Sequence[Schema]) -> str:
    """One picture, in which each schema has its title, its steps in order of time, and its roles."""
    parts = []
    width, top = 0.0, float(MARGIN)
    for schema in schemas:
        figure = _figure(Outline(schema))
        parts.append(_moved(figure, MARGIN, top))
        width, top = max(width, figure.width), top + figure.height + MARGIN
    background = '<rect width="100%" height="100%" fill="#fff"/>'
    return _document(Drawing("\n".join([background, *parts]), width + 2 * MARGIN, top)) + "\n"


def graph_only(outline: Outline) -> str:
    """The steps alone, for a page that lists the roles itself."""
    graph = _graph(outline)
    return _document(Drawing(_moved(graph, 2, 2), graph.width + 4, graph.height + 4))


def _figure(outline: Outline) -> Drawing:
    graph, legend = _graph(outline), _legend(outline)
    width = graph.width + 2 * MARGIN + legend.width
    title = textwrap.wrap(caption(outline.schema), int(width / 10))
    top = 22 * len(title) + 14
    markup = [
        *(_text(line, 0, 16 + 22 * row, 'font-size="17" font-weight="600"') for row, line in enumerate(title)),
        _moved(graph, 0, top),
        _moved(legend, graph.width + 2 * MARGIN, top),
    ]
    return Drawing("\n".join(markup), width, top + max(graph.height, legend.height))


def _graph(outline: Outline) -> Drawing:
    steps = outline.steps or [Step(0, outline.header, [], [])]
    boxes = {step.number: Box(BOX_WIDTH, LINE * len(_wrapped(step)) + 2 * PADDING + 14) for step in steps}
    routes = place(list(boxes.values()), [(boxes[earlier], boxes[later]) for earlier, later in outline.order])
    everything = [*boxes.values(), *(box for route in routes for box in route)]
    return Drawing(
        "\n".join([*map(_arrow, routes), *(_step(step, boxes[step.number]) for step in steps)]),
        max(box.x + box.width / 2 for box in everything),
        max(box.y + box.height for box in everything),
    )


def _step(step: Step, box: Box) -> str:
    statement, width = step.statement, box.width - 2 * PADDING
    label = textwrap.shorten(printable(" · ".join(filter(None, (statement.id, *step.invoked[:1], step.part_of)))), 25)
    small = 'class="faint" font-size="10.5"'
    parts = [
        f"<title>{escape(statement.text)}</title>",
        f'<rect class="box" width="{box.width:g}" height="{box.height:g}" rx="8" fill="{FILL}" stroke="{EDGE}"/>',
        _text(label, PADDING, PADDING + 7, small, FAINT),
        *(_text(line, PADDING, PADDING + 25 + LINE * row) for row, line in enumerate(_wrapped(step))),
    ]
    if statement.certainty:
        share = min(max(statement.certainty.value, 0), 1)
        parts += [
            _text(str(statement.certainty), PADDING + width, PADDING + 7, f'{small} text-anchor="end"', FAINT),
            f'<rect class="bar" x="{PADDING}" y="{box.height - 3:g}" width="{share * width:.1f}" height="3" rx="1.5"'
            f' fill="{ACCENT}"/>',
        ]
    attributes = f'class="step" data-key="{escape(printable(statement.id))}"'
    corner = f"{box.x - box.width / 2:.1f} {box.y:.1f}"
    return f'<g {attributes} transform="translate({corner})">{"".join(parts)}</g>'


def _arrow(route: list[Box]) -> str:
    path: list[str] = []
    for upper, lower in pairwise(route):
        start, end = _port(upper, lower, upper.below), _port(lower, upper, lower.above)
        top, bottom = upper.y + upper.height, lower.y - (6 if lower.width else 0)
        middle = (top + bottom) / 2
        path.append(f"{'L' if path else 'M'}{start:.1f} {top:g}")
        path.append(f"C{start:.1f} {middle:g} {end:.1f} {middle:g} {end:.1f} {bottom:g}")
    return (
        f'<path class="arrow" d="{"".join(path)}" fill="none" stroke="{FAINT}" stroke-width="1.2"/>'
        f'<path class="tip" d="M{end:.1f} {bottom + 6:g}l-3.5 -7h7z" fill="{FAINT}"/>'
    )


def _port(box: Box, other: Box, neighbours: list[Box]) -> float:
    """Where an arrow meets a box: as near the middle of its way as keeps it apart from the box's other arrows."""
    rank = sorted(neighbours, key=lambda neighbour: neighbour.x).index(other)
    share = box.width / len(neighbours)
    left = box.x - box.width / 2 + share * rank
    return min(max((box.x + other.x) / 2, left + share / 5), left + share * 4 / 5)


def _legend(outline: Outline) -> Drawing:
    def rows() -> Iterator[tuple[str, str, str]]:
        for role in outline.roles:
            yield printable(role.variable)[:40], 'font-weight="600"', INK
            yield from ((line, "", FAINT) for line in textwrap.wrap(role.summary, int(LEGEND_WIDTH / LETTER)))
            yield "", "", ""

    markup, top = [], 12.0
    for line, style, colour in rows():
        markup.append(_text(line, 0, top, style, colour) if line else "")
        top += LINE if line else LINE / 2
    return Drawing("".join(markup), LEGEND_WIDTH, top)


def _wrapped(step: Step) -> list[str]:
    return textwrap.wrap(step.statement.text, int((BOX_WIDTH - 2 * PADDING) / LETTER), max_lines=8, placeholder=" …")


def _text(text: str, x: float, y: float, style: str = "", colour: str = INK) -> str:
    return f'<text x="{x:g}" y="{y:g}" fill="{colour}" {style}>{escape(text)}</text>'


def _moved(drawing: Drawing, x: float, y: float) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})">\n{drawing.markup}\n</g>'


def _document(drawing: Drawing) -> str:
    width, height = round(drawing.width), round(drawing.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' font-family="{FONT}" font-size="12.5">\n{drawing.markup}\n</svg>'
    )
