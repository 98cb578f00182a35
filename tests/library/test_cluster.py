import json
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
from mock_server import MockServer, sample_story

from eschema.errors import EschemaError
from eschema.library.recipe import Recipe
from eschema.mining import mine
from eschema.models.server import ServerModel
from eschema.stories.sampling import Sampling

distributed = pytest.importorskip("distributed")

TOPICS = ["making a sandwich", "walking a dog", "making a ham sandwich", "walking a big dog"]
PROTOSCHEMA = """
(epi-schema ((?x eat.v ?y) ** ?e)
  (:Roles (!r1 (?x agent.n)) (!r2 (?y object.n)))
  (:Postconds (?p1 (?x delighted.a))))
"""


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's address and its two worker processes, each in a folder of its own."""
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        workers = []
        for name in ("first", "second"):
            (tmp_path / name).mkdir()
            options = ["--no-nanny", "--no-dashboard", "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, *options]
            workers.append(subprocess.Popen([*command, "--local-directory", "."], cwd=tmp_path / name))
        try:
            cluster.wait_for_workers(2, timeout=60)
            yield cluster.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_the_library_is_whole_though_a_worker_is_killed(tmp_path, cluster):
    address, workers = cluster
    folder, blocked = tmp_path / "protoschemas", tmp_path / "blocked.txt"
    folder.mkdir()
    (folder / "eat.el").write_text(PROTOSCHEMA)
    blocked.write_text("tuna\n")
    first_request = threading.Lock()

    def recipe(server):
        sampling = Sampling(blocked_words=blocked, cache=False)
        return Recipe(6, ServerModel(server.url), sampling, {"protoschemas": folder})

    def kill_a_worker(body):
        if first_request.acquire(blocking=False):  # both workers now hold a task
            workers[0].kill()
        return sample_story(body)

    with MockServer() as server:
        mine(TOPICS, tmp_path / "local", recipe(server))
    with MockServer(kill_a_worker) as server:
        assert mine(TOPICS, tmp_path / "spread", recipe(server), address) == {}
    assert [worker.poll() is None for worker in workers] == [False, True]
    local, spread = (
        {path.name: path.read_text() for path in (tmp_path / run).iterdir()} for run in ("local", "spread")
    )
    assert spread == local
    assert len(json.loads(spread["index.json"])["schemas"]) == len(TOPICS)
    assert "delighted.a" in spread["making-a-sandwich.el"]


def test_workers_need_none_of_the_users_files(tmp_path):
    from eschema.library.cluster import RecipePlugin

    (tmp_path / "own").mkdir()
    files = {tmp_path / "own/a.el": "schema", tmp_path / "vectors.txt": "vectors", tmp_path / "blocked.txt": "words"}
    for path, text in files.items():
        path.write_text(text)

    def read_files(recipe):
        paths = [recipe.learner["protoschemas"] / "a.el", recipe.learner["vectors"], recipe.sampling.blocked_words]
        return lambda topics: [path.read_text() for path in paths]

    learner = {"protoschemas": tmp_path / "own", "vectors": tmp_path / "vectors.txt"}
    plugin = RecipePlugin(
        read_files, Recipe(sampling=Sampling(blocked_words=tmp_path / "blocked.txt"), learner=learner)
    )
    for path in files:
        path.unlink()
    plugin.setup(SimpleNamespace(local_directory=tmp_path))
    assert plugin.learn([]) == list(files.values())
    plugin.teardown(None)


def test_a_scheduler_that_is_gone_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("eschema.library.cluster.CONNECT_SECONDS", 0.2)
    with MockServer() as server:
        pass
    with pytest.raises(EschemaError, match="cannot reach a Dask scheduler"):
        mine(TOPICS, tmp_path, scheduler=f"tcp://127.0.0.1:{server.server_port}")
