import gzip
import struct
import zipfile

import pytest

from eschema.errors import InputError
from eschema.models.vectors import read_vectors

BINARY = b"2 2\ncat " + struct.pack("<2f", 1, 0) + b"\ndog " + struct.pack("<2f", 0, 1)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", b"cat 1 0\ndog 0 1\n"),
        ("word2vec.vec", b"2 2\ncat 1 0\ndog 0 1\n"),
        ("typed.txt", b"\xef\xbb\xbf2 2\r\n\r\ncat\t1\t0 \r\n. . . 1 1\r\ndog  0 1\r\n\r\n"),
        ("mac.txt", b"2 2\rcat 1 0\rdog 0 1\r"),
        ("word2vec.bin", BINARY),
        ("word2vec.bin.gz", gzip.compress(BINARY)),
    ],
)
def test_every_format_loads_alike(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    vectors = read_vectors(tmp_path / name)
    assert [list(vectors[word]) for word in ("cat", "dog", "cow", "big_cat")] == [[1, 0], [0, 1], [0, 0], [1, 0]]


def test_a_word_that_is_not_utf8_is_counted(tmp_path, caplog):
    (tmp_path / "v.txt").write_bytes(b"cat 1 0\ncaf\xe9 1 1\n")
    assert list(read_vectors(tmp_path / "v.txt")["cat"]) == [1, 0]
    assert "skipped 1" in caplog.text


def test_an_archive_gets_advice(tmp_path):
    with zipfile.ZipFile(tmp_path / "v.zip", "w") as archive:
        archive.writestr("v.txt", "cat 1 0\n")
    with pytest.raises(InputError, match="unpack"):
        read_vectors(tmp_path / "v.zip")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"cat 1 0\ndog 0\n", r"v:2: expected a word and 2 numbers"),
        (b"cat 1 0\ndog 0 1 1\n", r"v:2: expected a word and 2 numbers"),
        (b"cat,1,0\n", r"v:1: expected a word and its numbers"),
        (b"", "no vectors"),
        (BINARY[:-3], "not a whole"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, content, cause):
    (tmp_path / "v").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_vectors(tmp_path / "v")
