import pytest

from eschema.errors import UsageError
from eschema.inference.library import Library, infer
from eschema.logic.terms import atoms, variables
from eschema.schema import el
from eschema.schema.protoschemas import BUILT_IN

KITE = "Mia went to the store. She came home with a kite."


def best(library, text):
    return library.infer(text).matches[0]


def texts(match, *kinds):
    return [each.text for each in match.inferred if not kinds or each.kind in kinds]


def test_the_kite_was_wanted_paid_for_and_is_had(store):
    match = best(store, KITE)
    assert match.bindings["?person"] == "mia.name"
    assert match.bindings["?item"] == "kite1.sk"
    assert "Mia wanted to have the kite" in texts(match, "goal")
    assert "Mia paid for the kite" in texts(match, "step")
    assert "Mia has the kite" in texts(match, "postcond")
    assert not any(each.upcoming for each in match.inferred)
    assert all(0 < each.certainty <= match.score <= 1 for each in match.inferred)
    first = match.observed[0]
    assert (first.step, KITE[first.span.start : first.span.end]) == ("?e1", "went")


def test_an_unfinished_story_gets_what_comes_next(store):
    match = best(store, "Mia wanted a kite. She went to the store.")
    assert "Mia will pay for the kite" in texts(match, "step")
    assert all(each.upcoming for each in match.inferred if each.kind == "step")
    assert "Mia wanted to have the kite" not in texts(match), "the story says that itself"


def test_unfilled_roles_become_new_constants(store):
    match = best(store, "Mia put on her coat. She went to the store.")
    assert "?item" not in match.bindings
    assert match.unfilled["?item"] == "item1.sk"
    assert not any(variables(each.formula) for each in match.inferred)


def test_a_new_constant_is_not_one_of_the_story_s(written):
    match = best(written, "Mia returned her item. She went to the store.")
    assert match.unfilled["?item"] == "item2.sk"


def test_buying_implies_paying(store):
    assert "Mia paid for the kite" in texts(best(store, "Mia went to the store. She bought a kite."), "step")


@pytest.mark.parametrize(
    "ending",
    [
        "She did not buy the kite.",
        "She didn't purchase anything.",
        "She bought nothing.",
        "She picked up a kite and left without paying.",
        "She took a kite. She forgot to pay.",
        "She saw a kite, but she refused to pay for it.",
        "She decided not to buy the kite.",
        "She almost bought a kite.",
        "She could not afford the kite.",
        "She had no money.",
        "She came home without a kite.",
        "She came home with nothing.",
        "She came home empty-handed.",
        "She stole a kite.",
        "The store was closed.",
    ],
)
def test_what_the_story_denies_is_not_inferred(store, ending):
    match = best(store, f"Mia went to the store. {ending}")
    claims = [each.formula for each in match.inferred if each.kind in ("step", "postcond") and each.formula[0] != "not"]
    assert {"buy.v", "pay.v", "have.v"}.isdisjoint(atoms(tuple(claims)))


@pytest.mark.parametrize("ending", ["She lost it.", "She gave it to Tom."])
def test_a_later_event_undoes_an_effect(store, ending):
    assert "Mia has the kite" not in texts(best(store, f"Mia went to the store. She bought a kite. {ending}"))


@pytest.mark.parametrize(
    "story",
    [
        f"Mia did not have a kite. {KITE}",
        "Mia went to the store. Tom did not pay. Mia came home with a kite.",
        "Mia went to the store. She did not buy a hat. She came home with a kite.",
    ],
)
def test_a_denial_of_something_else_changes_nothing(store, story):
    assert {"Mia paid for the kite", "Mia has the kite"} <= set(texts(best(store, story)))


def test_a_denied_wish_is_not_a_goal(store):
    assert "Mia wanted to have the kite" not in texts(best(store, f"Mia did not want a kite. {KITE}"))


def test_a_wish_is_not_observed(written):
    match = best(written, "Mia went to the store. She wanted to buy a kite.")
    assert [each.step for each in match.observed] == ["?e1"]
    assert "Mia will buy the kite" in texts(match)


