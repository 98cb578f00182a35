"""English in, formulas out, on the real pipeline."""

import logging

import pytest

from eschema.logic.reader import read_formula
from eschema.logic.writer import write_formula
from eschema.models.syntax import load_pipeline
from eschema.parsing.parse import Status
from eschema.parsing.parser import LONGEST_SENTENCE, LONGEST_STORY, Parser
from eschema.schema.story import Story


@pytest.fixture(scope="module")
def parse():
    parser = Parser()
    return lambda text: parser.parse(Story("1", text))


def events(parsed):
    return [write_formula(event.predication.formula) for event in parsed.events]


def statuses(parsed):
    return {clause.predication.predicate: clause.status.value for clause in parsed.clauses}


def says(parsed, formula):
    wanted = read_formula(formula)
    return any(wanted in (each, each[0]) for each in parsed.formulas)


@pytest.mark.parametrize("quotation", ["“Come in,”", '"Come in,"'])
def test_a_quoted_command_is_not_an_event(parse, quotation):
    parsed = parse(f"Mia waved. {quotation} she said. Tom sat down.")
    assert events(parsed) == ["(mia.name wave.v)", "(mia.name say.v (ka come_in.v))", "(tom.name sit_down.v)"]
    assert not parsed.skipped


def test_a_verb_that_could_be_a_noun(parse):
    parsed = parse("Water the plants. Ben waters the roses.")
    assert events(parsed) == ["(ben.name water.v rose1.sk)"]
    assert parsed.clauses[0].status is Status.COMMANDED
    assert list(parsed.individuals) == ["plant1.sk", "ben.name", "rose1.sk"]


def test_forms_of_a_verb_share_a_lemma(parse):
    assert events(parse("The dog scared Ann. The dog scares Bob.")) == [
        "(dog1.sk scare.v ann.name)",
        "(dog1.sk scare.v bob.name)",
    ]


def test_coordination_passive_and_negation(parse):
    parsed = parse("Ana and Raj washed and dried the cups. A cup was dropped by Raj. Ana was not angry. They left.")
    for person in ("ana", "raj"):
        for verb in ("wash", "dry"):
            assert says(parsed, f"({person}.name {verb}.v cup1.sk)")
    assert events(parsed)[2:] == ["(raj.name drop.v cup2.sk)", "(ana_and_raj1.sk leave.v)"]
    assert says(parsed, "(not (ana.name angry.a))")


