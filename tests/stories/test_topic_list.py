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