def test_a_step_is_told_in_its_protoschema_s_words(written):
    match = best(written, "Mia hurried to the supermarket. She searched for a kite. She purchased it.")
    assert [each.step for each in match.observed] == ["?e1", "?e2", "?e3"]


@pytest.mark.parametrize(
    "story",
    [
        "The senator gave a speech about taxes.",
        "Mia went to the beach. She swam in the sea.",
        "Mia did not go to the store.",
        "He went home.",
        "She looked.",
        "It was a nice day.",
        "???",
        "",
    ],
)
def test_no_match(store, story):
    assert store.infer(story).matches == ()


def test_the_right_schema_comes_first(written):
    (tea,) = el.loads(
        """(epi-schema ((?x make_tea.v ?t) ** ?e)
             (:Roles (!r1 (?x person.n)) (!r2 (?t tea.n)) (!r3 (?w water.n)) (!r4 (?c cup.n)))
             (:Steps (?e3 (?x drink.v ?t)) (?e2 (?x ((adv-a (into.p ?c)) pour.v) ?w)) (?e1 (?x boil.v ?w)))
             (:Episode-relations (!w1 (?e1 before ?e2)) (!w2 (?e2 before ?e3))))"""
    )
    match = infer([*written.schemas, tea], "Raj poured the water into a cup for his tea.").matches[0]
    assert match.schema is tea
    assert texts(match, "step") == ["Raj boiled the water", "Raj will drink the tea"]


def test_a_schema_in_the_published_style():
    published = el.loads(
        """visiting_a_farm
        (epi-schema ((?x new_schema.v) ** ?e)
          (:Roles (!R1 (?A PERSON.N)) (!R2 (?E FARM.N)) (!R2 (?C COW.N)) (!R4 (?F ENTITY.N)))
          (:Steps (?E1 (?A ((ADV-A (FROM.P ?F)) GO_PROTO.V) ?E)) (?E1 (?A SEE_PROTO.V ?C)) (?E3 (?A FEED.V ?C))))"""
    )
    match = infer(published, "Ana drove to the farm. She fed a cow.").matches[0]
    assert (match.topic, len(match.observed)) == ("visiting a farm", 2)
    assert texts(match, "step") == ["Ana saw the cow"]


def test_protoschemas_are_a_library_too():
    library = Library(BUILT_IN)
    (match,) = library.infer("Mia purchased a kite.").matches
    assert match.schema.name == "buy.v"
    assert {"Mia wanted to have the kite", "Mia paid for the kite", "Mia has the kite"} <= set(texts(match))
    assert texts(best(library, "Mia put the cup on the table."), "postcond") == ["the cup is on the table"]
    assert library.infer("Mia did not buy a kite.").matches == ()


def test_senseless_limits_are_refused(written):
    with pytest.raises(UsageError, match="top must be"):
        written.infer(KITE, top=0)


def test_a_denial_before_the_schema_begins_does_not_call_it_off(written):
    match = best(written, "Mia did not go to the store on Monday. Today she bought a toy at the store.")
    assert "Mia has the toy" in texts(match)


def test_nobody_is_left_where_the_story_has_moved_them_from():
    outing = el.loads(
        """(epi-schema ((?x go_to_park.v ?p) ** ?e)
             (:Roles (!r1 (?x person.n)) (!r2 (?p park.n)))
             (:Steps (?e1 (?x ((adv-a (to.p ?p)) go.v))) (?e2 (?x play.v)))
             (:Postconds (?p1 (?x (at.p ?p)))))"""
    )
    library = Library(outing)
    assert texts(best(library, "Ana went to the park. She played."), "postcond") == ["Ana is at the park"]
    assert texts(best(library, "Ana went to the park. She played. She went to school."), "postcond") == []


def test_a_large_library_s_index_is_kept(written, tmp_path, monkeypatch):
    monkeypatch.setattr("eschema.inference.index.FEWEST_KEPT", 1)
    monkeypatch.setenv("ESCHEMA_CACHE", str(tmp_path))
    first, again = (infer(written.schemas, KITE) for _ in range(2))
    assert first == again == written.infer(KITE)
    assert list(tmp_path.glob("library-*/vectors.npy"))
