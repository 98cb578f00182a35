"""What holds of any learned schema, on sample stories with sentences dropped, repeated and out of order."""

import re

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eschema.errors import NoSchemaError
from eschema.schema import el, json_format
from eschema.schema.basic_types import BasicTypes
from eschema.schema.checks import problems
from eschema.schema.formatting import format_text
from eschema.schema.story import Story
from eschema.schema.timegraph import time_graph
from eschema.stories.readers import read_stories

TOPICS = ["making a sandwich", "walking the dog", "going fishing", "going to bed"]


def garbled(topic, random):
    stories = random.sample(list(read_stories(f"samples/{topic.replace(' ', '-')}.jsonl")), 5)
    for story in stories:
        sentences = re.split(r"(?<=\.) ", story.text)
        places = sorted(random.choices(range(len(sentences)), k=9), key=lambda place: place + random.uniform(0, 3))
        yield Story(story.id, " ".join(sentences[place] for place in places))


@pytest.mark.parametrize("method", ["default", "paper"])
@settings(derandomize=True, deadline=None, max_examples=12)
@given(st.sampled_from(TOPICS), st.randoms(use_true_random=True))
def test_a_learned_schema_is_sound_whatever_the_order_of_its_stories(learner, method, topic, random):
    stories = list(garbled(topic, random))
    try:
        schema = learner(method).learn(topic, stories)
    except NoSchemaError:
        return
    assert learner(method).learn(topic, random.sample(stories, len(stories))) == schema
    assert not list(problems(schema, BasicTypes.load()))
    assert nx.is_directed_acyclic_graph(time_graph(schema))
    assert el.loads(el.dumps(schema)) == json_format.loads(json_format.dumps(schema)) == [schema]
    assert format_text(el.dumps(schema)) == el.dumps(schema)
