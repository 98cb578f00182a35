"""Each check, on a sound schema with one thing broken."""

import pytest

from eschema.checking import check

SOUND = """(epi-schema ((?x peel.v ?y) ** ?e)
  (:Roles
    (!r1 (?x person.n))
    (!r2 (?y (or food.n plant.n))))
  (:Steps
    (?e1 (?x wash.v ?y))
    (?e2 (?x cut.v ?y)))
  (:Episode-relations
    (!w1 (?e1 before ?e2)))
  (:Certainties
    (!c1 (!e1 certain-to-degree (/ 1 2)))))
"""


def findings(tmp_path, text):
    (tmp_path / "a.el").write_text(text)
    return [str(finding).removeprefix(f"{tmp_path / 'a.el'}:") for finding in check(tmp_path)]


def test_a_sound_schema_has_no_problem(tmp_path):
    assert findings(tmp_path, SOUND) == []


@pytest.mark.parametrize(
    ("sound", "broken", "finding"),
    [
        ("wash.v ?y))", "wash.v ?y)", "6:5: E101 this ( is never closed"),
        ("epi-schema", "epi-shema", "1:1: E102"),
        (":Certainties", ":Certainies", "10:3: E103 unknown section :certainies; did you mean :certainties?"),
        ("((?x peel.v ?y) ** ?e)", "(?x peel.v ?y)", "1:13: E104"),
        ("(!r1 (?x person.n))", "(?x person.n)", "3:5: E201"),
        ("!r2", "!r1", "4:5: E202 duplicate id !r1"),
        ("before ?e2", "before ?e3", "9:22: E203 dangling id ?e3"),
        ("(!e1 certain", "(!e7 certain", "11:11: E203 dangling id !e7"),
        ("(?x person.n))", "(?x person.n)) (!r3 (?x person.n))", "3:25: E204"),
        ("cut.v ?y", "cut.v ?z", "7:20: E301 the variable ?z is untyped and used only once"),
        ("(?x person.n))", "(?x person.n)) (!r3 (?z tool.n))", "3:31: E302"),
        ("(?x person.n))", "(?x person.n)) (!r3 (?e tool.n))", "3:31: E303"),
        ("cut.v ?y", "cut.v ?y ?y", "7:20: E304"),
        ("person.n", "persn.n", "3:14: E305 unknown type persn.n; did you mean person.n?"),
        ("before", "befor", "9:15: E401"),
        ("before ?e2))", "before ?e2)) (!w2 (?e1 after ?e2))", "9:28: E402 temporal cycle: ?e1 before ?e2 before ?e1"),
        ("(/ 1 2)", "(/ 1 0)", "11:5: E501"),
        ("(/ 1 2)", "3.0", "11:33: E502"),
    ],
)
def test_one_fault_gives_one_located_finding(tmp_path, sound, broken, finding):
    (found,) = findings(tmp_path, SOUND.replace(sound, broken))
    assert found.startswith(finding)


def test_every_problem_is_listed_at_once(tmp_path):
    found = findings(tmp_path, SOUND.replace("!r2", "!r1").replace("(/ 1 2)", "-1").replace("before ?e2", "before ?e3"))
    assert [finding.split()[1] for finding in found] == ["E202", "E203", "E502"]


def test_a_protoschemas_types_must_be_listed_and_a_learned_schemas_need_not(tmp_path):
    protoschema = "(epi-schema ((?x zorb.v) ** ?e) (:Roles (!r1 (?x quokkoid.n))))"
    assert findings(tmp_path, protoschema)[0].startswith("1:50: E305")
    assert findings(tmp_path, f'{protoschema[:-1]} (:Topic "zorbing"))') == []
    (tmp_path / "types.toml").write_text('[animal]\nwords = "quokkoid"')
    assert findings(tmp_path, protoschema) == []


def test_places_in_etas_dialect(tmp_path):
    (found,) = findings(
        tmp_path,
        """'(event-schema :header ((^me nap.v) ** ?e) :static-conds (?s1 (^me tired.a))
 :episodes (?e1 (^me hug.v ?t) ?e2 (:if (^me cold.a) ?e3 (^me shiver.v))))""",
    )
    assert found.startswith("2:28: E301")


def test_two_protoschemas_that_tie(tmp_path):
    text = "(epi-schema ((?x {}.v) ** ?e) (:Roles (!r1 (?x agent.n)))\n (:Paraphrases (?e (?x zorb.v))))\n"
    found = findings(tmp_path, text.format("zib") + text.format("zab"))
    assert [finding[:10] for finding in found] == ["2:16: E603", "4:16: E603"]


def test_examples_are_run(tmp_path):
    found = findings(
        tmp_path,
        """(epi-schema ((?x juggle.v ?y) ** ?e) (:Roles (!r1 (?x agent.n)) (!r2 (?y object.n)))
(:Examples "The boy juggled the balls." "The boy slept.")
(:Counterexamples "The girl juggled the plates."))""",
    )
    assert [finding[:10] for finding in found] == ["2:41: E601", "3:19: E602"]
