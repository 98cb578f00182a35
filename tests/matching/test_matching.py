"""Matching on formulas, without the parser."""

import pytest

from eschema.logic.predication import Predication
from eschema.logic.reader import read_formula
from eschema.logic.terms import variables
from eschema.logic.writer import write_formula
from eschema.parsing.matching import Matcher, instantiate
from eschema.parsing.patterns import patterns_of
from eschema.parsing.story_types import StoryTypes
from eschema.parsing.ties import tie_faults
from eschema.parsing.unification import Fit, Misfit, Unifier
from eschema.schema import el
from eschema.schema.protoschemas import load_protoschemas

TYPES = StoryTypes()
MATCHER = Matcher(load_protoschemas(), TYPES)
NOUNS = "bus bath cookie zorb store park coat shelf fridge milk kite monday"
KINDS = {noun: f"{noun}.n" for noun in NOUNS.split()} | {"ann": "person.n", "bob": "person.n"}
LEARNED = """
(epi-schema ((?person go_to_store.v ?store) ** ?e)
  (:Roles (!r1 (?person person.n)) (!r2 (?store store.n)) (!r3 (?item object.n)) (!r4 (?item toy.n)))
  (:Steps (?e1 (?person ((adv-a (to.p ?store)) go.v))) (?e2 (?person buy.v ?item)))
  (:Paraphrases (?e (?person ((adv-a (to.p ?store)) go.v))) (?e2 (?person get.v ?item)))
  (:Certainties (!c1 (!r4 certain-to-degree (/ 6 20)))))
"""


def clause(text):
    return Predication.of(read_formula(text))


def match(text, matcher=MATCHER):
    return matcher.match(clause(text), KINDS)


def formulas(section):
    return [write_formula(entry.formula) for entry in section]


@pytest.mark.parametrize(
    ("said", "canonical"),
    [
        ("(ann take.v bus)", "(ann ride.v bus)"),
        ("(ann take.v bath)", "(ann bathe.v)"),
        ("(ann take.v cookie)", "(ann take.v cookie)"),
        ("(ann take.v zorb)", "(ann take.v zorb)"),
        ("(ann ((adv-a (to.p park)) hurry.v))", "(ann ((adv-a (to.p park)) go.v))"),
        ("(ann ((adv-a (for.p kite)) look.v))", "(ann look_for.v kite)"),
        ("(ann ((adv-a (on.p coat)) put.v))", "(ann put_on.v coat)"),
        ("(ann (away.adv run.v))", "(ann run_away.v)"),
        ("(ann bring_inside.v kite)", "(ann carry.v kite)"),
        ("(ann ((adv-a (into.p fridge)) place.v) milk)", "(ann ((adv-a (in.p fridge)) put.v) milk)"),
        ("(ann ((adv-a (on.p monday)) put.v) milk)", "(ann put.v milk)"),
        ("(cookie (pasv devour.v))", "(cookie (pasv eat.v))"),
        ("(ann drink.v (k milk.n))", "(ann drink.v (k milk.n))"),
    ],
)
def test_a_match_gives_the_canonical_phrasing(said, canonical):
    assert write_formula(match(said).canonical.formula) == canonical


@pytest.mark.parametrize(
    "said",
    [
        "(not (ann eat.v cookie))",
        "(ann eat.v bus)",
        "(shelf eat.v cookie)",
        "(ann run.v store)",
        "(ann buy.v)",
        "(ann help.v ann)",
        "(ann tired.a)",
    ],
)
def test_what_does_not_match(said):
    assert match(said) is None


def test_the_reasons_add_up_to_the_score():
    found = match("(ann ((adv-a (to.p park)) take.v) bus)")
    assert found.score == pytest.approx(sum(points for _, points in found.reasons))


def test_a_match_brings_goals_and_conditions():
    instance = match("(ann buy.v kite)").instantiate("1")
    assert formulas(instance.goals) == ["(ann want.v (ka (have.v kite)))"]
    assert formulas(instance.preconds) == ["(not (ann have.v kite))"]
    assert formulas(instance.steps) == ["(ann ((adv-a (for.p kite)) pay.v))"]
    assert formulas(instance.postconds) == ["(ann have.v kite)"]


def test_nothing_is_said_of_an_unbound_participant():
    instance = match("(ann ((adv-a (on.p shelf)) put.v) milk)").instantiate("1")
    assert formulas(instance.postconds) == ["(milk (on.p shelf))"]


