from hypothesis import given, settings
from hypothesis import strategies as st

from eschema.logic.terms import Text, substitute, symbol, variables
from eschema.logic.unify import unify

formulas = st.recursive(
    st.sampled_from(["?x", "?y", "?z", "a.sk", "eat.v", Text("?x")]),
    lambda parts: st.lists(parts, min_size=1, max_size=3).map(tuple),
    max_leaves=8,
)


def test_variables_bind_on_both_sides():
    assert unify(("?x", "eat.v", "pear.sk"), ("mia.name", "eat.v", "?y")) == {"?x": "mia.name", "?y": "pear.sk"}


def test_a_variable_has_one_value():
    assert unify(("?x", "see.v", "?x"), ("mia.name", "see.v", "tom.name")) is None
    assert unify("?x", "tom.name", {"?x": "mia.name"}) is None


def test_a_variable_cannot_hold_itself():
    assert unify("?x", ("ka", "?x")) is None


def test_quoted_text_is_never_a_variable():
    assert unify(Text("?x"), "a.sk") is None
    assert variables(("?y", Text("?x"), ("?z", "?y"))) == ["?y", "?z"]


def test_renaming_does_not_capture():
    assert substitute(("?x", "?y"), {"?x": "?y", "?y": "?x"}) == ("?y", "?x")


def test_any_text_makes_a_plain_atom():
    assert symbol('Mia\'s "Ice-cream" (2); ', "n") == "mias_ice_cream_2.n"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(formulas, formulas)
def test_a_unifier_makes_formulas_equal(left, right):
    bindings = unify(left, right)
    assert (bindings is None) == (unify(right, left) is None)
    if bindings is not None:
        assert substitute(left, bindings) == substitute(right, bindings)
