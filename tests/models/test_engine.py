"""The embedded engine, on the 135M model."""

import os
import pickle
import subprocess
import sys
from collections import deque
from dataclasses import replace

import pytest
from gguf_model import SMALL_MODEL, small_gguf

from eschema.errors import ModelError
from eschema.models import engine, scoring
from eschema.models.language import Request, Settings, load_model

EXAMPLES = "Some very short stories follow.\n\nTopic: a cat\nStory: A cat sat in the sun. It fell asleep.\n\nTopic:"
FARM = Request(" a trip to the farm\nStory:", EXAMPLES, " Ann", max_tokens=20)
GREEDY = Settings(temperature=0)
PROMPT, ANSWERS = "Ann was hungry, so she went to the kitchen and", [" made a sandwich.", " sandwich a made.", ""]


@pytest.fixture(scope="module")
def model():
    return load_model(SMALL_MODEL)


def texts(model, requests, settings=None):
    done = {completion.request: completion.text for completion in model.sample(deque(requests), settings or Settings())}
    return [done[request] for request in requests]


def test_a_text_depends_on_its_seed_and_not_on_its_company(model, monkeypatch):
    monkeypatch.setattr(engine, "BATCH", 3)  # so that sequences join, leave and have their pages moved
    requests = [replace(FARM, seed=seed, max_tokens=6 + 5 * seed) for seed in range(4)]
    requests += [replace(FARM, prompt=" rain\nStory:"), Request("Story:", max_tokens=5)]
    together = texts(model, requests)
    assert together == [texts(model, [request])[0] for request in requests]
    assert len({text[:15] for text in together[:4]}) > 1


def test_how_a_prompt_is_divided_does_not_change_its_meaning(model):
    counting = Request(" six, seven,", "one, two, three, four, five,", " eight,", max_tokens=4)
    whole = Request(counting.text, max_tokens=4)
    assert texts(model, [counting, whole], GREEDY) == [" nine, ten,"] * 2


def test_each_sequence_ends_at_its_own_stop(model):
    requests = [Request("1, 2, 3, 4, 5,", stop=(stop,), max_tokens=12) for stop in (" 7", " 9", "never")]
    done = list(model.sample(deque(requests), GREEDY))
    assert [(each.text, each.cut_off) for each in done[:2]] == [(" 6,", False), (" 6, 7, 8,", False)]
    assert (done[2].cut_off, done[2].tokens) == (True, 12)


def test_a_request_added_midway_joins_the_running_batch(model):
    requests, order = deque([replace(FARM, max_tokens=1), replace(FARM, max_tokens=12)]), []
    for completion in model.sample(requests, GREEDY):
        order.append(completion.request.max_tokens)
        if len(order) == 1:
            requests.append(replace(FARM, max_tokens=2))
    assert order == [1, 2, 12]


def test_scores_are_log_likelihoods(model):
    natural, scrambled, empty = model.score(PROMPT, ANSWERS)
    assert scrambled < natural < empty == 0
    parts = model.score(PROMPT, [" made"])[0] + model.score(PROMPT + " made", [" a sandwich."])[0]
    assert parts == pytest.approx(natural, abs=0.3)


def test_continuations_score_together_as_they_do_alone(model, monkeypatch):
    monkeypatch.setattr(scoring, "NODES", 8)  # several trees
    answers = [*ANSWERS, " made a sandwich.", " made a", " made some soup for her brother and her two sisters.", "s"]
    alone = [model.score(PROMPT, [answer])[0] for answer in answers]
    assert model.score(PROMPT, answers) == pytest.approx(alone, abs=0.5)
    assert model.score(PROMPT, []) == []


def test_it_agrees_with_the_full_precision_model(model):
    pytest.importorskip("torch")
    exact = load_model(SMALL_MODEL, engine="transformers")
    prompt = EXAMPLES * 3 + PROMPT  # longer than one pass reads
    assert model.score(prompt, ANSWERS) == pytest.approx(exact.score(prompt, ANSWERS), rel=0.05)


def test_a_gguf_file_gives_the_same_model(model):
    from_file = load_model(small_gguf())
    assert from_file.name == "smol.gguf"
    assert from_file.score(PROMPT, ANSWERS) == pytest.approx(model.score(PROMPT, ANSWERS), rel=0.07)
    assert texts(from_file, [Request("one, two, three, four, five,", max_tokens=4)], GREEDY) == [" six, seven,"]


def test_a_prompt_longer_than_the_context_is_refused(model):
    with pytest.raises(ModelError, match="holds only 8,192"):
        texts(model, [Request("word " * 9000)])


def test_a_loaded_model_is_pickled_by_name(model):
    model.score("A", [" cat"])
    assert len(pickle.dumps(model)) < 500
    assert pickle.loads(pickle.dumps(model)).identity == model.identity


def test_a_prepared_model_opens_no_connection_and_leaves_no_device_id(model, tmp_path):
    from eschema.files import cache_folder

    model.score("A", [" cat"])
    script = f"""
import os, sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and os._exit(3))
from eschema.models.language import load_model
load_model({SMALL_MODEL!r}).score("A", [" cat"])
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
"""
    # The hook cannot see the runtime's native reporting, which begins by writing an id under the home folder.
    environment = {"HOME": str(tmp_path), "ESCHEMA_CACHE": str(cache_folder()), "PATH": os.environ["PATH"]}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    assert list(tmp_path.iterdir()) == []