def test_inner_variables_are_renamed_apart_without_capture():
    (schema,) = el.loads("(epi-schema ((?x sew.v ?y) ** ?e) (:Preconds (?i1 (?x have.v ?needle)) (?i2 (?y torn.a))))")
    instance = instantiate(schema, {"?x": "?needle", "?y": "?x"}, "e3")
    assert formulas(instance.preconds) == ["(?needle have.v ?needle-e3)", "(?x torn.a)"]


def test_no_built_in_condition_is_about_a_variable_that_no_phrasing_binds():
    for schema in load_protoschemas().values():
        instance = instantiate(schema, {}, "1")
        assert not variables(tuple(entry.formula for entry in instance.fluents)), schema.name


def test_a_learned_schema_wins_only_where_it_is_more_specific(tmp_path):
    (tmp_path / "store.el").write_text(LEARNED)
    matcher = Matcher(load_protoschemas(tmp_path), TYPES)
    assert match("(ann ((adv-a (to.p store)) go.v))", matcher).canonical == clause("(ann go_to_store.v store)")
    assert match("(ann ((adv-a (from.p park)) ((adv-a (to.p store)) go.v)))", matcher).name == "go_to_store.v"
    for other in ("(ann ((adv-a (to.p park)) go.v))", "(ann ((adv-a (to.p zorb)) go.v))", "(ann go.v)"):
        assert match(other, matcher).name == "go.v"


def test_a_learned_schema_beats_a_phrasing_with_a_wider_condition(tmp_path):
    (tmp_path / "cookie.el").write_text("""
        (epi-schema ((?person make_cookie.v ?cookie) ** ?e)
          (:Roles (!r1 (?person person.n)) (!r2 (?cookie cookie.n)))
          (:Topic "making cookies")
          (:Paraphrases (?e (?person make.v ?cookie))))""")
    matcher = Matcher(load_protoschemas(tmp_path), TYPES)
    assert match("(ann make.v cookie)", matcher).name == "make_cookie.v"
    assert match("(ann make.v (k soup.n))", matcher).name == "cook.v"


def test_a_users_protoschema_replaces_the_built_in_one_of_its_name(tmp_path):
    (tmp_path / "mine.el").write_text("(epi-schema ((?x eat.v ?y) ** ?e) (:Roles (!r1 (?y vehicle.n))))")
    matcher = Matcher(load_protoschemas(tmp_path), TYPES)
    assert match("(ann eat.v bus)", matcher).name == "eat.v"
    assert match("(ann eat.v cookie)", matcher) is None
    assert match("(ann eat.v cookie)").name == "eat.v"


class TestSteps:
    (schema,) = el.loads(LEARNED)
    buy, get = patterns_of(schema, "?e2")
    strict, lenient = Unifier(TYPES, KINDS), Unifier(TYPES, KINDS, lenient=True)

    def test_bindings_are_extended(self):
        fit = self.strict.unify(self.get, clause("(ann get.v kite)"), {"?person": "ann", "?store": "store"})
        assert fit.bindings == {"?person": "ann", "?store": "store", "?item": "kite"}

    @pytest.mark.parametrize("said", ["(bob buy.v kite)", "(ann buy.v store)", "(not (ann buy.v kite))", "(ann go.v)"])
    def test_what_even_leniency_refuses(self, said):
        assert isinstance(self.lenient.unify(self.buy, clause(said), {"?person": "ann", "?store": "store"}), Misfit)

    @pytest.mark.parametrize("said", ["(ann buy.v)", "(ann buy.v monday)"])
    def test_what_only_leniency_forgives(self, said):
        assert isinstance(self.strict.unify(self.buy, clause(said)), Misfit)
        forgiven = self.lenient.unify(self.buy, clause(said))
        assert forgiven.score < self.lenient.unify(self.buy, clause("(ann buy.v kite)")).score

    def test_an_uncertain_type_is_not_required(self):
        assert isinstance(self.strict.unify(self.buy, clause("(ann buy.v milk)")), Fit)

    def test_an_essential_type_is_never_forgiven(self):
        (schema,) = el.loads(LEARNED.replace("(:Cert", "(:Necessities (!n1 (!r3 necessary-to-degree 1.0))) (:Cert"))
        assert isinstance(self.lenient.unify(patterns_of(schema, "?e2")[0], clause("(ann buy.v monday)")), Misfit)


@pytest.mark.parametrize(("kind", "ties"), [("object.n", True), ("toy.n", False)])
def test_a_tie_needs_the_same_phrasing_and_types(kind, ties):
    text = f"(epi-schema ((?x grab.v ?y) ** ?e) (:Roles (!r1 (?x agent.n)) (!r2 (?y {kind}))))"
    messages = [fault.message for fault in tie_faults(el.loads(text), load_protoschemas())]
    assert messages == ["grab.v and take.v tie on (?x grab.v ?y)"] * ties
