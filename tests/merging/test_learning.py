"""What a reader of a learned schema relies on, with the real parser and encoder."""

import random
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

from eschema.checking import check
from eschema.errors import NoSchemaError, UsageError
from eschema.logic.predication import Predication
from eschema.logic.writer import write_formula
from eschema.merging import steps
from eschema.merging.mentions import tellings_of
from eschema.merging.nouns import Nouns
from eschema.merging.paper import _own_vector
from eschema.models.vectors import WordVectors
from eschema.schema import el
from eschema.schema.gloss import gloss
from eschema.schema.story import Story
from eschema.schema.timegraph import time_graph
from eschema.stories.given import as_stories
from eschema.stories.readers import read_stories

METHODS = pytest.mark.parametrize("method", ["default", "paper"])
BAKERY = (
    "{N} was hungry. {N} wanted a {food}. {N} went to the bakery. {N} chose a {food}. {N} paid the baker. "
    "The baker wrapped the {food}. {N} ate the {food}. {N} was happy."
)


def said(schema, section="steps"):
    return [gloss(entry.formula, schema) for entry in getattr(schema, section)]


def step_with(schema, verb):
    (id,) = [id for id, formula in schema.steps if Predication.of(formula).predicate == verb]
    return id


def precedes(schema, first, second):
    return nx.has_path(time_graph(schema), step_with(schema, first), step_with(schema, second))


@pytest.fixture(scope="module")
def bakery(learner, told):
    return learner().learn("visiting a bakery", told(BAKERY, food=["cake", "pie", "bread"]))


def test_steps_are_worded_over_shared_roles_in_order(bakery):
    assert said(bakery) == [
        "the person goes to the bakery",
        "the person chooses the food",
        "the person pays the baker",
        "the baker wraps the food",
        "the person eats the food",
    ]
    assert bakery.before == [("?e1", "?e2"), ("?e2", "?e3"), ("?e3", "?e4"), ("?e4", "?e5")]
    assert write_formula(bakery.header) == "(?person visit_bakery.v ?bakery)"


def test_a_role_has_a_general_type_and_specific_ones(bakery):
    types = {each.predicate: each.certainty.value for each in bakery.types("?food")}
    assert types == {"food.n": 1, "cake.n": 1 / 3, "pie.n": 1 / 3, "bread.n": 1 / 3}
    assert [each.predicate for each in bakery.types("?person")] == ["person.n"]


def test_wants_and_states_are_conditions(bakery):
    assert "the person wants to have the food" in said(bakery, "goals")
    assert "the person is hungry" in said(bakery, "preconds")
    assert {"the person is happy", "the person is not hungry"} <= set(said(bakery, "postconds"))


def test_what_a_step_brings_about_is_no_precondition(bakery):
    assert "the person has the food" not in said(bakery, "preconds")


def test_steps_record_their_protoschemas(bakery):
    eating = step_with(bakery, "eat.v")
    assert (bakery.protoschema(eating), bakery.bindings(eating)) == ("eat.v", {"?agent": "?person", "?food": "?food"})


def test_evidence_cites_the_words(bakery):
    texts = {story.id: story.text for story in bakery.stories}
    assert [texts[story][start:end] for story, start, end in bakery.evidence["?e3"]] == ["paid"] * 12
    assert {texts[story][start:end] for story, start, end in bakery.evidence["?food"]} == {"cake", "pie", "bread"}


@METHODS
def test_steps_told_in_either_order_stay_unordered(learner, told, method):
    one = "{N} entered the barn. {N} fed the horse. {N} swept the floor. {N} locked the gate."
    other = "{N} entered the barn. {N} swept the floor. {N} fed the horse. {N} locked the gate."
    schema = learner(method).learn("working in a barn", told(one, other))
    assert not precedes(schema, "feed.v", "sweep.v")
    assert not precedes(schema, "sweep.v", "feed.v")
    assert precedes(schema, "enter.v", "feed.v")
    assert precedes(schema, "sweep.v", "lock.v")