def test_he_is_the_latest_man_and_his_dog_is_not_he(parse):
    parsed = parse("Tom baked bread. He left. Later Sam came. He fed his dog.")
    assert events(parsed) == [
        "(tom.name bake.v bread1.sk)",
        "(tom.name leave.v)",
        "(sam.name come.v)",
        "(sam.name feed.v dog1.sk)",
    ]
    assert parsed.individuals["dog1.sk"].owner == "sam.name"


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("Sue put on her coat.", "(sue.name put_on.v coat1.sk)"),
        ("Sue turned on the light.", "(sue.name turn_on.v light1.sk)"),
        ("Sue got on the boat.", "(sue.name ((adv-a (on.p boat1.sk)) get.v))"),
        ("Sue let the dog in.", "(sue.name let_in.v dog1.sk)"),
        ("Sue went home.", "(sue.name ((adv-a (to.p home1.sk)) go.v))"),
        ("Sue brought her cat home.", "(sue.name ((adv-a (to.p home1.sk)) bring.v) cat1.sk)"),
        ("Sue walked over to the desk.", "(sue.name ((adv-a (to.p desk1.sk)) walk.v))"),
        ("Sue drove to work.", "(sue.name ((adv-a (to.p work1.sk)) drive.v))"),
        ("Sue took a pen out of the bag.", "(sue.name ((adv-a (out_of.p bag1.sk)) take.v) pen1.sk)"),
        ("Sue put the milk in the fridge.", "(sue.name ((adv-a (in.p fridge1.sk)) put.v) milk1.sk)"),
        ("Sue gave Tom a pen.", "(sue.name ((adv-a (to.p tom.name)) give.v) pen1.sk)"),
        ("Sue bought Tom a pen.", "(sue.name ((adv-a (for.p tom.name)) buy.v) pen1.sk)"),
        ("One day Sue slept for ten minutes.", "(sue.name sleep.v)"),
        ("Sue ate a piece of pie.", "(sue.name eat.v pie1.sk)"),
        ("Sue bought a box of cereal.", "(cereal1.sk (in.p box1.sk))"),
        ("Sue opened a jar of jam.", "(sue.name open.v jar1.sk)"),
        ("Sue ate ice cream.", "(sue.name eat.v ice_cream1.sk)"),
        ("Sue washed the coffee cup.", "(cup1.sk coffee_cup.n)"),
        ("Sue re-read the letter.", "(sue.name reread.v letter1.sk)"),
        ("Sue went ice skating.", "(sue.name skate.v)"),
        ("Sue likes apples.", "(sue.name like.v (k (plur apple.n)))"),
        ("Sue is a doctor.", "(sue.name doctor.n)"),
        ("Sue was tired and hungry.", "(sue.name hungry.a)"),
        ("Sue was in the garden.", "(sue.name (in.p garden1.sk))"),
        ("Sue wanted to swim.", "(sue.name want.v (ka swim.v))"),
        ("Sue asked Tom to swim.", "(sue.name ask.v tom.name (ka swim.v))"),
        ("Sue helped Tom carry the box.", "(tom.name carry.v box1.sk)"),
        ("Sue ate the pie that Tom made.", "(tom.name make.v pie1.sk)"),
        ("Sue ate the pie she made.", "(sue.name make.v pie1.sk)"),
        ("The window was broken by Sue.", "(sue.name break.v window1.sk)"),
        ("Molly fed her baby.", "(molly.name feed.v baby1.sk)"),
        ("Sue loaded the washer, added detergent, and left.", "(sue.name add.v detergent1.sk)"),
        ("Sue said hello.", "(sue.name say.v (k hello.n))"),
        ("Molly drank tea.", "(molly.name drink.v tea1.sk)"),
        ("A snake bit Jenny.", "(snake1.sk bite.v jenny.name)"),
        ("Sue let the soup simmer.", "(soup1.sk simmer.v)"),
        ("Sue found what she needed.", "(sue.name find.v thing1.sk)"),
        ("Night fell.", "(night1.sk fall.v)"),
        ("It rained.", "(it.pro rain.v)"),
    ],
)
def test_formula(parse, text, formula):
    assert says(parse(text), formula)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sue started to sing.", {"sing.v": "happened"}),
        ("Sue finished eating.", {"eat.v": "happened"}),
        ("Sue had to pay.", {"pay.v": "happened"}),
        ("Sue was able to pay.", {"pay.v": "happened"}),
        ("Sue went and bought a pen.", {"buy.v": "happened"}),
        ("Sue forgot to pay.", {"pay.v": "denied"}),
        ("Sue did not forget to pay.", {"pay.v": "happened"}),
        ("Sue never paid.", {"pay.v": "denied"}),
        ("Sue left without paying.", {"leave.v": "happened", "pay.v": "denied"}),
        ("Sue tried to pay.", {"try.v": "happened", "pay.v": "wanted"}),
        ("Sue wanted to pay.", {"want.v": "held", "pay.v": "wanted"}),
        ("Sue did not want to pay.", {"want.v": "denied", "pay.v": "possible"}),
        ("Sue went to the shop to buy milk.", {"go.v": "happened", "buy.v": "wanted"}),
        ("Sue might pay.", {"pay.v": "possible"}),
        ("Sue was going to pay.", {"pay.v": "possible"}),
        ("Did Sue pay?", {"pay.v": "possible"}),
        ("If Sue pays, Tom leaves.", {"pay.v": "possible", "leave.v": "possible"}),
        ("Sue asked if she could play.", {"ask.v": "happened", "play.v": "possible"}),
        ("Sue said that Tom paid.", {"say.v": "happened", "pay.v": "said"}),
        ("Sue was afraid that Tom left.", {"afraid.a": "held", "leave.v": "said"}),
        ("Sue was glad that Tom left.", {"glad.a": "held", "leave.v": "happened"}),
        ("Sue did not eat or drink.", {"eat.v": "denied", "drink.v": "denied"}),
        ("Sue used to swim.", {"swim.v": "happened"}),
        ("I go to the shop, then I pay.", {"go.v": "happened", "pay.v": "happened"}),
        ("A boy named Tom smiled.", {"smile.v": "happened"}),
    ],
)
def test_status(parse, text, expected):
    assert statuses(parse(text)) == expected


