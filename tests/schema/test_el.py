import pytest

from eschema.errors import InputError
from eschema.logic.reader import read_formula
from eschema.schema import el
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Entry, Schema
from eschema.schema.scores import Certainty

PEEL = "(epi-schema ((?x peel.v ?y) ** ?e)\n (:Roles (!r1 (?x agent.n)) (!r2 (?y pear.n))))\n"
ETA = """
(store-schema 'sweep.v
  '(event-schema :header ((^me sweep.v ?f) ** ?e)
     :types (!t1 (?f floor.n))
     :rigid-conds (!r1 (?f (in.p |Grand Hall|)))
     :static-conds (?s1 (?f flat.a))
     :episodes (?e1 (^me fetch.v (the.d broom.n))
                ?e2 (:repeat-until (?f clean.a) ?e3 (^me say.v '(Nearly done \\.))))
     :certainties (!c1 (!e1 0.8))))
"""


def test_a_built_schema_is_written_in_the_canonical_layout():
    builder = SchemaBuilder(Schema(read_formula("(?person get_toy.v)"), topic="getting a toy"))
    builder.add("roles", ("?person", "person.n"))
    builder.add("roles", ("?item", "toy.n"), Certainty(6, 20))
    look = builder.add("steps", read_formula("(?person ((adv-a (for.p ?item)) look.v))"), Certainty(12, 20))
    buy = builder.add("steps", read_formula("(?person buy.v ?item)"))
    order = builder.relate(look, "before", buy, Certainty(9, 10))
    builder.invoke(buy, "buy.v", {"?agent": "?person"})
    builder.record(stories=20, model="tiny", temperature=0.7, verified=False, server=None)
    schema = builder.build()
    assert el.dumps(schema) == (
        """; getting a toy: learned from 20 stories
(epi-schema ((?person get_toy.v) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?item toy.n)))                            ; (6/20)
  (:Steps
    (?e1 (?person ((adv-a (for.p ?item)) look.v)))  ; the person looks for the item (12/20)
    (?e2 (?person buy.v ?item)))                    ; the person buys the item
  (:Episode-relations
    (!w1 (?e1 before ?e2)))
  (:Certainties
    (!c1 (!r2 certain-to-degree (/ 6 20))) (!c2 (!e1 certain-to-degree (/ 12 20))))
  (:Instances
    (!m1 (?e2 instance-of buy.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e2) = ?person)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 9 10))))
  (:Topic "getting a toy")
  (:Run (stories 20) (model "tiny") (temperature 0.7) (verified false)))
"""
    )
    assert el.loads(el.dumps(schema)) == [schema]
    assert (schema.name, schema.before, schema.vote(order)) == ("get_toy.v", [("?e1", "?e2")], (9, 10))
    assert (schema.certainty(look).value, schema.certainty(buy).value, schema.necessity(buy)) == (0.6, 1, 0.9)
    assert (schema.protoschema(buy), schema.bindings(buy)) == ("buy.v", {"?agent": "?person"})
    assert schema.types("?item") == [("toy.n", (6, 20), "!r2")]
    assert schema.settings == {"stories": 20, "model": "tiny", "temperature": 0.7, "verified": False}


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    (tmp_path / "peel.el").write_bytes(b"\xef\xbb\xbf" + PEEL.replace("\n", "\r\n").encode())
    assert el.load(tmp_path / "peel.el") == el.loads(PEEL)


def test_case_matters_only_in_quotes():
    (schema,) = el.loads('(EPI-SCHEMA (h ** ?E) (:ROLES (!r1 (?X Person.N))) (:steps (?e1 (?x say.v "Hi"))))')
    assert schema.role_types.keys() == {"?x"}
    assert '(?x say.v "Hi")' in el.dumps(schema)


@pytest.mark.parametrize(
    "wrapper", ["(defparameter peel.v '{})", "(setf found (append found '((2.5 0) {})))", '"A story." nil {} nil']
)
def test_schemas_are_found_inside_wrappers(wrapper):
    assert el.loads(wrapper.format(PEEL)) == el.loads(PEEL)


def test_a_bare_first_line_is_the_topic():
    (schema,) = el.loads(f"Peeling_fruit\n{PEEL}")
    assert (schema.topic, schema.title) == ("Peeling_fruit", "Peeling fruit")


def test_faults_are_kept():
    (schema,) = el.loads(
        """(epi-schema ((?x a.v) ** ?e) (:Roles (!r2 (?y pear.n)) (!r2 (?z bowl.n))) (:Goals)
             (:Roles (?y ripe.a)) (:Steps (?X_C (?E rinse.v ?\\))) (:Smells (!q1 (?y sweet.a))) (:Empty) (loose end))"""
    )
    assert [entry.id for entry in schema.roles] == ["!r2", "!r2", ""]
    assert dict(schema.extras).keys() == {":smells", ":empty", ":unsectioned"}
    assert el.loads(el.dumps(schema)) == [schema]


def test_a_step_may_be_a_bare_verb():
    (schema,) = el.loads("(epi-schema (h ** ?e) (:Steps (?e1 rain.v) (?x yawn.v)))")
    assert schema.steps == (Entry("?e1", "rain.v"), Entry("", ("?x", "yawn.v")))


def test_etas_dialect():
    (schema,) = el.loads(ETA)
    assert (schema.kind, schema.name) == ("event-schema", "sweep.v")
    assert [entry.id for entry in schema.roles + schema.steps] == ["!t1", "!r1", "?e1", "?e2"]
    assert schema.extras == ((":static-conds", (Entry("?s1", ("?f", "flat.a")),)),)
    assert schema.certainty("?e1").value == 0.8
    assert "; I fetch the broom (80%)" in el.dumps(schema)
    assert el.loads(el.dumps(schema)) == [schema]


def test_order_is_read_from_every_spelling():
    (schema,) = el.loads(
        """(epi-schema (h ** ?e) (:Steps (?e1 (a)) (?e2 (b)) (?e3 (c))) (:Episode-relations
             (!w1 (?e2 after ?e1)) (!w2 (?e2 (cause.v ?e3))) (!w3 (?e3 during ?e1)) (!w4 (?g1 before ?e1))))"""
    )
    assert (schema.before, schema.part_of) == ([("?e1", "?e2"), ("?e2", "?e3")], [("?e3", "?e1")])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("(epi-schema (:Roles))", "has no header"), ("(epi-schema (h ** ?e) (:Version 2))", "upgrade eschema")],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        el.loads(text)


def test_a_misspelt_schema_is_not_skipped_in_silence(caplog, monkeypatch):
    monkeypatch.setattr(el.log, "handlers", [caplog.handler])
    assert len(el.loads(PEEL + PEEL.replace("schema", "shema"))) == 1
    assert "<text>:3:1: skipped" in caplog.text
