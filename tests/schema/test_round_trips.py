"""Properties of reading and writing, on generated formulas, schemas and layouts."""

from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from eschema.errors import InputError
from eschema.logic.reader import Source, read_formula, read_formulas
from eschema.logic.terms import Text
from eschema.logic.writer import write_formula
from eschema.render.formats import dumps
from eschema.schema import el, json_format
from eschema.schema.formatting import format_text
from eschema.schema.sections import SECTIONS

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)

WORDS = (
    "?x ?y ?e ?e1 ?e2 !r1 !e1 ?\\ eat.v toy.n red.a in.p not and or k ka that plur pasv adv-a = ** before / 1 0.5 |A;b|"
)
atoms = st.sampled_from(WORDS.split()) | st.text(max_size=5).map(Text)
formulas = st.recursive(atoms, lambda parts: st.lists(parts, max_size=3).map(tuple), max_leaves=6)
items = st.tuples(st.sampled_from(["?e1", "?e2", "!r1"]), formulas) | formulas
keywords = st.sampled_from([kind.keyword.lower() for kind in SECTIONS] + [":topic", ":odd"])
sections = st.builds(lambda keyword, entries: (keyword, *entries), keywords, st.lists(items, max_size=3))
schemas = st.builds(
    lambda header, body: ("epi-schema", (header, "**", "?e"), *body), formulas, st.lists(sections, max_size=4)
)
gaps = st.sampled_from([" ", " ", " ", "\n", "\n\n\t", " ; beside (\n", '\n ; above "\n', " #| block |# "])


def scattered(formula, draw):
    if not isinstance(formula, tuple):
        return write_formula(formula) + draw(gaps)
    return "(" + draw(gaps) + "".join(scattered(part, draw) for part in formula) + ")" + draw(gaps)


@seeded
@given(formulas)
def test_formulas_read_back(formula):
    assert read_formula(write_formula(formula)) == formula


@seeded
@given(schemas)
def test_schemas_read_back_and_show_in_every_format(formula):
    loaded = el.loads(write_formula(formula))
    assert el.loads(el.dumps(loaded)) == json_format.loads(json_format.dumps(loaded)) == loaded
    assert format_text(el.dumps(loaded)) == el.dumps(loaded)
    assert ElementTree.fromstring(dumps(loaded, "svg")).tag.endswith("svg")
    assert all(dumps(loaded, format) for format in ("text", "dot", "html"))


@seeded
@given(st.lists(schemas | schemas.map(lambda schema: ("wrap", "'", schema)), min_size=1, max_size=2), st.data())
def test_fmt_is_idempotent_and_keeps_formulas_and_comments(top_level, data):
    text = "".join(scattered(formula, data.draw) for formula in top_level)
    formatted = format_text(text)
    assert format_text(formatted) == formatted
    assert read_formulas(formatted) == top_level
    assert sorted(node.formula for node in Source(formatted).comments) == sorted(
        node.formula for node in Source(text).comments
    )


@seeded
@given(st.text(alphabet='()";|\\#?aA \n\0', max_size=20))
def test_any_text_is_read_or_refused_with_a_place(text):
    try:
        found = read_formulas(text)
    except InputError as error:
        assert 1 <= error.place.line <= text.count("\n") + 1
    else:
        assert [read_formula(write_formula(formula)) for formula in found] == found
