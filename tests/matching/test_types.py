import numpy as np
import pytest

from eschema.errors import InputError
from eschema.logic.reader import read_formula
from eschema.logic.terms import stem
from eschema.models.vectors import WordVectors
from eschema.parsing.parse import Individual
from eschema.parsing.story_types import StoryTypes, kind_of_term
from eschema.schema.basic_types import BasicTypes, Membership, read_types

TYPES = StoryTypes()


def test_ancestors_run_from_specific_to_general():
    assert TYPES.ancestors("cake.n") == ("dessert.n", "food.n", "object.n", "entity.n")
    assert TYPES.ancestors("zorb.n") == ("entity.n",)
    assert TYPES.ancestors("entity.n") == ()


def test_a_compound_has_the_types_of_its_last_word_unless_it_is_listed():
    assert TYPES.ancestors("toy_store.n")[0] == "store.n"
    assert not TYPES.is_a("hot_dog.n", "animal.n")


@pytest.mark.parametrize(
    ("nouns", "kind"),
    [
        ("cake pie bread", "food"),
        ("cake cake", "cake"),
        ("cashier mom", "person"),
        ("chicken rice", "food"),
        ("chicken cow", "animal"),
        ("toy_store shop", "store"),
        ("cake zorb", "entity"),
        ("", "entity"),
    ],
)
def test_common_type(nouns, kind):
    assert TYPES.common(f"{noun}.n" for noun in nouns.split()) == f"{kind}.n"


@pytest.mark.parametrize(
    ("noun", "membership"),
    [("apple", "YES"), ("fish", "SOMETIMES"), ("zorb", "UNKNOWN"), ("object", "UNKNOWN"), ("hammer", "NO")],
)
def test_membership_of_food(noun, membership):
    assert TYPES.membership(f"{noun}.n", "food.n") is Membership[membership]


def test_no_built_in_type_lies_under_itself():
    usual, _ = read_types()
    assert len(usual) > 2000
    assert not [noun for noun, parents in usual.items() if any(noun in TYPES.ancestors(kind) for kind in parents)]


def test_a_users_file_adds_nouns_and_types_and_may_hold_a_cycle(tmp_path):
    text = '[fruit]\r\nwords = "Durian, lychee.n"\r\n[gadget]\r\nis = "widget"\r\n[widget]\r\nis = "gadget tool"\r\n'
    (tmp_path / "types.toml").write_bytes(text.encode("utf-8-sig"))
    types = BasicTypes.load(tmp_path)
    assert types.is_a("durian.n", "food.n")
    assert types.is_a("lychee.n", "food.n")
    assert types.is_a("gadget.n", "object.n")
    assert "durian.n" not in BasicTypes.load()


@pytest.mark.parametrize(
    ("text", "cause"), [("[fruit", "not valid TOML"), ("fruit = 1", "a table"), ('[fruit]\nword = "a"', "only is")]
)
def test_a_bad_types_file_is_named(tmp_path, text, cause):
    (tmp_path / "types.toml").write_text(text)
    with pytest.raises(InputError, match=f"types.toml: .*{cause}"):
        BasicTypes.load(tmp_path)


def test_vectors_type_a_noun_only_when_many_neighbours_agree():
    foods = [stem(noun) for noun in TYPES.simple_nouns if "food.n" in TYPES.ancestors(noun)]
    table = dict.fromkeys([*foods, "durian"], np.array([1.0, 0])) | dict.fromkeys(["dog", "zorb"], np.array([0, 1.0]))
    types = StoryTypes(WordVectors(2, table.get))
    assert types.is_a("durian.n", "food.n")
    assert types.ancestors("zorb.n") == ("entity.n",)  # although its cosine with "dog" is 1
    assert types.ancestors("unheard.n") == ("entity.n",)


def test_kinds_of_individuals():
    individuals = [
        Individual("mia.name", None, (), is_person=True),
        Individual("zorb1.sk", "zorb.n", (), is_person=True),
        Individual("mom1.sk", "mom.n", (), is_person=True),
        Individual("it.pro", None, ()),
        Individual("group1.sk", None, (), members=("mia.name", "mom1.sk")),
    ]
    kinds = TYPES.kinds_of({individual.term: individual for individual in individuals})
    assert list(kinds.values()) == ["person.n", "person.n", "mom.n", "entity.n", "person.n"]


@pytest.mark.parametrize(
    ("term", "kind"),
    [("(k (plur (red.a pear.n)))", "pear.n"), ("(ka go.v)", "action.n"), ("(that (a go.v))", "proposition.n")],
)
def test_kinds_of_compound_terms(term, kind):
    assert kind_of_term(read_formula(term), {}) == kind