def test_a_wish_has_its_subject_and_governor(parse):
    want, swim = parse("Sue wanted to swim.").clauses
    assert (swim.predication.subject, swim.governor) == ("sue.name", want.id)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Sue left after she paid.", "pay leave"),
        ("After paying, Sue left.", "pay leave"),
        ("Before Sue left, she paid.", "pay leave"),
        ("Sue left. She had paid. She smiled.", "pay leave smile"),
        ("Sue ate the pie that she made.", "make eat"),
        ("Sue called the nurse, who smiled.", "call smile"),
    ],
)
def test_order_of_time(parse, text, order):
    assert [event.predication.predicate for event in parse(text).events] == [f"{verb}.v" for verb in order.split()]


def test_while_gives_no_order(parse):
    parsed = parse("Sue sang while she cooked.")
    cook, sing = (event.id for event in parsed.events)
    assert parsed.simultaneous == ((sing, cook),)
    assert (cook, "before", sing) not in parsed.formulas


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Tom met Bob. He thanked him.", "(tom.name thank.v bob.name)"),
        ("Tom met Sue. She thanked him.", "(sue.name thank.v tom.name)"),
        ("Tom met Bob. He hurt himself.", "(tom.name hurt.v tom.name)"),
        ("Tom climbed a tree. The tree was tall. He fell.", "(tom.name fall.v)"),
        ("Before she ate, Sue washed.", "(sue.name eat.v)"),
        ("Sue washed the cups and the pots. She dried them.", "(sue.name dry.v cup_and_pot1.sk)"),
        ("Sue called her dog. They ran.", "(sue_and_dog1.sk run.v)"),
        ("Sue loved dolls. She dressed them.", "(sue.name dress.v doll1.sk)"),
        ("Sue wanted a kite. She bought a kite.", "(sue.name buy.v kite1.sk)"),
        ("Sue broke a cup. She bought a cup.", "(sue.name buy.v cup2.sk)"),
        ("Sue had a red cup and a blue cup. She broke the red cup.", "(sue.name break.v cup1.sk)"),
        ("Sue bought a sofa. She cleaned the couch.", "(sue.name clean.v sofa1.sk)"),
        ("Sue bought a teapot. She dropped the pot.", "(sue.name drop.v teapot1.sk)"),
        ("Tom sat down. The waiter brought him a menu. He ordered.", "(tom.name order.v)"),
        ("Sue phoned her friend. She thanked Sue.", "(friend1.sk thank.v sue.name)"),
        ("Sue wanted a kite. She bought one.", "(sue.name buy.v kite1.sk)"),
        ("Sue wrote a letter. She went to the office and mailed it.", "(sue.name mail.v letter1.sk)"),
        ("My sister and I swam. We ate.", "(sister_and_i1.sk eat.v)"),
        ("A boy named Tom came. The boy smiled.", "(tom.name smile.v)"),
    ],
)
def test_coreference(parse, text, last):
    assert events(parse(text))[-1] == last


def test_quoted_pronouns(parse):
    parsed = parse('Tim met Sue. "I like you," he said.')
    assert says(parsed, "(tim.name say.v (that (tim.name like.v sue.name)))")


def test_people_pets_and_owners(parse):
    individuals = parse("Sue has a cat named Bella. Her mom came. Rex is a dog.").individuals
    assert {term: (each.noun, each.is_person, each.owner) for term, each in individuals.items()} == {
        "sue.name": (None, True, None),
        "bella.name": ("cat.n", False, None),
        "mom1.sk": ("mom.n", True, "sue.name"),
        "rex.name": ("dog.n", False, None),
    }


