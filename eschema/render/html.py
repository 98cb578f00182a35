"""One self-contained page for a schema or a library."""

from collections.abc import Sequence
from functools import cache
from html import escape

import jinja2
from markupsafe import Markup

from eschema.logic.terms import Formula
from eschema.logic.writer import write_formula
from eschema.render import svg
from eschema.render.evidence import marked_stories
from eschema.render.hierarchy import branches
from eschema.render.highlight import TOKEN
from eschema.render.outline import Outline
from eschema.schema import el
from eschema.schema.english import capitalized
from eschema.schema.model import Schema


def dumps(schemas: Sequence[Schema], protoschemas: Sequence[Schema] = (), title: str = "") -> str:
    """The page. It holds the definitions of those `protoschemas` that the schemas use, and, for several, an index."""
    used = {
        name
        for schema in schemas
        for episode in (schema.episode, *(step.id for step in schema.steps))
        for name in schema.invoked(episode)
    }
    definitions = {schema.name: schema for schema in protoschemas if schema.name in used}
    page = _templates().get_template("page.html")
    return page.render(
        title=title or (schemas[0].title if len(schemas) == 1 else "Schema library"),
        outlines=[Outline(schema) for schema in schemas],
        branches=branches(schemas),
        positions={schema.name: position for position, schema in enumerate(schemas)},
        definitions={name: Outline(schema) for name, schema in definitions.items()},
    )


def notebook_html(schema: Schema) -> str:
    """The picture and the logic, with no script or style sheet to disturb the notebook around them."""
    fragment = Markup('<div style="overflow-x: auto">{}<pre>{}</pre></div>')
    return str(fragment.format(Markup(svg.dumps([schema])), el.dumps(schema)))


def _coloured(text: str) -> Markup:
    pieces: list[str] = []
    end = 0
    for token in TOKEN.finditer(text):
        if token.lastgroup:
            pieces += [escape(text[end : token.start()]), f'<i class="{token.lastgroup}">{escape(token[0])}</i>']
            end = token.end()
    return Markup("".join(pieces) + escape(text[end:]))  # Markup's own formatting would be most of a page's time


def _logic(formula: Formula) -> Markup:
    return _coloured(write_formula(formula))


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("eschema.render", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(
        logic=_logic,
        capitalized=capitalized,
        source=lambda schema: _coloured(el.dumps(schema)),
        graph=lambda outline: Markup(svg.graph_only(outline)),
        marked_stories=marked_stories,
    )
    return templates
