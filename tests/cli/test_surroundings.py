"""Whole runs in hostile surroundings: each ends in a right result or a one-line cause, with nothing lost."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from gguf_model import SMALL_MODEL

from eschema.files import cache_folder
from eschema.learning import setup

SANDWICH = ["learn", "--topic", "making a sandwich", "--stories", "samples/making-a-sandwich.jsonl"]
SMALL = ["--model", SMALL_MODEL, "--repetition-penalty", "1.1"]
TEA = ["learn", "--topic", "making tea", "-n", "6", *SMALL]
NO_SOCKETS = "sys.addaudithook(lambda event, _: event in ('socket.connect', 'socket.getaddrinfo') and os._exit(9))"


def start(*arguments, prelude="", environment=(), **options):
    program = f"import os, signal, sys\n{prelude}\nfrom eschema.cli import main\nmain()"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | options
    command = [sys.executable, "-c", program, "--quiet", *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | dict(environment), **options)


def finish(process):
    output, notes = process.communicate(timeout=300)
    assert "Traceback" not in notes
    return process.returncode, output, notes.strip()


def run(*arguments, **options):
    return finish(start(*arguments, **options))


@pytest.fixture(scope="module", autouse=True)
def models():
    setup(SMALL_MODEL)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A cache that has the parser and nothing else."""
    shutil.copytree(
        cache_folder() / "spacy", tmp_path / "cache" / "spacy", ignore=shutil.ignore_patterns("*_lg-*", "*_trf-*")
    )
    monkeypatch.setenv("ESCHEMA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_run_with_cached_models_opens_no_connection():
    """The hook sees Python's sockets. Where the system allows, the run also has no network at all."""
    is_isolable = shutil.which("unshare") and subprocess.run(["unshare", "-n", "true"]).returncode == 0
    program = f"import os, sys\n{NO_SOCKETS}\nfrom eschema.cli import main\nmain()"
    command = [*(["unshare", "-n"] if is_isolable else []), sys.executable, "-c", program, *TEA, "--no-cache"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    # So small a model's stories may share too little, which is found only after they are parsed and compared.
    assert "(:Steps" in result.stdout or 'no schema for "making tea"' in result.stderr, result.stderr


def test_two_first_runs_at_once_convert_the_model_once_and_agree(cache):
    first, second = map(finish, [start("stories", "--topic", "making tea", "-n", "2", *SMALL) for _ in range(2)])
    assert first == second
    assert (first[0], first[1].count("\n\n")) == (0, 1)
    assert len([path for path in (cache / "models").iterdir() if path.is_dir()]) == 1


@pytest.mark.parametrize(
    "stage",
    [
        "eschema.models.conversion:run_layer",
        "eschema.models.network:Network.step",
        "eschema.parsing.parser:compose",
        "eschema.merging.methods:vote_order",
        "shutil:copymode",
    ],
)
def test_ctrl_c_in_any_stage_leaves_the_old_output_and_nothing_half_made(tmp_path, request, stage):
    module, name = stage.split(":")
    prelude = (
        f"signal.signal(signal.SIGINT, signal.default_int_handler)\nimport {module}\n"
        f"{module}.{name} = lambda *_: signal.raise_signal(signal.SIGINT)"
    )
    if "conversion" in module:
        request.getfixturevalue("cache")
    (tmp_path / "schema.el").write_text("; mine")
    command = [*TEA, "--no-cache"] if "models" in module else SANDWICH
    assert run(*command, "--output", tmp_path / "schema.el", prelude=prelude) == (1, "", "Aborted!")
    assert (tmp_path / "schema.el").read_text() == "; mine"
    assert not [*tmp_path.rglob("*.draft*"), *tmp_path.rglob("model.onnx")]


@pytest.mark.parametrize("damaged", ["config.cfg", "parser/model", "vocab/vectors"])
def test_a_damaged_parser_says_what_to_delete(cache, damaged):
    (path,) = cache.glob(f"spacy/*/site-packages/*/*/{damaged}")
    path.write_bytes(path.read_bytes()[:100])
    status, _, notes = run(*SANDWICH)
    assert (status, notes.count("\n")) == (1, 0)
    assert f"cannot load {cache / 'spacy' / 'en_core_web_md-3.8'}" in notes and "delete it" in notes


def test_a_first_run_without_the_hub_names_setup(tmp_path):
    status, _, notes = run(*SANDWICH, environment={"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"})
    assert (status, notes.count("\n")) == (1, 0)
    assert "`eschema setup`" in notes


@pytest.mark.skipif(not Path("/sys").is_dir(), reason="needs a folder that even root cannot write in")
def test_a_read_only_folder_is_refused_before_any_model_is_asked():
    status, _, notes = run("learn", "--topic", "tea", "--model", "./missing", "--output", "/sys/schema.el")
    assert (status, notes.count("\n")) == (1, 0)
    assert "/sys/schema.el: cannot write" in notes


def test_a_pipe_that_is_closed_early_ends_the_run_quietly():
    process = start("show", "starter", "--format", "json")
    process.stdout.close()
    assert (process.stderr.read(), process.wait() in (0, 1, -signal.SIGPIPE)) == ("", True)


@pytest.mark.parametrize(("stream", "command"), [(0, ["filter", "-"]), (1, ["show", "starter"])])
def test_a_closed_standard_stream_is_named(stream, command):
    status, _, notes = run(*command, preexec_fn=lambda: os.close(stream))
    assert (status, notes.endswith("put is closed")) == (1, True)


@pytest.mark.parametrize("topic", ["去商店买东西", "faire un sandwich à l'œuf", 'x ((( " ; |'])
def test_any_topic_is_kept_as_typed_in_any_locale(topic):
    command = ["learn", "--topic", topic, *SANDWICH[3:], "--format", "json"]
    status, output, notes = run(*command, environment={"LC_ALL": "C"})
    assert (status, json.loads(output)["topic"], notes) == (0, topic, "")
