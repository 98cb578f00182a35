import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from eschema.cli import COMMANDS, main
from eschema.schema.load import load_schemas

SANDWICH = ["learn", "--topic", "making a sandwich", "--stories", "samples/making-a-sandwich.jsonl"]


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def in_new_process(prelude, *arguments, **options):
    program = f"import sys\n{prelude}\nfrom eschema.cli import main\nmain()"
    return subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, **options)


def test_the_outputs_extension_chooses_the_format(tmp_path):
    for name in ("schema.json", "schema.el"):
        assert run(*SANDWICH, "--output", tmp_path / name).stdout == ""
    schema = json.loads((tmp_path / "schema.json").read_text("utf-8"))
    assert "the person eats the sandwich" in [step["text"] for step in schema["steps"]]
    assert (schema["name"], len(schema["stories"])) == ("make_sandwich.v", 14)
    assert load_schemas(tmp_path / "schema.json") == load_schemas(tmp_path / "schema.el")


def test_more_support_keeps_fewer_steps():
    usual, strict = (json.loads(run(*SANDWICH, "-f", "json", *more).stdout) for more in ([], ["--min-support", "0.8"]))
    assert 0 < len(strict["steps"]) < len(usual["steps"])
    assert min(step["certainty"] for step in strict["steps"]) >= 0.8


def test_the_users_vectors_decide_the_published_clusters(tmp_path):
    stories = "Mia tuned the harp.\nTom plucked the harp.\nAna tuned the harp.\nBen plucked the harp.\n"

    def steps(vectors):
        (tmp_path / "vectors.txt").write_text(vectors)
        options = ["--method", "paper", "--vectors", tmp_path / "vectors.txt", "--format", "json"]
        return json.loads(run("learn", "--topic", "music", "--stories", "-", *options, input=stories).stdout)["steps"]

    assert len(steps("tune 1 0 0\npluck 1 0 0\nharp 0 0 1\n")) == 1
    assert len(steps("tune 1 0 0\npluck 0 1 0\nharp 0 0 1\n")) == 2


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--topic", " "], 2, "topic"),
        (["--topic", "a", "-n", "0"], 2, "from 1 to"),
        (["--topic", "a", "--repetition-penalty", "0.11"], 2, "rewards repeating"),
        (["--topic", "a", "--min-support", "3"], 2, "from 0 to 1"),
        (["--topic", "a", "--output", "nowhere/schema.el"], 2, "does not exist"),
        (["--topic", "a", "--stories", "missing.txt"], 1, "missing.txt"),
        (["--topic", "a", "--stories", "samples", "--spacy", "nothing"], 1, "cannot load the spaCy pipeline"),
    ],
)
def test_a_mistake_gets_its_cause_and_status(arguments, status, cause):
    result = run("learn", *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr


def test_a_failure_leaves_the_output_file_as_it_was(tmp_path):
    (tmp_path / "schema.el").write_text("; mine")
    result = run("learn", "--topic", "a", "--stories", "-", "-o", tmp_path / "schema.el", input="Mia ran.\n")
    assert (result.exit_code, (tmp_path / "schema.el").read_text()) == (1, "; mine")


def test_given_stories_need_no_network_and_give_the_same_bytes_in_any_process(monkeypatch):
    expected = run(*SANDWICH, "-f", "json").stdout
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    offline = "sys.addaudithook(lambda event, _: event in ('socket.connect', 'socket.getaddrinfo') and sys.exit(9))"
    result = in_new_process(offline, *SANDWICH, "-f", "json", "--model", "never-loaded")
    assert (result.returncode, result.stdout) == (0, expected)


def test_help_imports_nothing_heavy():
    forbidden = "sys.modules.update(dict.fromkeys(['numpy', 'spacy', 'gensim', 'onnxruntime', 'networkx']))"
    result = in_new_process(forbidden, "--help")
    assert result.returncode == 0
    assert all(command in result.stdout for command in COMMANDS)
