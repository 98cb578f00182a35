import json

import pytest

from eschema.errors import InputError
from eschema.induction.chapters import read_chapters
from eschema.induction.retrieval import Passages, passages_of

CHAPTERS = [{"name": "Onset", "description": "Rain falls: it floods.", "idx": 0}, {"name": "Relief", "idx": 1}]


def chapters(tmp_path, text, name="chapters.txt"):
    (tmp_path / name).write_bytes(text.encode())
    graph = read_chapters(tmp_path / name)
    return [(event.label, event.text) for event in graph.events], [(a.label, b.label) for a, b in graph.before]


@pytest.mark.parametrize(
    "text",
    [
        "Onset: Rain falls: it floods.\nRelief",
        "\ufeffChapters:\r\n\r\n1. Onset - Rain falls: it floods.\r\n2) Relief\r\n",
        "# a flood\n- Onset — Rain falls: it floods.\n---\n- Relief:\n",
        "Name\tDescription\nOnset\tRain falls: it floods.\nRelief\t\n",
        'name,description\nOnset,"Rain falls: it floods."\nRelief,\n',
        json.dumps({"scenario": "flood", "chapters": CHAPTERS, "order": [[0, 1]]}),
        "Description;Name;Remarks;\nRain falls: it floods.;Onset;wet;\n;Relief;;\n",
        json.dumps(CHAPTERS[::-1]),
    ],
)
def test_chapters_as_people_type_them(tmp_path, text):
    expected = [("Onset", "Rain falls: it floods."), ("Relief", "Relief")], [("Onset", "Relief")]
    assert chapters(tmp_path, text) == expected


def test_an_empty_order_leaves_chapters_unordered(tmp_path):
    assert chapters(tmp_path, json.dumps({"chapters": CHAPTERS, "order": []}))[1] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "found 0 chapters"),
        ("Onset\n" * 51, "found 51 chapters"),
        ("Onset: " + "rain " * 300, "1,000 characters"),
        ('{"chapters": [', "chapters.txt:1:15: this is not JSON"),
        ('{"chapters": [{"title": "Onset"}]}', "missing required field `name`"),
        (json.dumps({"chapters": CHAPTERS, "order": [[0, 7]]}), "no chapter has that idx"),
        (json.dumps({"chapters": CHAPTERS, "order": [[0, 1], [1, 0]]}), "circle"),
        (json.dumps(CHAPTERS[:1] * 2), "same idx"),
    ],
)
def test_faulty_chapters_are_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        chapters(tmp_path, text)


def test_passages_have_five_sentences_and_overlap_by_one():
    def told(first, last):
        return " ".join(f"Day {number} came." for number in range(first, last + 1))

    assert passages_of(told(1, 3)) == []
    assert passages_of(told(1, 9)) == [told(1, 5), told(5, 9)]
    assert passages_of(told(1, 10)) == [told(1, 5), told(5, 9), told(9, 10)]


def test_unusable_documents_are_reported(tmp_path, caplog):
    (tmp_path / "short.txt").write_text("It rained.")
    (tmp_path / "latin.txt").write_bytes(b"caf\xe9")
    with pytest.raises(InputError, match="4 sentences or more"):
        Passages.read(tmp_path)
    (tmp_path / "GOOD.TXT").write_text("It rained. It poured. It flooded. It dried.")
    assert len(Passages.read(tmp_path).passages) == 1
    assert "not UTF-8" in caplog.text and "1 skipped" in caplog.text
