import pytest

from eschema.logic.reader import read_formula
from eschema.schema import el, english
from eschema.schema.gloss import gloss

(SCHEMA,) = el.loads(
    """(epi-schema (h ** ?e) (:Roles (!r1 (?person person.n)) (!r2 (?apple (plur apple.n)))
         (!r3 (?child (plur child.n))) (!r4 (?a entity.n)) (!r5 (?a cyclist.n))
         (!r6 (?b cyclist.n)) (!r7 (?person2 person.n))))"""
)


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ("(?person ((adv-a (for.p ?item)) look.v))", "the person looks for the item"),
        ("(not (?person have.v ?item))", "the person does not have the item"),
        ("(?person want.v (ka (have.v ?item)))", "the person wants to have the item"),
        ("(?person (want.v (ka ((adv-a (at.p ?park)) be.v))))", "the person wants to be at the park"),
        ("(?person want.v (ka (not hungry.a)))", "the person wants not to be hungry"),
        ("(?person want.v (that (?dog run.v)))", "the person wants the dog to run"),
        ("(?person enjoy.v (ka swim.v))", "the person enjoys swimming"),
        ("(?person let.v ?dog (ka run.v))", "the person lets the dog run"),
        ("(?shopping_cart (in.p ?store))", "the shopping cart is in the store"),
        ("(?car (pertain-to ?person))", "the car belongs to the person"),
        ("(?tree (pasv plant.v))", "the tree is planted"),
        ("(?apple ((adv-a (in.p ?box)) (pasv hide.v)))", "the apples are hidden in the box"),
        ("rain.v", "it rains"),
        ("(rain.v)", "it rains"),
        ("(not (hard.adv rain.v))", "it does not rain hard"),
        ("(?person turn_on.v ?light)", "the person turns on the light"),
        ("(?person ((adv-a (in.p ?tree)) put_back.v) ?bird)", "the person puts the bird back in the tree"),
        ("(?person ((adv-a (for.p (ka rest.v))) go_in.v))", "the person goes in to rest"),
        ("(?item bread.n)", "the item is bread"),
        ("(?lake body_of_water.n)", "the lake is a body of water"),
        ("(she.pro turn_on.v it.pro)", "she turns it on"),
        ("(?person tell.v ?friend (that (?apple ripe.a)))", "the person tells the friend that the apples are ripe"),
        ("(?child carry.v (k sand.n))", "the children carry sand"),
        ("(?person wash.v (k (plur dish.n)))", "the person washes dishes"),
        ("(not (?person (can.md find.v) ?key))", "the person cannot find the key"),
        ("(?person (home.adv go.v))", "the person goes home"),
        ("(?person ((adv-a (to.p ?home)) go.v))", "the person goes home"),
        ("(?person (at.p ?home))", "the person is at home"),
        ("(?person (always.adv thank.v) ?person2)", "the person always thanks the other person"),
        ("(?person dry.v ?person)", "the person dries themselves"),
        ("(?a follow.v ?b)", "the cyclist follows the other cyclist"),
        ("(?a ((adv-a (from.p ?z)) walk_proto.v) ?b)", "the cyclist walks from something to the other cyclist"),
        ("(?item (or animal.n toy.n))", "the item is an animal or toy"),
        ("(not (?a = ?person))", "the cyclist is not the person"),
        ("(((set-of tom.name ann.name) sing.v) ** e1.sk)", "Tom and Ann sing"),
        ("(and (?bus stop.v) (?door open.a))", "the bus stops and the door is open"),
    ],
)
def test_present(formula, text):
    assert gloss(read_formula(formula), SCHEMA) == text


@pytest.mark.parametrize(
    ("formula", "tense", "text"),
    [
        ("(mia.name ((adv-a (for.p kite1.sk)) pay.v))", "past", "Mia paid for the kite"),
        ("(not (mia.name have.v kite1.sk))", "past", "Mia did not have the kite"),
        ("(mia.name (home.adv go.v))", "future", "Mia will go home"),
        ("(not (mia.name sad.a))", "future", "Mia will not be sad"),
        ("(toy1.sk new.a)", "past", "the toys were new"),
        ("(mia.name (can.md see.v) narrator.sk)", "past", "Mia could see me"),
        ("(narrator.sk tired.a)", "present", "I am tired"),
        ("(james.name smile.v)", "present", "James smiles"),
    ],
)
def test_names_and_tenses(formula, tense, text):
    assert gloss(read_formula(formula), names={"toy1.sk": "the toys", "narrator.sk": "I"}, tense=tense) == text


@pytest.mark.parametrize(
    "forms",
    [
        "stop stops stopped stopping",
        "try tries tried trying",
        "play plays played playing",
        "bake bakes baked baking",
        "tie ties tied tying",
        "fix fixes fixed fixing",
        "open opens opened opening",
        "see sees saw seeing",
        "be is was being",
        "use uses used using",
    ],
)
def test_verb_forms(forms):
    verb, *inflected = forms.split()
    assert [english.third_person(verb), english.past(verb), english.gerund(verb)] == inflected


def test_a_question_put_to_someone():
    formula = read_formula("(mia.name ask.v clerk1.sk (that (shop1.sk open.a)))")
    assert gloss(formula) == "Mia asks the clerk whether the shop is open"


def test_a_second_other_person_is_the_third():
    assert gloss(("?other_person2", "greet.v", "?other_person")) == "the third person greets the other person"
