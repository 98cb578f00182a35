"""Against a real llama.cpp server, on loopback."""

import json
import re
import shutil
import subprocess
import threading
from collections import deque

import pytest
from click.testing import CliRunner
from gguf_model import small_gguf

from eschema.cli import main
from eschema.errors import ModelError
from eschema.models.connection import ServerOptions
from eschema.models.language import Request, Settings
from eschema.models.server import ServerModel
from eschema.stories.sampling import Sampling, sample_stories

KEY = "made-up-for-this-test"

pytestmark = pytest.mark.skipif(not shutil.which("llama-server"), reason="llama-server is not on the PATH")


@pytest.fixture(scope="module")
def url():
    command = ["llama-server", "--model", small_gguf(), "--host", "127.0.0.1", "--port", "0", "--offline"]
    options = [
        "--api-key",
        KEY,
        "--ctx-size",
        "4096",
        "--threads",
        "1",
        "--parallel",
        "1",
    ]  # one slot reads the prompt once
    with subprocess.Popen([*command, *options], stderr=subprocess.PIPE, text=True, errors="replace") as server:
        try:
            addresses = (re.search(r"listening on (http://\S+)", line) for line in server.stderr)
            address = next(filter(None, addresses))[1]
            threading.Thread(target=server.stderr.read, daemon=True).start()  # a full pipe would stall the server
            yield address
        finally:
            server.kill()


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("ESCHEMA_API_KEY", KEY)


def test_learn(url, monkeypatch):
    monkeypatch.setenv("ESCHEMA_SERVER_FIELDS", '{"max_tokens": 256}')  # so small a model often runs long
    command = ["learn", "--topic", "washing dishes", "-n", "4", "--repetition-penalty", "1.1", "--format", "json"]
    result = CliRunner().invoke(main, [*command, "--server", url, "--no-cache"])
    assert result.exit_code == 0, result.output
    schema = json.loads(result.stdout)
    assert len({story["text"] for story in schema["stories"]}) == 4
    assert schema["steps"]
    assert schema["run"]["model"] == "smol.gguf"
    assert "penalty" not in result.stderr
    assert KEY not in result.output


def test_the_chat_endpoint(url):
    model = ServerModel(url, options=ServerOptions(endpoint="chat"))
    (completion,) = model.sample(deque([Request("Name a fruit.", max_tokens=5)]), Settings())
    assert completion.text.strip()
    assert completion.tokens > 0


def test_it_says_that_it_cannot_score(url):
    with pytest.raises(ModelError, match="cannot score"):
        ServerModel(url).score("The cat", [" sat"])


def test_a_wrong_key_is_named(url, monkeypatch):
    monkeypatch.setenv("ESCHEMA_API_KEY", "wrong")
    with pytest.raises(ModelError, match="refused the key"):
        sample_stories("washing dishes", 1, ServerModel(url), Sampling(cache=False))
