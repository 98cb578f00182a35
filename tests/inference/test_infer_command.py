import json

from click.testing import CliRunner

from eschema.cli import main

KITE = "Mia went to the store. She came home with a kite."


def eschema(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_text_has_english_logic_and_certainties(store_file):
    result = eschema("infer", store_file, "--text", KITE)
    (line,) = (line for line in result.stdout.splitlines() if "Mia bought the kite." in line)
    assert "%" in line and line.endswith("(mia.name buy.v kite1.sk)")


def test_no_match_is_no_error(store_file):
    result = eschema("infer", store_file, "--text", "The senator gave a speech.")
    assert (result.exit_code, result.stdout.splitlines()[-1].strip()) == (0, "no match")


def test_json_has_one_line_a_story_and_a_json_library_gives_the_same(store_file, tmp_path):
    stories = tmp_path / "stories.txt"
    stories.write_text(f"{KITE}\nThe senator gave a speech.\n")
    eschema("show", store_file, "--output", tmp_path / "store.json")
    output = eschema("infer", store_file, stories, "--format", "json").stdout
    assert eschema("infer", tmp_path, stories, "--format", "json").stdout == output

    kite, speech = map(json.loads, output.splitlines())
    assert speech == {"id": "2", "matches": []}
    (match,) = kite["matches"]
    assert match["bindings"]["?person"] == "mia.name"
    assert {"step": "?e1", "start": 4, "end": 8}.items() <= match["observed"][0].items()
    assert {each["kind"] for each in match["inferred"]} == {"goal", "precond", "step", "postcond"}
    certainties = [each["certainty"] for each in match["inferred"]]
    assert certainties == sorted(certainties, reverse=True)


def test_a_missing_library_is_named(tmp_path):
    result = eschema("infer", tmp_path / "none.el", "--text", KITE)
    assert result.exit_code == 1 and "none.el" in result.stderr


def test_a_story_is_needed(store_file):
    assert eschema("infer", store_file).exit_code == 2
