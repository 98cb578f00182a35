import logging
import pickle
import threading
import traceback
from collections import deque

import pytest
from mock_server import MockServer, error, sample_story

from eschema.errors import ModelError, UsageError
from eschema.models.connection import ServerOptions, api_key, api_url
from eschema.models.language import Request, Settings
from eschema.models.server import ServerModel
from eschema.stories.sampling import Sampling, sample_stories

KEY = "sk-made-up-for-this-test"
STORY = "Leo fed the cat. It purred. He sat down. It slept."
PENALTY = Settings(repetition_penalty=1.2)
REQUEST = Request("Story:", opening=" Leo", stop=("\n",), max_tokens=50)


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    for name in ("ESCHEMA_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


def complete(server, settings=PENALTY, count=1, **options):
    model = ServerModel(server.url, options=ServerOptions(**options))
    return list(model.sample(deque([REQUEST] * count), settings))


def stories(server, n=1):
    return [story.text for story in sample_stories("a snack", n, ServerModel(server.url), Sampling(cache=False))]


def test_a_server_that_gives_one_choice_still_gives_distinct_stories():
    with MockServer() as server:
        assert len(set(stories(server, 3))) == 3
    assert len({body["seed"] for body in server.bodies}) == len(server.bodies)
    assert all({"max_tokens", "temperature", "top_p"} <= set(body) and "n" not in body for body in server.bodies)


def test_a_server_that_repeats_itself_ends_in_a_reported_shortfall(caplog):
    with MockServer(lambda body: STORY) as server:
        assert stories(server, 3) == [STORY]
    assert "Only 1 of 3" in caplog.text
    assert len(server.bodies) < 20


def test_a_fragment_is_dropped_and_counted(caplog):
    answers = iter([{"text": "Kim got up. She went to the", "finish_reason": "length"}] * 2)
    with MockServer(lambda body: next(answers, STORY)) as server, caplog.at_level(logging.INFO, "eschema"):
        assert stories(server) == [STORY]
    assert "2 cut off" in caplog.text


@pytest.mark.parametrize("owner", ["someone", "library"])
def test_reasoning_and_preamble_are_removed(owner):
    text = f"Keep it short.</think>\nSure! Here is a story:\n\n{STORY}\n\nI hope you like it."
    with MockServer(lambda body: text, owner) as server:
        assert stories(server) == [STORY]


@pytest.mark.parametrize(
    "answer",
    [f"<think>{STORY}", {"message": {"content": None}}, {"text": STORY, "finish_reason": "content_filter"}],
)
def test_an_answer_without_a_story_is_rejected_and_counted(answer, caplog):
    with MockServer(lambda body: answer) as server, pytest.raises(ModelError, match="no usable story"):
        stories(server)
    assert "8 empty" in caplog.text


def test_stop_strings_are_cut_even_if_the_server_runs_on():
    with MockServer(lambda body: {"text": " ran.\nTopic: more", "finish_reason": "length"}) as server:
        (completion,) = complete(server)
    assert (completion.text, completion.cut_off) == (" ran.", False)


@pytest.mark.parametrize(
    ("owner", "fields", "warning"),
    [
        ("llamacpp", {"repeat_penalty"}, None),
        ("vllm", {"repetition_penalty"}, None),
        ("library", set(), "does not support a repetition penalty"),
        ("system", set(), "does not support a repetition penalty"),
        ("someone", {"repeat_penalty", "repetition_penalty"}, "may ignore the repetition penalty"),
    ],
)
def test_the_penalty_has_the_servers_spelling_or_a_warning(owner, fields, warning, caplog):
    with MockServer(lambda body: STORY, owner) as server:
        complete(server, count=3)
    assert {name for name, value in server.bodies[0].items() if value == 1.2} == fields
    assert [warning in message for message in caplog.messages] == ([True] if warning else [])


def test_a_server_that_refuses_unknown_fields_is_asked_without_them(caplog):
    with MockServer(lambda body: error(400, "unknown field") if "repeat_penalty" in body else STORY) as server:
        assert len(complete(server, count=3, concurrency=1)) == 3
    assert len(server.bodies) == 4
    assert "does not support a repetition penalty" in caplog.text


@pytest.mark.parametrize("reply", ["Leo ran.", "ran."])
def test_a_chat_only_reasoning_model_is_met_step_by_step(reply, caplog):
    def answer(body):
        if "prompt" in body:
            return error(404, "This is a chat model")
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "temperature" in body:
            return error(400, "Unsupported value: 'temperature'")
        return reply if body["max_completion_tokens"] > 1000 else {"message": {}, "finish_reason": "length"}

    with MockServer(answer, "system") as server:
        assert [completion.text for completion in complete(server, Settings(), 2, concurrency=1)] == [" ran."] * 2
    assert len(server.bodies) == 6
    assert "refuses `temperature`" in caplog.text


def test_a_chat_server_gets_the_examples_as_turns():
    with MockServer(lambda body: f"Story: {STORY}", "library") as server:
        assert stories(server) == [STORY]
    messages = server.bodies[0]["messages"]
    assert [message["role"] for message in messages[:3]] == ["system", "user", "assistant"]
    assert "a snack" in messages[-1]["content"]
    assert "<|" not in str(messages)


def test_requests_run_at_once():
    meeting = threading.Barrier(4, timeout=20)
    with MockServer(lambda body: f" {meeting.wait()}") as server:
        assert len(complete(server, count=8, concurrency=4)) == 8
    assert not meeting.broken


def test_passing_faults_are_retried_and_lasting_ones_are_not_retried_for_ever():
    faults = iter([error(429, "slow down"), error(503, "loading")])
    with MockServer(lambda body: next(faults, " ran.")) as server:
        assert complete(server)[0].text == " ran."
    with MockServer(lambda body: error(500, "broken")) as server, pytest.raises(ModelError, match="500: broken"):
        complete(server, retries=2)
    assert len(server.bodies) == 3


def test_a_silent_server_times_out():
    release = threading.Event()
    with MockServer(lambda body: str(release.wait(20))) as server, pytest.raises(ModelError, match="did not answer"):
        complete(server, timeout=0.3, retries=0)
    release.set()


def test_a_stopped_server_is_named():
    with MockServer() as server:
        pass
    with pytest.raises(ModelError, match=f"cannot reach the server at {server.url}"):
        complete(server, retries=0)


@pytest.mark.parametrize("content", ["<html>", {"choices": []}, [1]])
def test_an_answer_of_another_shape_is_an_error(content):
    with MockServer(lambda body: (200, content)) as server, pytest.raises(ModelError):
        complete(server)


@pytest.mark.parametrize(
    "answer",
    [
        {"text": "A cat ran.", "logprobs": None},
        {"text": " on", "logprobs": {"tokens": [" on"], "token_logprobs": [-1.0]}},
        {"text": "A cat ran.", "logprobs": {"tokens": ["A", " cat", " ran", "."], "token_logprobs": [None] * 4}},
        error(400, "Only no echo is supported"),
    ],
)
def test_missing_scores_are_never_taken_for_zero(answer):
    with MockServer(lambda body: answer) as server, pytest.raises(ModelError, match="cannot score"):
        ServerModel(server.url).score("A", [" cat ran"])


def test_a_score_covers_the_continuation_only():
    scores = {"tokens": ["<s>", "A", " cat", " ran", "."], "token_logprobs": [None, -8, -1, -2, -4]}
    with MockServer(lambda body: {"text": "A cat ran.", "logprobs": scores}) as server:
        assert ServerModel(server.url).score("A", [" cat ran"]) == [-3]


def test_the_model_is_named_or_the_only_one():
    with MockServer(models=["one"]) as server:
        assert (ServerModel(server.url).name, ServerModel(server.url, "mine").name) == ("one", "mine")
    with MockServer(models=["one", "two"]) as server, pytest.raises(UsageError, match="--model: one, two"):
        complete(server)


@pytest.mark.parametrize("status", [400, 401, 403, 500])
def test_the_key_is_sent_and_shown_nowhere(status, monkeypatch, caplog):
    monkeypatch.setenv("ESCHEMA_API_KEY", KEY + "\n")
    caplog.set_level(logging.INFO)
    with MockServer(lambda body: error(status, f"bad key {KEY}")) as server, pytest.raises(ModelError) as caught:
        complete(server)
    assert server.headers[-1]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in "".join(traceback.format_exception(caught.value)) + caplog.text


def test_the_key_reaches_no_cache_and_no_pickle(monkeypatch, tmp_path):
    monkeypatch.setenv("ESCHEMA_API_KEY", KEY)
    monkeypatch.setenv("ESCHEMA_CACHE", str(tmp_path))
    with MockServer(sample_story) as server:
        model = ServerModel(server.url)
        sample_stories("a snack", 2, model)
    (cached,) = tmp_path.rglob("*.json")
    assert KEY.encode() not in cached.read_bytes() + pickle.dumps(model) + model.identity.encode()


def test_openais_key_goes_only_to_its_own_host(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    with MockServer(lambda body: STORY) as server:
        complete(server)
        assert KEY not in "".join(map(str, server.headers))
        assert api_key("https://api.openai.com/v1") == KEY
        assert api_key("https://api.openai.com.example/v1") == api_key("http://api.openai.com/v1") == ""
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        complete(server)
        assert server.headers[-1]["Authorization"] == f"Bearer {KEY}"


def test_a_redirect_is_not_followed():
    with MockServer() as other, MockServer(lambda body: (307, {}, {"Location": f"{other.url}/completions"})) as server:
        with pytest.raises(ModelError, match="307"):
            complete(server)
        assert not other.headers


def test_addresses():
    for typed in ("http://Localhost:8080", "http://localhost:8080/v1/", "http://localhost:8080/v1/chat/completions"):
        assert api_url(typed) == "http://localhost:8080/v1"
    for typed in ("localhost:8080", "http://localhost:port", f"http://me:{KEY}@localhost", f"http://localhost?k={KEY}"):
        with pytest.raises(UsageError) as caught:
            api_url(typed)
        assert KEY not in str(caught.value)


def test_options_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("ESCHEMA_SERVER_FIELDS", '{"top_k": 5}')
    monkeypatch.setenv("ESCHEMA_SERVER_ENDPOINT", "Chat")
    with MockServer() as server:
        stories(server)
        assert server.bodies[0]["top_k"] == 5
        assert "messages" in server.bodies[0]
        monkeypatch.setenv("ESCHEMA_SERVER_TIMEOUT", "soon")
        with pytest.raises(UsageError, match="ESCHEMA_SERVER_TIMEOUT must be a number"):
            stories(server)
