"""The time graph as a picture. Colours are attributes, so that any viewer shows them and a page can restyle them."""

import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from eschema.logic.writer import printable
from eschema.render.outline import Outline, Step, arrows
from eschema.render.placement import BOX_WIDTH, Box, place
from eschema.schema.el import caption
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty

INK, FAINT, ACCENT, EDGE, FILL = "#1f2430", "#667085", "#3b62d9", "#c9d1e3", "#f6f8fd"
FONT = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif"
SMALL = 'class="faint" font-size="10.5"'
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


def _graph(outline: Outline, steps: list[Step] | None = None) -> Drawing:
    """The steps of one level, each with the graph of its parts inside its box."""
    steps = steps or outline.top_steps or [Step(0, outline.header, [], [])]
    contents = {step.number: _content(outline, step) for step in steps}
    boxes = {number: Box(content.width, content.height) for number, content in contents.items()}
    order = arrows(steps)
    routes = place(list(boxes.values()), [(boxes[earlier], boxes[later]) for earlier, later in order])
    confidences = [outline.steps[later - 1].follows[earlier] for earlier, later in order]
    everything = [*boxes.values(), *(box for route in routes for box in route)]
    steps_markup = (_step(step, boxes[step.number], contents[step.number]) for step in steps)
    return Drawing(
        "\n".join([*map(_arrow, routes, confidences), *steps_markup]),
        max(box.x + box.width / 2 for box in everything),
        max(box.floor for box in everything),
    )


def _content(outline: Outline, step: Step) -> Drawing:
    """What a step's box holds. Arrows join only the parts of one whole, so any other order is given in words."""
    parts = _graph(outline, step.parts) if step.parts else Drawing("", 0, 0)
    width = max(BOX_WIDTH, parts.width + 2 * PADDING)
    letters = int((width - 2 * PADDING) / LETTER)
    earlier = (outline.steps[number - 1] for number in step.follows)
    elsewhere = ", ".join(printable(other.statement.id) for other in earlier if other.whole != step.whole)
    lines = [
        *((line, "", INK) for line in textwrap.wrap(step.statement.text, letters, max_lines=8, placeholder=" …")),
        *((line, SMALL, FAINT) for line in textwrap.wrap(elsewhere and f"after {elsewhere}", letters)),
    ]
    heading = printable(" · ".join(filter(None, (step.statement.id, step.label, *step.invoked[:1]))))
    top = LINE * len(lines) + 2 * PADDING + 14
    markup = [
        _text(heading if len(heading) < letters else f"{heading[: letters - 2]}…", PADDING, PADDING + 7, SMALL, FAINT),
        *(_text(line, PADDING, PADDING + 25 + LINE * row, *style) for row, (line, *style) in enumerate(lines)),
        _moved(parts, PADDING, top) if step.parts else "",
    ]
    return Drawing("".join(markup), width, top + (parts.height + PADDING if step.parts else 0))


def _step(step: Step, box: Box, content: Drawing) -> str:
    statement, width = step.statement, box.width - 2 * PADDING
    fill = "#fff" if step.parts else FILL
    markup = [
        f"<title>{escape(statement.text)}</title>",
        f'<rect class="box" width="{box.width:g}" height="{box.height:g}" rx="8" fill="{fill}" stroke="{EDGE}"/>',
        content.markup,
    ]
    if statement.certainty:
        share = min(max(statement.certainty.value, 0), 1)
        markup += [
            _text(str(statement.certainty), PADDING + width, PADDING + 7, f'{SMALL} text-anchor="end"', FAINT),
            f'<rect class="bar" x="{PADDING}" y="{box.height - 3:g}" width="{share * width:.1f}" height="3" rx="1.5"'
            f' fill="{ACCENT}"/>',
        ]
    attributes = f'class="step{" whole" * bool(step.parts)}" data-key="{escape(printable(statement.id))}"'
    return f'<g {attributes} transform="translate({box.x - box.width / 2:.1f} {box.y:.1f})">{"".join(markup)}</g>'


def _arrow(route: list[Box], confidence: Certainty | None) -> str:
    path = [f"M{_port(route[0], route[1], route[0].below):.1f} {route[0].y + route[0].height:g}"]
    for upper, lower in pairwise(route):
        start, end = _port(upper, lower, upper.below), _port(lower, upper, lower.above)
        bottom = lower.y - (6 if lower.width else 0)
        middle = (upper.floor + bottom) / 2
        path.append(f"V{upper.floor:g}C{start:.1f} {middle:g} {end:.1f} {middle:g} {end:.1f} {bottom:g}")
    return (
        f'<path class="arrow" d="{"".join(path)}" fill="none" stroke="{FAINT}" stroke-width="1.2"/>'
        f'<path class="tip" d="M{end:.1f} {bottom + 6:g}l-3.5 -7h7z" fill="{FAINT}"/>'
    ) + (_text(str(confidence), end + 6, bottom + 2, SMALL, FAINT) if confidence else "")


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
