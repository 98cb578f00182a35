"""The parser on analyses that are built by hand, so that they stay wrong whatever the pipeline learns."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from eschema.logic.reader import read_formula
from eschema.logic.terms import atoms, suffix
from eschema.logic.writer import write_formula
from eschema.models.syntax import load_pipeline
from eschema.parsing.parser import Parser
from eschema.schema.story import Story


@pytest.fixture(scope="module")
def parser():
    return Parser()


def parse_tree(parser, rows):
    """Each row is a word, its tag, its dependency and its head's index."""
    words, tags, deps, heads = map(list, zip(*rows, strict=True))
    spaces = [
        not word.endswith("“") and after not in ".,”" for word, after in zip(words, [*words[1:], ""], strict=True)
    ]
    doc = Doc(load_pipeline().vocab, words, spaces, tags=tags, deps=deps, heads=list(map(int, heads)))
    return parser.parse_doc(Story("1", doc.text), doc)


@pytest.mark.parametrize(
    ("analysis", "expected"),
    [
        pytest.param(
            "Mia/NNP/nsubj/1 waved/VBD/ROOT/1 ././punct/1 “/``/punct/1 Come/VB/ccomp/9 in/RP/prt/4 ,/,/punct/9 "
            "”/''/punct/9 she/PRP/nsubj/9 said/VBD/ROOT/9",
            ["(mia.name wave.v)", "(mia.name say.v (ka come_in.v))"],
            id="quotation mark in the sentence before",
        ),
        pytest.param(
            "“/``/ROOT/0 Tom/NNP/nsubj/2 left/VBD/ROOT/2 ././punct/2 ”/''/ROOT/4 Mia/NNP/nsubj/6 waved/VBD/ROOT/6",
            ["(mia.name wave.v)"],
            id="quotation marks as sentences",
        ),
        pytest.param(
            "Ben/NNP/compound/1 waters/NNS/ROOT/1 the/DT/det/3 roses/NNS/appos/1 ././punct/1",
            ["(ben.name water.v rose1.sk)"],
            id="verb as a noun",
        ),
        pytest.param("Water/NN/ROOT/0 the/DT/det/2 plants/NNS/appos/0 ././punct/0", [], id="command as a noun"),
        pytest.param(
            "The/DT/det/1 dog/NN/nsubj/2 scared/VBD/ROOT/2 Ann/NNP/dobj/2",
            ["(dog1.sk scare.v ann.name)"],
            id="scared is not scar",
        ),
        pytest.param(
            "Tom/NNP/npadvmod/1 met/VBD/ROOT/1 Bob/NNP/npadvmod/1",
            ["(tom.name meet.v bob.name)"],
            id="names as adverbs",
        ),
        pytest.param(
            "Tom/NNP/nsubj/1 turned/VBD/ROOT/1 on/RP/prt/1 lights/NNS/pobj/2",
            ["(tom.name turn_on.v light1.sk)"],
            id="particle with an object",
        ),
        pytest.param(
            "Tom/NNP/nsubj/1 got/VBD/ROOT/1 off/RP/prt/1 boats/NNS/dobj/1",
            ["(tom.name ((adv-a (off.p boat1.sk)) get.v))"],
            id="preposition as a particle",
        ),
        pytest.param(
            "Tom/NNP/nsubj/1 put/VBD/ROOT/1 milk/NN/dobj/1 in/IN/prep/2 tea/NN/pobj/3",
            ["(tom.name ((adv-a (in.p tea1.sk)) put.v) milk1.sk)"],
            id="goal on the object",
        ),
    ],
)
def test_faulty_analysis(parser, analysis, expected):
    parsed = parse_tree(parser, [row.split("/") for row in analysis.split()])
    assert [write_formula(event.predication.formula) for event in parsed.events] == expected
    assert "water1.sk" not in parsed.individuals
    assert not parsed.skipped


WORDS = """Tom/NNP Sue/NNP he/PRP her/PRP$ they/PRP it/PRP I/PRP we/PRP himself/PRP who/WP that/WDT one/NN home/NN
box/NN piece/NN dogs/NNS boy/NN time/NN went/VBD started/VBD wanted/VBD said/VBD was/VBD had/VBD made/VBD named/VBN
likes/VBZ go/VB going/VBG let/VB sure/JJ able/JJ to/TO of/IN out/RP in/IN after/IN there/RB not/RB and/CC the/DT
can/MD “/`` ”/''"""
DEPS = """nsubj nsubjpass dobj dative pobj prep prt advmod conj cc xcomp ccomp advcl relcl acl pcomp attr acomp aux
auxpass poss appos oprd compound det mark neg agent expl npadvmod"""


@st.composite
def trees(draw):
    order = draw(st.permutations(range(draw(st.integers(1, 12)))))
    rows = {}
    for rank, index in enumerate(order):
        link = (draw(st.sampled_from(DEPS.split())), draw(st.sampled_from(order[:rank]))) if rank else ("ROOT", index)
        rows[index] = (*draw(st.sampled_from(WORDS.split())).split("/"), *link)
    return [rows[index] for index in sorted(rows)]


def assert_well_formed(parsed):
    declared = {*parsed.individuals, *(clause.id for clause in parsed.clauses)}
    for formula in parsed.formulas:
        assert read_formula(write_formula(formula)) == formula
        assert {atom for atom in atoms(formula) if suffix(atom) in ("sk", "name")} <= declared
    assert {clause.governor for clause in parsed.clauses} <= {None, *declared}


@settings(max_examples=400, derandomize=True, deadline=None)
@given(trees())
def test_any_tree_gives_well_formed_formulas(parser, rows):
    assert_well_formed(parse_tree(parser, rows))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=()), max_size=30))
def test_any_text_gives_well_formed_formulas(parser, noise):
    assert_well_formed(parser.parse(Story("1", noise)))
    assert_well_formed(parser.parse(Story("1", f"Sue bought a {noise} and ate it.")))
