import json

import pytest
from click.testing import CliRunner

from eschema.cli import main
from eschema.induction.comparison import compare
from eschema.schema import el, json_format, sdf


def graph(texts, before=(), part_of=()):
    steps = [{"id": f"?e{number}", "text": text} for number, text in enumerate(texts)]
    edges = {"before": before, "part_of": part_of}
    record = {"steps": steps, **{name: [[f"?e{a}", f"?e{b}"] for a, b in pairs] for name, pairs in edges.items()}}
    return json_format.loads(json.dumps({"topic": "tea", **record}))[0]


REFERENCE = graph(["boil water", "pour it", "drink the tea", "take a sip"], [(0, 1), (1, 2)], [(3, 2)])


def test_scores_count_the_edges_that_agree_under_the_pairing():
    comparison = compare(graph(["drink the tea", "pour it", "boil water"], [(2, 1)]), REFERENCE)
    assert [match[:2] for match in comparison.pairing] == [("?e0", "?e2"), ("?e1", "?e1"), ("?e2", "?e0")]
    assert comparison.scores == {
        "event": pytest.approx((100, 75, 600 / 7)),
        "temporal": pytest.approx((100, 50, 200 / 3)),
        "hierarchical": (0, 0, 0),
    }


def test_a_schema_with_repeated_steps_agrees_wholly_with_itself():
    schema = graph(["stir", "taste", "stir", "taste"], [(0, 1), (1, 2), (2, 3)])
    scores = compare(schema, schema).scores
    assert (scores["temporal"].f1, scores["hierarchical"]) == (100, None)


def test_a_schema_without_steps_scores_nothing():
    assert compare(graph([]), REFERENCE).scores["event"] == (0, 0, 0)


def test_the_command_reads_any_format_and_shows_the_pairing(tmp_path):
    (tmp_path / "a.el").write_text(el.dumps(REFERENCE))
    (tmp_path / "b.json").write_text(sdf.dumps(REFERENCE))
    (tmp_path / "two.el").write_text(el.dumps([REFERENCE] * 2))

    def run(first, *options):
        return CliRunner().invoke(main, ["compare", str(tmp_path / first), str(tmp_path / "b.json"), *options])

    record = json.loads(run("a.el", "--format", "json").stdout)
    assert [record[kind]["f1"] for kind in ("event", "temporal", "hierarchical")] == [100] * 3
    assert "1.00  take a sip     |  take a sip" in run("a.el").stdout
    assert "found 2 schemas" in run("two.el").stderr
