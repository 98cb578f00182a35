import re

import pytest

import eschema
from eschema.shipped import corpus_file, find_path


@pytest.fixture(scope="module")
def starter():
    return eschema.Library("starter")


def test_it_has_a_sound_schema_for_each_of_its_topics(starter):
    topics = corpus_file("starter-topics.txt").read_text("utf-8").splitlines()
    assert sorted(schema.topic for schema in starter.schemas) == sorted(topics)
    assert eschema.check([find_path("starter")]) == []
    assert all(len(schema.steps) >= 4 and schema.settings["stories"] == 20 for schema in starter.schemas)


def test_it_says_what_a_story_leaves_unsaid(starter):
    match = starter.infer("Mia went to the store. She came home with a kite.").matches[0]
    assert match.topic == "going to a store"
    assert {"Mia wanted to have the kite", "Mia paid for the kite", "Mia has the kite"} <= {
        inferred.text for inferred in match.inferred
    }


def test_what_is_already_gained_is_not_still_to_come(starter):
    matches = starter.infer("Mia went to the store. She came home with a kite.").matches
    flying = next(match for match in matches if match.topic == "flying a kite")
    assert "Mia bought the kite" in [inferred.text for inferred in flying.inferred]


def test_every_schema_reads_as_english(starter):
    text = eschema.dumps(starter.schemas, "text")
    assert "It may also involve the " in text
    assert not re.search(r"\?\w|\w\.[nvap]\b|\w_\w|involved-in", text)
