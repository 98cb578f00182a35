import pytest

from eschema.logic.predication import Predication
from eschema.logic.reader import read_formula


def taken_apart(text):
    return Predication.of(read_formula(text))


def test_flat_and_curried_spellings_agree():
    flat = taken_apart("(?x ((adv-a (with.p ?k)) peel.v) ?y)")
    assert flat.slots == {"subject": "?x", "object": "?y", "with.p": "?k"}
    assert taken_apart("(?x (((adv-a (with.p ?k)) peel.v) ?y))") == flat
    assert taken_apart("(?x ((adv-a (with.p ?k)) (peel.v ?y)))") == flat


def test_negation_at_either_level_agrees():
    assert (
        taken_apart("(?y (not ripe.a))")
        == taken_apart("(not (?y ripe.a))")
        == Predication("?y", "ripe.a", negated=True)
    )


def test_a_passive_has_a_logical_object():
    assert taken_apart("(?y (pasv peel.v))") == Predication(None, "peel.v", ("?y",))


@pytest.mark.parametrize(
    "text",
    [
        "(not (?x ((adv-a (with.p ?k)) ((adv-a (over.p ?b)) (gently.adv peel.v))) ?y))",
        "(?y ((adv-a (with.p ?k)) (pasv peel.v)))",
        "(?y (under.p ?z))",
        "(?y (plur pear.n))",
        "(?x want.v (ka (have.v ?y)))",
    ],
)
def test_taking_apart_and_putting_together_is_the_identity(text):
    predication = taken_apart(text)
    assert predication.with_slots(predication.slots).formula == read_formula(text)