def test_offsets_count_the_text_as_given(parse):
    text = "\ufeff  Zoë 😀 smiled.\r\n\r\nShe picked up\tmy pen."
    parsed = parse(text)
    assert [text[event.span.start : event.span.end] for event in parsed.events] == ["smiled", "picked"]
    assert [text[span.start : span.end] for span in parsed.individuals["i.pro"].mentions] == ["my"]


def test_a_long_run_of_punctuation_is_one_word(parse):
    assert len(parse("(" * 20_000).doc) == 1


def test_skipped_sentences_are_counted_once(caplog):
    texts = [
        "Sue smiled. What a day!",
        "Sue saw " + "very " * LONGEST_SENTENCE + "big cats.",
        "a" * (LONGEST_STORY + 1),
    ]
    with caplog.at_level(logging.WARNING):
        parses = list(Parser().parse_all(Story(str(number), text) for number, text in enumerate(texts)))
    assert [len(each.events) for each in parses] == [1, 0, 0]
    (message,) = caplog.messages
    assert "without a verb" in message
    assert "100,000 characters" in message


def test_a_hyphenated_word_is_one_word_and_leaves_the_vectors_alone(parse):
    before = load_pipeline().vocab.vectors.data.copy()
    assert says(parse("Sue pre-heated the well-worn oven."), "(sue.name preheat.v oven1.sk)")
    assert (load_pipeline().vocab.vectors.data == before).all()


def test_a_fault_in_a_rule_costs_one_story(monkeypatch, caplog):
    def repair(sentence):
        return 1 / (sentence[0].text != "Tom")

    monkeypatch.setattr("eschema.parsing.parser.repair", repair)
    parses = list(Parser().parse_all([Story("a", "Tom swam."), Story("b", "Sue swam.")]))
    assert [len(parse.events) for parse in parses] == [0, 1]
    assert "in story a, on which the parser failed with ZeroDivisionError" in caplog.text


def test_what_is_waited_for_is_not_done_by_whoever_waits(parse):
    assert events(parse("Ann waited for the tea to steep.")) == ["(ann.name wait.v (ke (tea1.sk steep.v)))"]


def test_time_can_be_spent(parse):
    assert events(parse("Ann spent time with Tom.")) == ["(ann.name ((adv-a (with.p tom.name)) spend.v) (k time.n))"]


def test_he_is_never_a_thing_that_only_sounds_like_a_doer(parse):
    assert events(parse("She poured the water. He smiled."))[-1] == "(he.pro smile.v)"


def test_a_name_that_is_sung_is_a_song(parse):
    assert events(parse('Ann sang "Happy Birthday".')) == ["(ann.name sing.v song1.sk)"]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Ann ran. She brought her sled.", "(ann.name bring.v sled1.sk)"),
        ("Ann sat down. The sled flew.", "(sled1.sk fly.v)"),
        ("Ann opened the jar. She did it again.", "(ann.name do.v)"),
        ("Ann saw a cup. She made it to the top.", "(ann.name ((adv-a (to.p top1.sk)) make_it.v))"),
        ("Ann wanted a cake. She made it herself.", "(ann.name make.v cake1.sk)"),
        ("Ann drove. The tire went flat.", "(tire1.sk go_flat.v)"),
        ("Ann got the spare tire. She removed the flat tire.", "(ann.name remove.v tire2.sk)"),
        ("Ann removed the tire. She got the spare tire.", "(ann.name get.v tire2.sk)"),
    ],
)
def test_words_that_mislead(parse, text, last):
    assert events(parse(text))[-1] == last


def test_an_adjective_that_names_a_kind_makes_a_compound(parse):
    parsed = parse("Ann went to the front desk. She saw a red vase.")
    assert says(parsed, "(desk1.sk front_desk.n)")
    assert not says(parsed, "(desk1.sk front.a)")
    assert says(parsed, "(vase1.sk red.a)")
