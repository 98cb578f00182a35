import pytest

from eschema.errors import InputError
from eschema.logic.reader import DEEPEST, Source, read_formula, read_formulas
from eschema.logic.terms import Text
from eschema.logic.writer import write_formula


def failure(text):
    with pytest.raises(InputError) as caught:
        read_formulas(text, file="a.el")
    return caught.value


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("(?X Peel.V\n\t?y)", ("?x", "peel.v", "?y")),
        ('(?X SAY.V "Hi; (There)")', ("?x", "say.v", Text("Hi; (There)"))),
        (r'"a \"b\" \\ \n"', Text('a "b" \\ \n')),
        ('"two\nlines"', Text("two\nlines")),
        ("(?A RINSE.V ?\\)", ("?a", "rinse.v", "?\\")),
        ("(?[ ?] ?^ ?_ ?|)", ("?[", "?]", "?^", "?_", "?|")),
        ("(L #:G41 (#:G41 RIPE.A))", ("l", "#:g41", ("#:g41", "ripe.a"))),
        ('(|New York (NY)|.NAME |"| {WITH}.P)', ("|New York (NY)|.name", '|"|', "{with}.p")),
        (r"'(Hi \, you \))", None),
        ("(a #| (b \n |# c)", ("a", "c")),
        ("(#.(delete-file x))", ("#.", ("delete-file", "x"))),
        ("()", ()),
    ],
)
def test_reads_and_writes_back(text, formula):
    formulas = read_formulas(text)
    assert formulas == ([formula] if formula is not None else ["'", ("hi", "\\,", "you", "\\)")])
    assert [read_formula(write_formula(one)) for one in formulas] == formulas


def test_parentheses_in_comments_do_not_count():
    assert read_formula("(?x eat.v ; was ?y))\n?z) ; end") == ("?x", "eat.v", "?z")


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("(:steps (?e1 (?x eat.v))", "a.el:1:1", "( is never closed"),
        ("(a)) (b)", "a.el:1:4", ") closes nothing"),
        ('(?x say.v "hi)', "a.el:1:11", '" is never closed'),
        ('(?x say.v "hi)\n(?y say.v "ho)', "a.el:1:11", '" is never closed'),
        ("(a |b)", "a.el:1:4", "| is never closed"),
        ("(a)\n; (\n  (b ; )\n", "a.el:3:3", "( is never closed"),
        ("(a\n  (b\n    (c (d)\n    (e))\n  (f))", "a.el:3:5", "leaves the one on line 1 open"),
        ("(a\n  (b)))\n  (c))", "a.el:2:7", "remove it"),
        ("(a\n  (b))\n  (c))", "a.el:3:6", "at or before line 2"),
        ("(a\0b)", "a.el:1:3", "control character"),
        ("\\ (a)", "a.el:1:1", "nothing to escape"),
        ("a\\", "a.el:1:2", "nothing to escape"),
        ("\ufeff(a)\r\n(b))\r\n", "a.el:2:4", ") closes nothing"),
    ],
)
def test_mistakes_are_located(text, place, cause):
    error = failure(text)
    assert str(error.place) == place
    assert cause in error.cause


def test_a_caret_points_at_the_mistake():
    assert str(failure("(a)) (b)")).splitlines()[1:] == ["  (a)) (b)", "     ^"]


def test_nesting_is_limited():
    assert read_formula("(" * DEEPEST + ")" * DEEPEST)
    for depth in (DEEPEST + 1, 5000):
        assert "deeper than the limit" in failure("(" * depth + ")" * depth).cause


@pytest.mark.parametrize("text", ["", "; nothing", "(a) (b)"])
def test_read_formula_wants_exactly_one(text):
    with pytest.raises(InputError, match="expected"):
        read_formula(text)


def test_parts_know_their_places():
    source = Source("\n(a\n  (b c))")
    inner = source.parts(source.parts(source.nodes[0])[1])
    assert [str(source.place(node.start)) for node in inner] == ["<text>:3:4", "<text>:3:6"]