def test_alternatives_are_one_step(learner, told):
    story = "{N} entered the cafe. {N} ordered a coffee. {N} {paying}. {N} drank the coffee. {N} left the cafe."
    schema = learner().learn("visiting a cafe", told(story, paying=["paid with cash", "paid by card"]))
    assert len(schema.steps) == 5
    assert schema.certainty(step_with(schema, "pay.v")).value == 1


@METHODS
def test_two_actors_stay_two(learner, told, method):
    story = "{N} threw the ball to the {other}. The {other} caught the ball. {N} praised the {other}."
    schema = learner(method).learn("throwing a ball", told(story, other=["dog"]))
    assert said(schema) == [
        "the person throws the ball to the dog",
        "the dog catches the ball",
        "the person praises the dog",
    ]


def test_what_did_not_happen_is_no_step(learner, told):
    story = "{N} opened the shed. {N} did not paint the fence. {N} hoped to sell the mower. {N} raked the leaves."
    schema = learner().learn("yard work", told(story))
    assert said(schema) == ["the person opens the shed", "the person rakes the leaves"]


def test_a_topic_needs_no_actor(learner, told):
    story = "The clouds gathered. The wind blew. It rained on the {place}. The sun came out."
    places = ["town", "farm", "village", "city"]
    schema = learner().learn("a storm", told(story, place=places))
    assert said(schema)[:2] == ["the clouds gather", "the wind blows"]
    assert said(schema)[2].startswith("it rains")
    assert schema.name == "storm.pr"


@METHODS
@pytest.mark.parametrize("name", ["making-a-sandwich", "walking-the-dog"])
def test_every_learned_schema_is_sound(learner, tmp_path, method, name):
    stories = list(read_stories(f"samples/{name}.jsonl"))
    for seed in range(3):
        some = random.Random(seed).sample(stories, 10)
        schema = learner(method).learn(name.replace("-", " "), some)
        assert learner(method).learn(name.replace("-", " "), some[::-1]) == schema
        assert nx.is_directed_acyclic_graph(time_graph(schema))
        for _, formula in schema.steps:
            terms = list(Predication.of(formula).slots.values())
            assert len(set(terms)) == len(terms)
        (tmp_path / "schema.el").write_text(el.dumps(schema), encoding="utf-8")
        assert el.load(tmp_path / "schema.el") == [schema]
        assert check([tmp_path / "schema.el"]) == []


def test_stories_beyond_the_seed_join_its_steps(learner, told, bakery, monkeypatch):
    monkeypatch.setattr(steps, "SEED_MENTIONS", 30)
    monkeypatch.setattr(steps, "BATCH", 15)
    schema = learner().learn("visiting a bakery", told(BAKERY, food=["cake", "pie", "bread"]))
    assert (schema.steps, schema.evidence) == (bakery.steps, bakery.evidence)


@METHODS
@pytest.mark.parametrize(
    ("stories", "cause"),
    [
        ([], "at least 2 stories"),
        (["Mia opened the door. She sat down."], "at least 2 stories"),
        (["Blue. Green.", "!!!"], "no event"),
        (
            ["Mia painted a fence.", "The volcano erupted.", "Tom sold his violin.", "A judge signed the order."],
            "too little in common",
        ),
        (["Mia painted the fence.", "The fence collapsed.", "A crow sat on the fence."], "no step recurs"),
    ],
)
def test_too_little_in_common_is_said(learner, method, stories, cause):
    with pytest.raises(NoSchemaError, match=cause):
        learner(method).learn("anything", stories)


@pytest.mark.parametrize("options", [{"method": "best"}, {"min_support": 7}, {"coref_threshold": float("nan")}])
def test_senseless_options_are_refused(learner, options):
    with pytest.raises(UsageError):
        learner(**options)


def test_stories_need_ids_of_their_own(learner):
    with pytest.raises(UsageError, match="2 stories have the id 'a'"):
        learner().learn("anything", [Story("a", "Mia ran."), Story("a", "Tom ran.")])


def test_a_general_noun_stands_for_the_thing_just_handled(learner, told):
    story = "{N} ordered a {dish}. A waiter brought the food. {N} ate the meal. {N} paid the waiter."
    schema = learner().learn("dining out", told(story, dish=["burger", "salad", "pizza"]))
    assert said(schema)[:3] == ["the person orders the food", "the waiter brings the food", "the person eats the food"]


