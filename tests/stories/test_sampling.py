"""Drawing stories, from a scripted model (whose faults can be chosen) and from a real one."""

import json
import random

import pytest
from click.testing import CliRunner
from gguf_model import SMALL_MODEL

from eschema.cli import main
from eschema.errors import ModelError, UsageError
from eschema.files import cache_folder
from eschema.models.language import Completion, Settings
from eschema.stories.content import ContentFilter
from eschema.stories.prompt import story_in
from eschema.stories.sampling import Sampling, sample_stories, sample_topics


def sound(request):
    words = random.Random(request.seed)
    return Completion(request, "".join(f" took item{words.random():.6f}.".replace("0.", "") for _ in range(8)))


class Scripted:
    """It answers `batch` requests at a time, last first."""

    name = identity = "scripted"

    def __init__(self, answer=sound, batch=1):
        self.answer, self.batch, self.asked, self.batches = answer, batch, [], []

    def sample(self, requests, settings):
        while requests:
            self.batches.append([requests.popleft() for _ in range(min(self.batch, len(requests)))])
            for request in reversed(self.batches[-1]):
                self.asked.append(request)
                yield self.answer(request)


def faulty(request):
    return {
        0: Completion(request, ""),
        1: Completion(request, " got up. She went to the", cut_off=True),
        2: Completion(request, sound(request).text + " Oh, HELL!"),
        3: Completion(request, " sat."),
        4: Completion(request, " got up." + " She ran." * 7),
    }.get(request.seed % 10, sound(request))


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ESCHEMA_CACHE", str(tmp_path))


@pytest.mark.usefixtures("own_cache")
class TestScripted:
    def test_faulty_draws_are_drawn_again_and_counted(self, caplog):
        caplog.set_level("INFO")
        heard = []
        stories = sample_stories("a picnic", 30, Scripted(faulty), on_story=heard.append)
        assert [story.id for story in stories] == [str(number) for number in range(1, 31)]
        assert heard == stories
        assert all(story.text.count("item") == 8 and "HELL" not in story.text for story in stories)
        for reason in ("empty", "cut off", 'blocked for "hell"', "too short", "repetitive"):
            assert reason in caplog.text

    def test_stories_open_with_different_people(self):
        assert len({story.text.split(" took")[0] for story in sample_stories("a picnic", 20, Scripted())}) == 20

    def test_duplicates_end_in_a_reported_shortfall_after_bounded_tries(self, caplog):
        text = " got up. She ate an egg. She put on a coat. She left the house. She walked to work. She sat down."
        model = Scripted(lambda request: Completion(request, text))
        assert len(sample_stories("a morning", 5, model)) == 1
        assert len(model.asked) == 20
        assert 'Only 1 of 5 stories about "a morning" are usable (rejected: 19 duplicate)' in caplog.text

    def test_no_usable_story_is_an_error_for_one_topic_but_spares_the_others(self):
        model = Scripted(lambda request: Completion(request, "") if "void" in request.prompt else sound(request))
        with pytest.raises(ModelError, match="no usable story"):
            sample_stories("the void", 2, model)
        counts = {topic: len(stories) for topic, stories in sample_topics(["the void", "a picnic"], 2, model)}
        assert counts == {"the void": 0, "a picnic": 2}

    @pytest.mark.parametrize("batch", [1, 7, 24])
    def test_stories_depend_neither_on_the_order_of_finishing_nor_on_other_topics(self, batch):
        topics, fresh = ["a picnic", "a  picnic", "skating", "a storm", "fishing"], Sampling(cache=False)
        model = Scripted(faulty, batch)
        together = dict(sample_topics(topics, 12, model, fresh))
        assert together == {topic: sample_stories(topic, 12, Scripted(faulty), fresh) for topic in topics}
        assert len(model.batches[0]) == batch

    def test_the_cache_answers_only_the_same_question(self, tmp_path):
        first, idle = sample_stories("a picnic", 3, Scripted()), Scripted()
        assert sample_stories(" a picnic ", 3, idle) == first
        assert not idle.asked
        (tmp_path / "words.txt").write_text("pear")
        changes = [
            {"seed": 1},
            {"settings": Settings(0.4)},
            {"blocked_words": tmp_path / "words.txt"},
            {"cache": False},
        ]
        for change in changes:
            model = Scripted()
            sample_stories("a picnic", 3, model, Sampling(**change))
            assert model.asked

    @pytest.mark.parametrize("damage", [b"", b"[1]", b"\xff\xfe", b'{"checksum": "0", "texts": ["Other."]}'])
    def test_a_damaged_cache_is_drawn_again(self, damage, caplog):
        first = sample_stories("a picnic", 3, Scripted())
        (path,) = (cache_folder() / "samples").iterdir()
        path.write_bytes(damage)
        assert sample_stories("a picnic", 3, Scripted()) == first
        assert "damaged" in caplog.text

    def test_a_cache_that_cannot_be_written_loses_nothing(self, caplog):
        (cache_folder() / "samples").write_text("a file where the folder should be")
        assert len(sample_stories("a picnic", 3, Scripted())) == 3
        assert "could not be cached" in caplog.text

    @pytest.mark.parametrize(
        ("topic", "n", "cause"),
        [
            (" ", 1, "blank"),
            ("a\nb", 1, "line break"),
            ("a" * 201, 1, "limit"),
            ("caf\udce9", 1, "UTF-8"),
            ("a", 0, "from 1"),
        ],
    )
    def test_senseless_requests_are_refused(self, topic, n, cause):
        with pytest.raises(UsageError, match=cause):
            sample_stories(topic, n, Scripted())

    @pytest.mark.parametrize("topic", ["{name} and {0}", "去商店"])
    def test_a_topic_reaches_the_prompt_as_typed(self, topic):
        model = Scripted()
        sample_stories(topic, 1, model)
        assert topic in model.asked[0].prompt


