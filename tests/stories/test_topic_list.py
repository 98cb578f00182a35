import pytest

from eschema.errors import InputError
from eschema.stories.topic_list import read_topics

TOPICS = ["flying a kite", "washing, then drying"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\ufeff# mine\r\n flying  a kite \r\n\r\nwashing, then drying\r\nflying a kite"),
        ("a.txt", "flying a kite\t12\nwashing, then drying\t1\n"),
        ("a.jsonl", '{"topic": "flying a kite", "count": 2}\n{"topic": "washing, then drying"}\n'),
        ("a.CSV", 'Topic,Note\nflying a kite,fun\n,\n"washing, then drying",\n'),
        ("a.csv", "My list\nnote;topic\nfun;flying a kite\n\nx;washing, then drying\n"),
    ],
)
def test_lists_as_people_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert read_topics(tmp_path / name) == TOPICS


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\n# none\n", "no topics"), ("kites".encode("utf-16"), "UTF-8"), (b'a\n{"id": 1}', ":2: a line of JSON")],
)
def test_an_unusable_list_names_the_cause(tmp_path, content, cause):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_topics(tmp_path / "a.txt")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("typed.txt", "Topics:\n1. making tea\n2) 3.5 km run\n"),
        ("bullets.txt", "- making tea\n3.5 km run\n"),
        ("sheet.csv", "topic,count\nmaking tea,3\n3.5 km run,2\nTotal,5\n"),
    ],
)
def test_headings_markers_and_totals_are_no_topics(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert read_topics(tmp_path / name) == ["making tea", "3.5 km run"]


def test_a_column_of_numbers_is_refused(tmp_path):
    (tmp_path / "counts.csv").write_text("count\n3\n2\n")
    with pytest.raises(InputError, match=r"counts\.csv:2: 3 is a number"):
        read_topics(tmp_path / "counts.csv")