def test_steps_that_follow_each_other_stay_apart_however_alike(learner, told):
    story = "{N} scrubbed the pan. {N} rinsed the pan. {N} put the pan on the rack. {N} put the pan in the cupboard."
    assert said(learner().learn("cleaning a pan", told(story))) == [
        "the person scrubs the pan",
        "the person rinses the pan",
        "the person puts the pan on the rack",
        "the person puts the pan in the cupboard",
    ]


def test_an_event_is_not_told_twice_by_what_frames_it(learner, told):
    schema = learner().learn("varnishing", told("{N} varnished the chair. {N} let the chair dry. {N} sold the chair."))
    assert said(schema) == ["the person varnishes the chair", "the chair dries", "the person sells the chair"]


def test_the_topic_narrows_a_protoschema_and_brings_its_conditions(learner, told):
    story = "{N} fetched a bucket. {N} soaped the van. {N} hosed the van."
    schema = learner().learn("washing a van", told(story))
    assert (schema.protoschema("?e"), schema.bindings("?e")["?item"]) == ("wash.v", "?van")
    assert "the van is clean" in said(schema, "postconds")


def test_a_digression_is_left_out_unless_the_support_is_given(learner, told):
    usual = "{N} saddled the horse. {N} rode the horse. {N} groomed the horse."
    stories = told(usual, usual, f"{usual} {{N}} photographed the barn.")
    assert [len(learner(**options).learn("riding", stories).steps) for options in ({}, {"min_support": 0.25})] == [3, 4]


def test_opposite_directions_are_two_steps(learner, told):
    story = "{N} {moving} the canoe. {N} waved a flag."
    schema = learner().learn("canoeing", told(story, moving=["got into", "got out of"]))
    assert {"the person gets into the canoe", "the person gets out of the canoe"} <= set(said(schema))


@pytest.mark.parametrize(
    ("topic", "name"),
    [("Having a goat", "have_goat.v"), ("going riding", "go_riding.v"), ("feed the goat", "feed_goat.v")],
)
def test_a_topic_that_is_an_action_names_a_verb(learner, told, topic, name):
    assert learner().learn(topic, told("{N} brushed the goat. {N} milked the goat.")).name == name


def test_verbs_that_share_a_pruned_vector_are_not_one_verb():
    vectors = WordVectors(300, lambda word: np.ones(300, np.float32), is_pruned=True)
    assert 0.6 < _own_vector("wash", vectors) @ _own_vector("dry", vectors) < 0.85


def test_an_opening_that_sums_up_the_story_is_not_its_first_step(learner, told):
    summed_up = "{N} washed the van. {N} fetched a bucket. {N} filled the bucket. {N} parked the van."
    plain = "{N} fetched a bucket. {N} filled the bucket. {N} washed the van. {N} parked the van."
    schema = learner().learn("washing a van", told(summed_up, summed_up, plain))
    assert said(schema)[0] == "the person fetches the bucket"


def test_a_cluster_is_split_where_its_stories_name_two_places(learner, told):
    story = "{N} put the vase in a crate. {N} sealed the crate. {N} put the crate in a van."
    analyzer = learner().analyzer
    tellings = tellings_of(analyzer.analyze_all(as_stories(told(story))))
    puttings = [each for telling in tellings for each in telling.events if each.verb.text == "put"]
    method = replace(learner().method, cluster=lambda *_: [puttings])
    found = method.merge("shipping", tellings, analyzer).order.steps
    assert [step.predication.slots["in.p"] for step in found] == ["?crate", "?van"]


def test_putting_always_has_a_place(learner, told):
    schema = learner().learn("framing", told("{N} framed the map. {N} put the map."))
    assert "the person puts the map somewhere" in said(schema)


def test_a_passing_state_is_no_outcome(learner, told):
    story = "{N} hung a hammock. {N} oiled the hooks. {N} tied the ropes. {N} took a nap. {N} folded the hammock."
    assert "the person is asleep" not in said(learner().learn("using a hammock", told(story)), "postconds")


def test_what_a_step_provides_is_no_precondition_of_the_topic(learner, told):
    schema = learner().learn("planting a rose", told("{N} bought a rose. {N} dug a hole. {N} planted the rose."))
    assert "the person has the rose" not in said(schema, "preconds")


