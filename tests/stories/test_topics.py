import json

import pytest
from click.testing import CliRunner
from mock_server import MockServer, prompt_of

from eschema.cli import main
from eschema.schema.story import Story
from eschema.stories.activity import Activity
from eschema.stories.topics import Topic, flaw, merge_topics, split_answer


def test_variants_merge_with_their_stories():
    found = [
        ("go to a store", "1"),
        ("go to a store", "2"),
        ("going to the store", "2"),
        ("going to stores", "3"),
        ("going to the store", "4"),
        ("going to a toy store", "5"),
        ("putting toys away", "6"),
        ("putting away her toys", "7"),
    ]
    assert merge_topics(found) == [
        Topic("going to the store", ("1", "2", "3", "4"), ("going to stores", "go to a store")),
        Topic("putting away her toys", ("6", "7"), ("putting toys away",)),
        Topic("going to a toy store", ("5",)),
    ]


@pytest.mark.parametrize(
    ("narrow", "wide", "holds"),
    [
        ("going to a toy store", "going to a store", True),
        ("going to a store with a friend", "going to the stores", True),
        ("reading a book", "reading", True),
        ("going to a store", "going to a toy store", False),
        ("buying a dog bowl", "buying a dog", False),
        ("running from a dog", "running with a dog", False),
        ("running out of milk", "running", False),
    ],
)
def test_narrowing(narrow, wide, holds):
    assert Activity.of(narrow).is_case_of(Activity.of(wide)) == holds


@pytest.mark.parametrize(
    "answer",
    [
        " going out; eating.",
        'Topics: "going out", and "eating"',
        "Hm.</think>1. going out 2. eating",
        "going out;;eating",
    ],
)
def test_answers_are_split(answer):
    assert split_answer(answer) == ["going out", "eating"]


@pytest.mark.parametrize(
    ("topic", "reason"),
    [
        ("watching TV", ""),
        ("Playing In Snow", ""),
        ("playing in snow", ""),
        ("", "empty"),
        ("feeling sad", "no activity"),
        ("helping Tom", "too specific"),
        ("flying to oslo", "too specific"),
        ("buying 3 hats", "too specific"),
        ("getting up early to see the first snow", "too specific"),
    ],
)
def test_flaws(topic, reason):
    assert flaw(topic, Story("1", "Tom flew to Oslo. Snow fell. He watched TV.")) == reason


def test_the_command_counts_limits_and_caches(tmp_path, monkeypatch):
    def answer(body):
        story = prompt_of(body).rpartition("Story:")[2]
        if "hungry" in story:
            return {"text": " eating lunch; making a sand", "finish_reason": "length"}
        return " walking a dog; walk the dog; going out; running" if "dog" in story else ""

    monkeypatch.setenv("ESCHEMA_CACHE", str(tmp_path))
    with MockServer(answer) as server:
        command = ["topics", "-", "--server", server.url]
        stories = "Al's dog barked.\nBo was hungry.\nCy hid.\nDi had a dog.\n"
        first = CliRunner().invoke(main, command, stories)
        again = CliRunner().invoke(main, [*command, "-f", "json"], stories)
    assert first.stdout == "going out\t2\nwalking a dog\t2\neating lunch\t1\n"
    assert "1 empty" in first.stderr
    assert json.loads(again.stdout.splitlines()[1]) == {
        "topic": "walking a dog",
        "count": 2,
        "stories": ["1", "4"],
        "variants": ["walk the dog"],
    }
    assert len(server.bodies) == 4


def test_a_topic_narrows_one_about_its_kind_of_thing():
    apple, fruit, soup = map(Activity.of, ["eating apples", "eating fruit", "eating soup"])
    assert (apple.is_case_of(fruit), fruit.is_case_of(apple), soup.is_case_of(fruit)) == (True, False, False)
