import json
import logging
from dataclasses import replace

import networkx as nx
import pytest
from click.testing import CliRunner
from gguf_model import SMALL_MODEL
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from mock_server import MockServer
from scripted_model import ScriptedModel

from eschema.cli import main
from eschema.errors import UsageError
from eschema.induction.probes import PROBES, Answer, Query, relation_of
from eschema.induction.reliability import reliability_of
from eschema.induction.verification import verify
from eschema.logic.terms import Text
from eschema.models.language import DEFAULT_MODEL, load_model
from eschema.schema import el
from eschema.schema.basic_types import BasicTypes
from eschema.schema.builder import SchemaBuilder
from eschema.schema.checks import problems
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty
from eschema.schema.story import Span
from eschema.schema.timegraph import time_graph
from eschema.stories.asking import Asker

TIMES = {"arrive": (0, 1), "order": (2, 3), "eat": (4, 7), "pay": (8, 9), "chew": (5, 6)}


def dinner(*edges, steps=("arrive", "order", "eat", "pay"), seen=None):
    """Each edge is two steps, and perhaps the stories that agree and that tell both."""
    builder = SchemaBuilder(Schema(("?x", "dine.v"), topic="dining"))
    builder.add("roles", ("?x", "person.n"))
    for step in steps:
        builder.add("steps", ("?x", f"{step}.v"), seen, id=f"?{step}")
        builder.add("descriptions", Text(step), id=f"?{step}")
    for first, second, *vote in edges:
        builder.relate(f"?{first}", "before", f"?{second}", Certainty(*vote) if vote else None)
    return builder.build()


def changes(report):
    return [(change.action, change.first, change.relation, change.second) for change in report.changes]


def test_unordered_steps_become_a_reduced_chain_with_confidences():
    schema, report = verify(dinner(steps=("pay", "eat", "arrive", "order")), ScriptedModel(TIMES))
    assert sorted(schema.before) == [("?arrive", "?order"), ("?eat", "?pay"), ("?order", "?eat")]
    assert [step.id for step in schema.steps] == ["?arrive", "?order", "?eat", "?pay"]
    assert all(0.9 < schema.stated_certainty(link.id).value < 1 for link in schema.links)
    assert "3 added, 0 dropped, 0 reversed\n  added: ?" in str(report)
    assert not list(problems(schema, BasicTypes.load()))
    assert el.loads(el.dumps(schema)) == [schema]


def test_a_thin_vote_is_reversed_and_the_vote_is_kept_on_record():
    wrong = dinner(("arrive", "order"), ("order", "pay"), ("pay", "eat", 2, 3))
    schema, report = verify(wrong, ScriptedModel(TIMES))
    assert ("reversed", "?eat", "before", "?pay") in changes(report)
    assert [schema.vote(link.id) for link in schema.links if link.order == ("?eat", "?pay")] == [(1, 3)]
    assert not list(problems(schema, BasicTypes.load()))
    assert verify(schema, ScriptedModel(TIMES)).schema.before == schema.before


def test_what_the_stories_settle_is_neither_asked_nor_changed():
    model = ScriptedModel(TIMES)
    reliability_of(Asker(model))
    model.scored.clear()
    told = dinner(("pay", "order", 10, 10), ("order", "eat", 3, 3), steps=("pay", "order", "eat"))
    schema, report = verify(told, model)
    assert (schema.before, report.asked, model.scored) == (told.before, 0, [])


def test_steps_that_many_stories_tell_in_either_order_stay_unordered():
    free = dinner(steps=("order", "pay"), seen=Certainty(15, 20))
    assert verify(free, ScriptedModel(TIMES)).schema.before == []


@pytest.mark.parametrize(("orders", "before"), [("+-", [("?order", "?pay")]), ("+--", []), ("++--", [])])
def test_the_model_breaks_a_thin_tie_but_overrules_no_majority(orders, before):
    evidence = {
        "?order": tuple(Span(str(story), *(0, 1) if order == "+" else (8, 9)) for story, order in enumerate(orders)),
        "?pay": tuple(Span(str(story), 5, 6) for story in range(len(orders))),
    }
    disputed = replace(dinner(steps=("order", "pay")), evidence=evidence)
    assert verify(disputed, ScriptedModel(TIMES)).schema.before == before


def test_a_relation_of_certainty_one_is_never_questioned():
    builder = SchemaBuilder(dinner(("pay", "arrive"), steps=("pay", "arrive")))
    builder.rate("!w1", Certainty(1.0))
    schema = verify(builder.build(), ScriptedModel(TIMES)).schema
    assert (schema.before, schema.certainty("!w1").value) == ([("?pay", "?arrive")], 1)


