import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eschema.errors import InputError
from eschema.schema.story import Story
from eschema.stories.readers import LONGEST_LINE, read_stories, stories_as_text
from eschema.stories.rows import LONGEST_STORY

ROC = "storyid,storytitle,sentence1,sentence2,sentence3,sentence4,sentence5\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="stories.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [(story.id, story.text) for story in read_stories(path)]

    return read


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("Al ran.\nBo sat.", ["Al ran.", "Bo sat."]),
        ("\n\nAl ran.\nBo sat.\n\n \n", ["Al ran.", "Bo sat."]),
        ("Al ran.\nHe fell.\n \t\n\nBo sat.\n", ["Al ran.\nHe fell.", "Bo sat."]),
        ("\ufeffAl ran.\r\nHe fell.\r\n\r\nBo sat.\r\n", ["Al ran.\nHe fell.", "Bo sat."]),
        ("Al read a poem, story, and song.\n", ["Al read a poem, story, and song."]),
    ],
)
def test_plain_text(read, content, texts):
    assert read(content) == [(str(number), text) for number, text in enumerate(texts, 1)]


def test_json_lines_keep_the_text_exactly(read, caplog):
    lines = [
        json.dumps({"id": 0, "text": "  Al ran.\r\n"}),
        "{broken",
        json.dumps({"Sentences": ["Bo sat.", " She ate. "]}),
        json.dumps({"text": 3}),
        json.dumps({"text": "\ud800"}),
        "[" * 100_000,
    ]
    assert read("\n".join(lines), "any.name") == [("0", "  Al ran.\r\n"), ("3", "Bo sat. She ate.")]
    assert [message.split(":")[1] for message in caplog.messages] == ["2", "4", "5", "6"]


def test_a_blank_row_is_ignored_and_a_short_one_reported(read, caplog):
    assert read(ROC + '\na,T,One.\nb,T,"Jo said, ""Hi.""",B.,C.,D.,E.\n', "roc.csv") == [
        ("b", 'Jo said, "Hi." B. C. D. E.')
    ]
    (message,) = caplog.messages
    assert "roc.csv:3: skipped: the row has 3 cells and the header has 7" in message


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", "])
def test_columns_are_found_by_name_under_a_title(read, delimiter):
    table = [["My stories"], [], ["Sentence 2", "STORY_ID", "sentence1"], ["B.", "x", "A."], ["", "", ""]]
    assert read("\r\n".join(delimiter.join(row) for row in table)) == [("x", "A. B.")]


def test_a_stray_quotation_mark_costs_one_row(read, caplog):
    content = 'id,text\na,"Al ran.\nb,Bo sat.\nc,"Cy ate,\nthen slept."\nd,"Di\ne,Ed hid.\n'
    assert read(content) == [("b", "Bo sat."), ("c", "Cy ate,\nthen slept."), ("e", "Ed hid.")]
    assert [message.split(":")[1] for message in caplog.messages] == ["2", "6"]


def test_story_cloze_takes_the_right_ending(read, caplog):
    header = "InputStoryid,InputSentence1,RandomFifthSentenceQuiz1,RandomFifthSentenceQuiz2,AnswerRightEnding\n"
    assert read(header + "a,A.,One.,Two.,2\nb,B.,One.,Two.,3\n", "cloze.csv") == [("a", "A. Two.")]
    assert "should be 1 or 2" in caplog.text


def test_a_folder_holds_one_story_a_file(tmp_path):
    for name, text in {"b.TXT": "Bo sat.\n\nShe ate.\n", "a.txt": "Al ran.", "._a.txt": "x", "c.md": "x"}.items():
        (tmp_path / name).write_text(text)
    assert list(read_stories(tmp_path)) == [Story("a", "Al ran."), Story("b", "Bo sat.\n\nShe ate.\n")]


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"\ufeff{ROC}a,,A.,B.,C.,D.,É.\n".encode())))
    assert list(read_stories("-")) == [Story("a", "A. B. C. D. É.")]


def test_repeated_ids_become_distinct(read):
    assert [identifier for identifier, _ in read("id,text\na,A.\na-2,B.\na,C.\na,D.\n")] == ["a", "a-2", "a-3", "a-4"]


def test_one_undecodable_or_overlong_story_is_skipped(read, caplog):
    assert read(b"Caf\xe9.\n" + b"a" * (LONGEST_STORY + 1) + b"\nAl ran.\n") == [("3", "Al ran.")]
    assert "save the file as UTF-8" in caplog.text
    assert "limit of 50,000" in caplog.text


def test_many_bad_rows_fold_into_a_count(read, caplog):
    assert len(read("id,text\n" + "x\n" * 500 + "a,A.\n")) == 1
    assert len(caplog.messages) == 21
    assert "500 bad rows" in caplog.messages[-1]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "a.txt", "no stories"),
        (ROC, "a.csv", "no stories"),
        ("a,b\n1,2\n", "a.csv", "no header"),
        ("Al ran.".encode("utf-16"), "a.txt", "UTF-8"),
        ('[\n {"text": "A."}\n]', "a.json", "one object to a line"),
        ("a" * (LONGEST_LINE + 1), "a.txt", "limit"),
    ],
    ids=["empty", "header only", "no header", "utf-16", "json list", "long line"],
)
def test_an_unreadable_file_names_the_cause(read, content, name, cause):
    with pytest.raises(InputError, match=cause):
        read(content, name)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: No such file"):
        list(read_stories(tmp_path / "gone.txt"))


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.text('ab ,."\n\r', min_size=1).filter(str.strip), min_size=1, max_size=4))
def test_written_text_reads_back_as_the_same_stories(tmp_path_factory, texts):
    path = tmp_path_factory.mktemp("stories") / "stories.txt"
    path.write_text(stories_as_text(Story("", text) for text in texts))
    assert [story.text.split() for story in read_stories(path)] == [text.split() for text in texts]
