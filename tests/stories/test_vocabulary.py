import json
import runpy
import tracemalloc
from pathlib import Path

import pytest
from click.testing import CliRunner

from eschema.cli import main
from eschema.errors import InputError
from eschema.schema.story import Story
from eschema.stories.readers import read_stories, scan_stories
from eschema.stories.vocabulary import known_share, read_vocabulary, simplest_stories


def test_share_ignores_case_possessives_and_the_kind_of_apostrophe():
    assert known_share("Ann’s CAT didn’t purr.", {"ann", "cat", "didn't"}) == 0.75
    assert known_share("...", {"a"}) == 0


def test_ties_keep_the_order_of_the_corpus():
    stories = [Story(str(number), text) for number, text in enumerate(["a x", "a", "x a", "a a", "x", "a y"])]
    assert [story.id for story in simplest_stories(stories, 4, {"a"})] == ["1", "3", "0", "2"]


def test_a_vocabulary_is_any_list_or_text(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(b"\xef\xbb\xbf# mine\r\nCat, dog;hen\r\n\r\n")
    assert read_vocabulary(path) == {"cat", "dog", "hen"}
    path.write_text("# nothing\n")
    with pytest.raises(InputError, match="no words"):
        read_vocabulary(path)


def test_the_default_vocabulary_holds_the_lessons_only():
    vocabulary = read_vocabulary()
    assert {"dog", "another", "basket"} <= vocabulary
    assert not {"gutenberg", "illustration", "copyright", "oth'er", "ebook"} & vocabulary


def test_the_script_keeps_the_reading_text():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/mcguffey_vocabulary.py"))
    book = (
        "Notes.\nLESSON I.\n\nhen   an oth'er\n\n[Illustration: Fowl.]\n\n1. A hen ran.\n\nEnd of the Project Gutenberg"
    )
    assert script["vocabulary"]([book]) == ["a", "hen", "ran"]


def test_memory_does_not_grow_with_the_corpus(tmp_path):
    def peak(count):
        path = tmp_path / "corpus.csv"
        path.write_text("id,text\n" + "".join(f"story-{number},A dog ran.\n" for number in range(count)))
        tracemalloc.start()
        simplest_stories(scan_stories(path), 10, {"dog"})
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(10_000) < 1.5 * peak(1_000)


@pytest.mark.parametrize("name", ["kept.txt", "kept.jsonl"])
@pytest.mark.parametrize("top", [1, 50])
def test_the_output_reads_back(tmp_path, name, top):
    result = CliRunner().invoke(main, ["filter", "samples", "--top", str(top), "-o", str(tmp_path / name)])
    assert result.exit_code == 0
    expected = simplest_stories(read_stories("samples"), top)
    assert len(expected) == top
    assert [story.text for story in read_stories(tmp_path / name)] == [story.text for story in expected]


def test_office_stories_rank_last():
    records = map(json.loads, CliRunner().invoke(main, ["filter", "samples", "-f", "json"]).stdout.splitlines())
    assert {record["id"] for record in list(records)[-2:]} == {"other-9", "other-10"}
