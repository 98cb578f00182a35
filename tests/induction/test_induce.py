import json
import logging
import re

import pytest
from click.testing import CliRunner
from gguf_model import SMALL_MODEL
from mock_server import MockServer
from scripted_model import ScriptedModel

from eschema.checking import check
from eschema.cli import main
from eschema.errors import ModelError, UsageError
from eschema.inducing import induce
from eschema.induction.consensus import merged_chain
from eschema.induction.graph import step_texts
from eschema.induction.inquiry import is_duplicate
from eschema.logic.writer import write_formula
from eschema.schema import el

SKELETON = ["The river rises.", "The water covers the town.", "The mayor opens a shelter.", "Workers repair the town."]
EXPANSIONS = {
    ("The mayor opens a shelter.", "One of its steps:"): "Volunteers set up beds.",
    ("The river rises.", "One of its causes:"): "Heavy rain falls.",
    ("The river rises.", "One of its consequences:"): "The river is rising.",
    ("The water covers the town.", "One of its steps:"): "Water enters 40 houses in Leeds.",
    ("The water covers the town.", "One of its causes:"): "A famous bridge collapses.",
    ("Workers repair the town.", "What happens just after it:"): "A chef wins a prize.",
    ("Workers repair the town.", "One of its steps:"): "Crews mend a pipe.",
}
REVIEWS = {
    "A famous bridge collapses.": " Collapse\nSpecific: yes\nBelongs: yes",
    "A chef wins a prize.": " Prize\nSpecific: no\nBelongs: no",
    "Crews mend a pipe.": " Workers repairs\nSpecific: no\nBelongs: yes",
}


def flood(request):
    if "Events:" in request.prompt:
        return " " + "".join(f"{text}\n{number}. " for number, text in enumerate(SKELETON, 2))
    event = re.findall(r"Event: (.*)", request.prompt)[-1]
    if request.prompt.endswith("Name"):
        return REVIEWS.get(event, " ".join(event.strip(".").removeprefix("The ").split()[:2]))
    return EXPANSIONS.get((event, request.opening), "")


def in_words(schema, pairs):
    texts = step_texts(schema)
    return {(texts[one], texts[other]) for one, other in pairs}


def test_a_scenario_is_listed_expanded_screened_and_parsed(tmp_path, caplog):
    with caplog.at_level(logging.INFO):
        schema = induce("a flood", ScriptedModel(write=flood), expand=6)
    texts = ["Heavy rain falls.", *SKELETON[:3], "Volunteers set up beds.", SKELETON[3]]
    assert list(step_texts(schema).values()) == texts
    assert in_words(schema, schema.part_of) == {("Volunteers set up beds.", "The mayor opens a shelter.")}
    assert ("Heavy rain falls.", "The river rises.") in in_words(schema, schema.before)
    assert all(reason in caplog.text for reason in ("2 duplicate", "2 too specific", "1 outside the chapter"))
    formulas = [write_formula(step.formula) for step in schema.steps]
    assert {"(?water cover.v ?town)", "(?worker repair.v ?town)"} <= set(formulas)
    assert schema.label(schema.steps[1].id) == "river rises"
    (tmp_path / "flood.el").write_text(el.dumps(schema))
    assert check([tmp_path / "flood.el"]) == []

    again = ScriptedModel(write=flood)
    assert (induce("a flood", again, expand=6), again.requests) == (schema, [])


def test_expansion_is_bounded():
    assert len(induce("a flood", ScriptedModel(write=flood), expand=1).steps) == len(SKELETON) + 1


def test_chapters_hold_their_events_and_keep_their_order(tmp_path):
    (tmp_path / "chapters.txt").write_text("Onset: The flood begins.\nPublic opinion\n")
    times = {"The flood begins.": (5, 6), "Public opinion": (1, 2)}
    schema = induce("a flood", ScriptedModel(times, write=flood), chapters=tmp_path / "chapters.txt", expand=0)
    assert ("The flood begins.", "Public opinion") in in_words(schema, schema.before)
    assert len(schema.part_of) == 2 * len(SKELETON)
    assert {whole for _, whole in in_words(schema, schema.part_of)} == set(times)