def test_paying_ends_in_having_where_some_stories_call_it_buying(learner, told):
    story = "{N} entered the shop. {N} greeted the owner. {N} read a label. {N} {paid} a lamp. {N} left the shop."
    schema = learner().learn("visiting a shop", told(story, paid=["paid for", "paid for", "bought"]))
    assert "the person pays for the lamp" in said(schema)
    assert "the person has the lamp" in said(schema, "postconds")


def test_two_sorts_of_one_thing_are_two_roles(learner, told):
    story = "{N} entered the shed. {N} removed the rusty chain. {N} oiled the spare chain. {N} closed the shed."
    steps = said(learner().learn("mending a bicycle", told(story)))
    assert steps[1:3] == ["the person removes the chain", "the person oils the spare chain"]


def test_a_container_is_not_the_one_that_it_goes_in(learner, told):
    stories = told(
        "{N} filled a jar. {N} put the jar in a crate. {N} carried the crate. {N} sold the jam.",
        "{N} filled a jar. {N} labeled the jar. {N} carried the jar. {N} sold the jam.",
    )
    assert "the person puts the jar in the crate" in said(learner().learn("selling jam", stories))


def test_words_that_share_a_pruned_vector_are_not_synonyms(learner):
    vectors = learner().analyzer.vectors
    assert vectors["pan"] @ vectors["butter"] == pytest.approx(1)
    assert Nouns([], vectors).cosine("pan.n", "butter.n") < 0.6


@pytest.mark.parametrize(
    ("topic", "opening"), [("going skating", "went skating"), ("driving to work", "drove to work")]
)
def test_an_outing_or_a_journey_is_not_its_own_first_step(learner, told, topic, opening):
    story = "{N} " + opening + ". {N} put on a coat. {N} locked the door. {N} greeted a neighbor. {N} drank some tea."
    assert said(learner().learn(topic, told(story)))[0] == "the person puts on the coat"


def test_a_verb_with_and_without_its_particle_is_one_step(learner, told):
    story = "{N} chose a spot. {N} {spread} a map. {N} studied the route. {N} packed the compass."
    schema = learner().learn("planning a hike", told(story, spread=["spread", "spread out"]))
    assert sum("spreads" in step for step in said(schema)) == 1


def test_lifting_a_thing_is_not_coming_to_own_it(learner, told):
    schema = learner().learn(
        "cleaning a floor", told("{N} lifted the sofa. {N} swept the floor. {N} lowered the sofa.")
    )
    assert "the person has the sofa" not in said(schema, "postconds")
    assert [schema.protoschema(id) for id, _ in schema.steps][::2] == ["lift.v", "lower.v"]


def test_ways_of_making_one_journey_are_one_step(learner, told):
    stories = told(
        "{N} drove to the harbor. {N} bought a ticket. {N} ate a pie. {N} watched the boats.",
        "{N} bought a ticket. {N} ate a pie. {N} walked to the harbor. {N} watched the boats.",
    )
    assert sum("to the harbor" in step for step in said(learner().learn("a day by the sea", stories))) == 1


def test_what_two_people_do_to_each_other_is_not_done_to_oneself(learner, told):
    story = "{N} visited a friend. The friend opened the door. They hugged each other. {N} drank some tea."
    assert "the person hugs the friend" in said(learner().learn("a visit", told(story)))


def test_a_door_is_not_among_the_items(learner, told):
    story = "{N} chose a {thing}. {N} opened the door. {N} paid for the items. {N} left the shop."
    schema = learner().learn("shopping", told(story, thing=["hat", "lamp", "ball"]))
    assert {"the person opens the door", "the person pays for the items"} <= set(said(schema))


def test_what_is_bought_late_is_still_had_at_the_end(learner, told):
    story = (
        "{N} put on a coat. {N} locked the door. {N} crossed the road. {N} entered a shop. {N} greeted the owner. "
        "{N} bought a lamp. {N} waved. {N} left the shop. {N} hailed a taxi."
    )
    assert "the person has the lamp" in said(learner().learn("an errand", told(story)), "postconds")