@pytest.mark.parametrize(
    ("written", "story"),
    [
        (" fed the cat.", "Ann fed the cat."),
        ("'s cat  ate.", "Ann's cat ate."),
        ("Ann fed the cat.", "Ann fed the cat."),
        ("Keep it short.</think>\nSure! Here is a story:\n\nLeo fed the cat.", "Leo fed the cat."),
        ("**Story:** Leo fed\nthe cat.", "Leo fed the cat."),
        ("<think>Keep it short.", ""),
        ("  ", ""),
    ],
)
def test_the_story_is_found_in_what_a_model_wrote(written, story):
    assert story_in(written, " Ann") == story


def test_the_filter_matches_whole_words_and_phrases():
    content = ContentFilter(["ass", "hell", "bad egg", "a$$"])
    assert content.find("Michelle said hello to her class. He'll eat a bad pear and an egg.") is None
    assert content.find("Oh, HELL!") == "hell"
    assert content.find("He was a Bad-Egg.") == "bad egg"


def test_the_filter_never_blocks_the_topic():
    content = ContentFilter(["murder", "murdered", "murderer", "hell"])
    assert content.find("The murderer murdered him. It was murder.", "Solving a murder") is None
    assert content.find("The murder was hell.", "solving murders") == "hell"


def test_the_built_in_list_is_long_and_spares_everyday_words():
    content = ContentFilter.read()
    assert len(content.phrases) >= 700
    assert (
        content.find("Dick took the jack off, screwed on the knob, pulled a weed and put chicken breasts in a pot.")
        is None
    )


@pytest.mark.parametrize(
    "saved", ["pear\nbad egg\n", "\ufeff# mine\r\nPear\r\n\r\nBad Egg", '"pear","bad egg"', "pear;bad egg;"]
)
def test_a_word_list_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "words.txt").write_bytes(saved.encode())
    assert ContentFilter.read(tmp_path / "words.txt").phrases == {("pear",), ("bad", "egg")}


def test_the_command_samples_from_a_real_model():
    arguments = [
        "stories",
        "--topic",
        "going to a store",
        "-n",
        "2",
        "--model",
        SMALL_MODEL,
        "--no-cache",
        "-f",
        "json",
    ]
    result = CliRunner().invoke(main, [*arguments, "--repetition-penalty", "1.1"])
    stories = [json.loads(line) for line in result.stdout.splitlines()]
    assert [story["id"] for story in stories] == ["1", "2"]
    assert len({story["text"] for story in stories}) == 2


def test_the_command_refuses_a_penalty_under_one():
    result = CliRunner().invoke(main, ["stories", "--topic", "a picnic", "--repetition-penalty", "0.11"])
    assert result.exit_code == 2
    assert "must be 1 or more" in result.stderr
