import errno
import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner
from mock_server import MockServer, error, prompt_of, sample_story, topic_of

from eschema.cli import main
from eschema.errors import InputError, ModelError
from eschema.library.folder import LibraryFolder
from eschema.library.recipe import Recipe
from eschema.mining import mine
from eschema.models.server import ServerModel
from eschema.stories.sampling import Sampling

TOPICS = ["making a sandwich", "walking a dog", "making a ham sandwich"]


def recipe(server, **learner):
    return Recipe(6, ServerModel(server.url), Sampling(cache=False), learner)


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != ".lock"}


def asked(server):
    return set(map(topic_of, server.bodies))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A library made in one undisturbed run."""
    folder = tmp_path_factory.mktemp("whole")
    with MockServer() as server:
        assert mine(TOPICS, folder, recipe(server)) == {}
    return folder


def test_a_library_has_schemas_evidence_an_index_and_a_page(whole):
    files = contents(whole)
    assert len(files) == 2 * len(TOPICS) + 2
    evidence = json.loads(files["walking-a-dog.json"])
    assert len(evidence["stories"]) == 6
    assert all(step["evidence"] for step in evidence["steps"])
    index = {entry["topic"]: entry for entry in json.loads(files["index.json"])["schemas"]}
    assert index["making a ham sandwich"]["narrows"] == ["cook.v", index["making a sandwich"]["name"]]
    assert all(topic in files["index.html"] for topic in TOPICS)
    assert CliRunner().invoke(main, ["check", str(whole)]).exit_code == 0


def test_a_learned_schema_is_matched_as_a_protoschema(whole):
    command = ["parse", "--text", "Ann made a sandwich. Bo made soup.", "--protoschemas", str(whole), "-f", "json"]
    events = json.loads(CliRunner().invoke(main, command).stdout)["events"]
    assert [event["protoschema"] for event in events] == ["make_sandwich.v", "cook.v"]


def test_a_corpus_goes_through_filter_and_topics(tmp_path):
    def answer(body):
        if "Activities:" not in prompt_of(body):
            return sample_story(body)
        return " walking a dog" if "leash" in prompt_of(body).rpartition("Story:")[2] else ""

    with MockServer(answer) as server:
        command = ["mine", "samples", "-o", str(tmp_path), "-n", "6", "--server", server.url, "--no-cache"]
        result = CliRunner().invoke(main, command)
    assert result.exit_code == 0, result.output
    assert "[1/1] walking a dog" in result.stderr
    assert "00:00 left" in result.stderr
    (entry,) = json.loads((tmp_path / "index.json").read_text())["schemas"]
    assert sorted(entry["source_stories"]) == sorted(f"dog-{number}" for number in range(1, 13))


def test_failing_topics_are_reported_and_the_rest_finish(tmp_path):
    answers = {"refused": error(500, "no"), "silent": ""}
    topics = "\n".join(["refused", "???", "silent", "../walking a dog"])
    with MockServer(lambda body: answers.get(topic_of(body), sample_story(body))) as server:
        command = ["mine", "--topics", "-", "-o", str(tmp_path), "-n", "6", "--server", server.url, "--no-cache"]
        result = CliRunner().invoke(main, command, topics)
    assert result.exit_code == 1
    assert "3 of 4 topics failed" in result.stderr
    index = json.loads((tmp_path / "index.json").read_text())
    assert [failure["topic"] for failure in index["failed"]] == ["???", "refused", "silent"]
    assert [entry["topic"] for entry in index["schemas"]] == ["../walking a dog"]


def test_a_model_that_always_fails_stops_the_run(tmp_path):
    with MockServer(lambda body: error(400, "no")) as server, pytest.raises(ModelError, match="400: no"):
        mine([f"topic {number}" for number in range(100)], tmp_path, recipe(server))
    assert len(asked(server)) < 10


def test_a_rerun_asks_nothing_and_keeps_edits(tmp_path):
    with MockServer() as server:
        mine(TOPICS[:1], tmp_path, recipe(server))
    path = LibraryFolder(tmp_path).path(TOPICS[0])
    path.write_text(edited := "; mine\n" + path.read_text())
    assert mine(TOPICS[:1], tmp_path, recipe(server)) == {}  # the server has stopped
    assert path.read_text() == edited


@pytest.mark.parametrize("writes", [0, 1, 3, 6, 8])
def test_a_run_continues_after_a_full_disk(tmp_path, monkeypatch, whole, writes):
    room, write_text = iter(range(writes)), Path.write_text

    def write_until_full(path, text, **options):
        if next(room, None) is None:
            write_text(path, text[:10], **options)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write_text(path, text, **options)

    with MockServer() as server, monkeypatch.context() as full:
        full.setattr(Path, "write_text", write_until_full)
        with pytest.raises(InputError, match="No space left"):
            mine(TOPICS, tmp_path, recipe(server))
    with MockServer() as server:
        mine(TOPICS, tmp_path, recipe(server))
    assert len(asked(server)) == max(0, len(TOPICS) - writes // 2)
    assert contents(tmp_path) == contents(whole)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_run_continues_after_a_signal(tmp_path, whole, stop):
    release = threading.Event()

    def answer(body):
        if topic_of(body) == TOPICS[-1]:
            release.wait(120)
        return sample_story(body)

    (tmp_path / "topics.txt").write_text("\n".join(TOPICS))
    folder = tmp_path / "library"
    with MockServer(answer) as server:
        command = [Path(sys.executable).with_name("eschema"), "mine", "--topics", tmp_path / "topics.txt", "-o", folder]
        with subprocess.Popen(
            [*command, "-n", "6", "--server", server.url, "--no-cache"],
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
        ) as run:
            assert any(line.startswith("[2/3]") for line in run.stderr)
            run.send_signal(stop)
            assert "Traceback" not in run.communicate(timeout=60)[1]
        release.set()
    assert (folder / "index.html").exists() == (stop == signal.SIGINT)
    with MockServer() as server:
        mine(TOPICS, folder, recipe(server))
    assert asked(server) == {TOPICS[-1]}
    assert contents(folder) == contents(whole)


def test_two_runs_on_one_folder_take_turns(tmp_path, whole):
    with MockServer() as first, MockServer() as second, ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda server: mine(TOPICS, tmp_path, recipe(server)), [first, second])) == [{}, {}]
    assert not asked(first) & asked(second)
    assert contents(tmp_path) == contents(whole)