def test_a_weak_model_changes_nothing_and_is_said_to_be_weak(caplog):
    wrong = dinner(("pay", "arrive"))
    with caplog.at_level(logging.WARNING):
        schema, report = verify(wrong, ScriptedModel(TIMES, able=()))
    assert (schema.before, report.changes) == (wrong.before, [])
    assert "too weak to help" in caplog.text


@pytest.mark.parametrize(
    ("able", "probe", "parts"),
    [
        (("order",), "likelihoods", []),
        (("order", "parts"), "likelihoods", [("?chew", "?eat")]),
        (("questions",), "questions", [("?chew", "?eat")]),
    ],
)
def test_parts_come_only_from_a_probe_that_passes_its_test(able, probe, parts):
    schema, report = verify(dinner(("eat", "chew"), steps=("eat", "chew", "pay")), ScriptedModel(TIMES, able))
    assert (report.reliability.probe, schema.part_of) == (probe, parts)
    assert (("?eat", "?chew") in schema.before) == (not parts)
    assert nx.has_path(time_graph(schema), "?eat", "?pay")


@pytest.mark.parametrize(
    ("yeses", "relation"),
    [
        ((0.9, 0.9, 0.5), "before"),
        ((0.1, 0.1, 0.5), "after"),
        ((0.1, 0.9, 0.1), "part"),
        ((0.9, 0.1, 0.9), "whole"),
        ((0.9, 0.1, 0.1), "overlap"),
        ((0.1, 0.9, 0.5), None),  # the duration is under its threshold
        ((0.5, 0.5, 0.5), None),  # a model with no opinion must not pass for one that always says "before"
    ],
)
def test_the_table(yeses, relation):
    assert next(iter(relation_of([Answer(yes, 1 - yes) for yes in yeses])), None) == relation


def test_a_second_run_asks_nothing():
    first = verify(dinner(), ScriptedModel(TIMES)).schema
    model = ScriptedModel(TIMES)
    assert (verify(dinner(), model).schema, model.scored) == (first, [])


PAIRS = st.tuples(st.sampled_from(list(TIMES)), st.sampled_from(list(TIMES)))


@settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(PAIRS, st.sampled_from([(), (1, 1), (2, 3), (9, 10)]), max_size=8))
def test_any_edges_come_out_acyclic_and_reduced(edges):
    schema = dinner(*((*pair, *vote) for pair, vote in edges.items()), steps=TIMES)
    verified = verify(schema, ScriptedModel(TIMES, ("order", "parts"))).schema
    graph = time_graph(verified)
    assert set(nx.transitive_reduction(graph).edges) == set(graph.edges)
    assert not list(problems(verified, BasicTypes.load()))


def test_too_many_steps_are_refused_before_any_question():
    with pytest.raises(UsageError, match="7,140 pairs"):
        verify(dinner(steps=[f"s{number}" for number in range(120)]), model=object())


def test_the_default_model_comes_measured_on_the_present_checks():
    model = ScriptedModel()
    model.name = DEFAULT_MODEL
    assert reliability_of(Asker(model)).can_order
    assert not model.scored, "run `python benchmarks/verification.py reliability --save`"


def test_a_real_model_gives_opposite_margins_to_the_two_orders():
    query = Query("a day", "the sun rises", "the sun sets")
    forward, backward = PROBES["likelihoods"].order(Asker(load_model(SMALL_MODEL)), [query, query.reversed])
    assert forward == -backward > 0


def test_a_server_without_probabilities_gets_a_message(tmp_path):
    (tmp_path / "dinner.el").write_text(el.dumps(dinner()))
    with MockServer(lambda body: {"text": " yes", "logprobs": None}) as server:
        result = CliRunner().invoke(main, ["verify", str(tmp_path / "dinner.el"), "--server", server.url])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cannot score" in result.stderr


def test_the_command_prints_the_schema_and_tells_the_changes(tmp_path, monkeypatch):
    monkeypatch.setattr("eschema.cli.model_options.load_model", lambda *_: ScriptedModel(TIMES))
    (tmp_path / "dinner.el").write_text(el.dumps(dinner(("pay", "eat"), steps=("pay", "eat"))))
    result = CliRunner().invoke(main, ["verify", str(tmp_path / "dinner.el"), "--format", "json"])
    assert json.loads(result.stdout)["before"] == [["?eat", "?pay"]]
    assert 'reversed: ?eat "eat" before ?pay "pay"' in result.stderr
