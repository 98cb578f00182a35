"""The built-in files, and the running of examples."""

import pytest

from eschema.checking import check
from eschema.errors import InputError
from eschema.parsing.examples import example_faults
from eschema.parsing.patterns import patterns_of
from eschema.schema import el
from eschema.schema.basic_types import BasicTypes
from eschema.schema.formatting import format_file
from eschema.schema.protoschemas import BUILT_IN, load_protoschemas


def test_the_built_in_files_pass_check_with_all_their_examples():
    assert list(map(str, check([BUILT_IN]))) == []


def test_each_has_its_own_file_in_the_canonical_layout_with_examples_both_ways():
    protoschemas = load_protoschemas()
    assert len(protoschemas) == len(list(BUILT_IN.glob("*.el"))) >= 100
    for name, schema in protoschemas.items():
        path = BUILT_IN / name.replace(".v", ".el")
        assert not format_file(path, write=False), name
        assert schema.roles and schema.examples and schema.counterexamples, name


def test_every_condition_of_a_phrasing_can_be_met_together_with_its_role():
    types = BasicTypes.load()
    for schema in load_protoschemas().values():
        for tests in (tests for pattern in patterns_of(schema) for tests in pattern.tests.values()):
            roles = [test for test in tests if not test.needs_proof and not test.negated]
            for noun in (kind for test in tests if test.needs_proof for kind in test.kinds):
                assert all(any(types.is_a(noun, kind) for kind in role.kinds) for role in roles), (schema.name, noun)


def test_failed_examples_say_why(analyzer):
    schemas = el.loads("""
        (epi-schema ((?x juggle.v ?y) ** ?e)
          (:Roles (!r1 (?x person.n)) (!r2 (?y toy.n)))
          (:Examples "She juggled a ball." "She juggled a knife." "She ate a pear.")
          (:Counterexamples "He juggled a doll." "He did not juggle a doll."))""")
    faults = list(example_faults(schemas, analyzer))
    assert [fault.code for fault in faults] == ["example-unmatched", "example-unmatched", "counterexample-matched"]
    assert "knife1.sk is not toy.n" in faults[0].message
    assert "no phrasing has the verb" in faults[1].message


def test_a_broken_file_in_the_users_folder_is_an_error_with_its_place(tmp_path):
    (tmp_path / "broken.el").write_text("\n(epi-schema ((?x a.v) ** ?e)")
    with pytest.raises(InputError, match=r"broken\.el:2:1"):
        load_protoschemas(tmp_path)


def test_a_folder_without_protoschemas_is_reported(tmp_path, caplog):
    assert load_protoschemas(tmp_path) == load_protoschemas()
    assert "holds no protoschema" in caplog.text
    with pytest.raises(InputError, match="not a folder"):
        load_protoschemas(tmp_path / "absent")