def test_a_short_list_is_asked_for_again():
    answers = iter([" The river rises.", " The river rises.\n2. A dam breaks.\n3. People flee."])
    model = ScriptedModel(write=lambda request: next(answers, ""))
    assert len(induce("a flood", model, samples=1, expand=0).steps) == 3


def test_a_model_that_names_nothing_is_an_error():
    with pytest.raises(ModelError, match="no usable event"):
        induce("a flood", ScriptedModel(write=lambda request: " ...\n<think>"))


def test_given_events_open_the_graph_verbatim_and_the_topic_ends_it():
    given = ["Decided to feed the {cat}", "open the  cupboard."]
    answer = " open the cupboard\n4. take out a can\n5. open it\n6. feed the cat\n7. go to sleep"
    times = {"take out a can": (0, 1), given[1]: (2, 3)}  # the model would put its own step first
    schema = induce("Feed the cat", ScriptedModel(times, write=lambda request: answer), given=given, verify=True)
    texts = [*given, "take out a can", "open it", "Feed the cat"]
    assert [schema.description(step.id) for step in schema.steps] == texts
    assert sorted(schema.before) == [(f"?e{number}", f"?e{number + 1}") for number in range(1, 5)]
    assert write_formula(schema.steps[3].formula) == "(?person open.v ?can)"


def test_prompts_carry_the_nearest_passages(tmp_path):
    topics = {"river": "The river burst its banks", "mayor": "The mayor set up a shelter", "a": "Stocks fell"}
    for name, sentence in (topics | {"b": "A violinist played", "c": "The pie was baked"}).items():
        (tmp_path / f"{name}.txt").write_text(f"{sentence}. " * 4)
    model = ScriptedModel(write=flood)
    induce("a flood", model, documents=tmp_path, expand=6)
    asked = next(each.prompt for each in model.requests if each.prompt.endswith("Event: The mayor opens a shelter.\n"))
    assert asked.startswith("Report: The mayor set up a shelter.") and asked.count("Report:") == 3


@pytest.mark.parametrize(
    "options", [{"given": [" "]}, {"given": ["a\0b"]}, {"given": ["go"], "chapters": "x"}, {"samples": 0}]
)
def test_senseless_options_are_refused(options):
    with pytest.raises(UsageError):
        induce("a flood", ScriptedModel(), **options)


def test_merging_keeps_what_the_lists_agree_on():
    graph = merged_chain(
        [
            ["fill the kettle", "pat the dog", "pour the water", "stir the tea"],
            ["fill the kettle", "boil the water", "pour the water", "read a book"],
            ["sing a song", "boil the water", "pour the water", "stir the tea"],
        ]
    )
    assert [event.text for event in graph.events] == [
        "fill the kettle",
        "boil the water",
        "pour the water",
        "stir the tea",
    ]
    assert graph.events[2].support == (3, 3)


def test_sentences_with_one_subject_are_not_twins():
    assert not is_duplicate("The government declares war.", ["The government declines aid."])
    assert is_duplicate("The goverment declares war", ["The government declares war."])


def test_a_chat_server_that_cannot_score_still_gives_a_schema():
    answer = "Sure! Here are the steps:\n\n3. **Take out a can**\n4. Fill the bowl"
    with MockServer(lambda body: answer) as server:
        options = [
            "--topic",
            "feed the cat",
            "--given",
            "stand up",
            "--verify",
            "--server",
            server.url,
            "--format",
            "json",
        ]
        result = CliRunner().invoke(main, ["induce", *options])
    texts = [step["text"] for step in json.loads(result.stdout)["steps"]]
    assert texts == ["stand up", "Take out a can", "Fill the bowl", "feed the cat"]
    assert "not verified" in result.stderr and "cannot score" in result.stderr


def test_a_real_model_leads_from_the_given_events_to_the_goal():
    options = ["--topic", "make tea", "--given", "fill the kettle", "--model", SMALL_MODEL, "-f", "json"]
    schema = json.loads(CliRunner().invoke(main, ["induce", *options]).stdout)
    texts = [step["text"] for step in schema["steps"]]
    assert (texts[0], texts[-1]) == ("fill the kettle", "make tea")
    assert len(schema["before"]) == len(texts) - 1 > 1
