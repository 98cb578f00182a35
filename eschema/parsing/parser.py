"""English stories to Episodic Logic: the stages, in order."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from eschema.models.syntax import DEFAULT_PIPELINE, load_pipeline
from eschema.models.vectors import pipeline_vectors
from eschema.parsing.english.animacy import Names
from eschema.parsing.english.clauses import frames_of
from eschema.parsing.english.composition import compose
from eschema.parsing.english.coreference import resolve_sentence
from eschema.parsing.english.discourse import Discourse
from eschema.parsing.english.frames import Frame
from eschema.parsing.english.mood import statuses_of, without_light_verbs
from eschema.parsing.english.morphology import Morphology
from eschema.parsing.english.repairs import repair
from eschema.parsing.english.retagging import retag
from eschema.parsing.english.timeline import in_order_of_time
from eschema.parsing.english.tree import Sentence, sentences_of
from eschema.parsing.parse import Parse, Status
from eschema.schema.story import Span, Story

if TYPE_CHECKING:
    from spacy.tokens import Doc

log = logging.getLogger(__name__)

LONGEST_STORY = 100_000  # characters
LONGEST_SENTENCE = 200  # words and punctuation marks
BATCH = 32  # stories
HYPHENATED = re.compile(r"\b\w+(-\w+)+")
OVERLONG_WORD = re.compile(r"\S{101,}")  # read as a number: splitting off its punctuation takes quadratic time
UNREADABLE = re.compile("[\x00-\x08\ud800-\udfff\ufeff\u200b]")


class Parser:
    """Parses any text. What it cannot read is listed in the parse's `skipped`, and never raises."""

    def __init__(self, pipeline: str = DEFAULT_PIPELINE) -> None:
        self._nlp = load_pipeline(pipeline)
        # Or "pre-heat" would be three verbs. Merging the parts afterwards would overwrite the pipeline's word vectors.
        self._nlp.tokenizer.token_match = HYPHENATED.fullmatch  # type: ignore[union-attr]
        self.morphology = Morphology(self._nlp)
        self._names = Names(pipeline_vectors(pipeline))

    def parse(self, story: Story) -> Parse:
        return self.parse_doc(story, self._nlp(_readable(story)))

    def parse_all(self, stories: Iterable[Story]) -> Iterator[Parse]:
        """Faster than one by one. After the last story, logs how many sentences were skipped, and why."""
        texts = ((_readable(story), story) for story in stories)
        reasons: Counter[str] = Counter()
        for doc, story in self._nlp.pipe(texts, as_tuples=True, batch_size=BATCH):
            parse = self.parse_doc(story, doc)
            reasons.update(reason for _, reason in parse.skipped)
            yield parse
        if reasons:
            counts = ", ".join(f"{count} {reason}" for reason, count in reasons.most_common())
            log.warning(
                "Skipped %d %s: %s", reasons.total(), "sentences" if reasons.total() > 1 else "sentence", counts
            )

    def parse_doc(self, story: Story, doc: "Doc") -> Parse:
        """Parse a story from spaCy's analysis of its text, which needs only tags and dependencies."""
        if len(story.text) > LONGEST_STORY:
            return _unparsed(story, doc, f"in a story over the limit of {LONGEST_STORY:,} characters")
        try:
            return self._read(story, doc)
        except Exception as error:  # the rules meet every tree that spaCy can make, and one story must not end a run
            log.debug("Story %s", story.id, exc_info=True)
            return _unparsed(story, doc, f"in story {story.id}, on which the parser failed with {error!r}")

    def _read(self, story: Story, doc: "Doc") -> Parse:
        sentences = sentences_of(doc)
        retag([each for each in sentences if len(each) <= LONGEST_SENTENCE], self._nlp, self.morphology)
        discourse = Discourse()
        statuses: dict[Frame, Status] = {}
        told: list[list[Frame]] = []
        skipped: list[tuple[Span, str]] = []
        for sentence in sentences:
            frames = _frames(sentence)
            if frames:
                moods = statuses_of(frames, sentence)
                resolve_sentence(sentence, moods, discourse, self._names)
                statuses |= moods
                told.append(frames)
            else:
                reason = f"over {LONGEST_SENTENCE} words long" if len(sentence) > LONGEST_SENTENCE else "without a verb"
                skipped.append((Span(story.id, sentence[0].start, sentence[-1].end), reason))
        parse = compose(story, discourse, in_order_of_time(told), statuses)
        return replace(parse, skipped=tuple(skipped), doc=doc)


def _readable(story: Story) -> str:
    """The text for spaCy, with every character in its place."""
    text = UNREADABLE.sub(" ", story.text) if len(story.text) <= LONGEST_STORY else ""
    return OVERLONG_WORD.sub(lambda match: "0" * len(match[0]), text)


def _unparsed(story: Story, doc: "Doc", reason: str) -> Parse:
    return Parse(story, {}, (), (), skipped=((Span(story.id, 0, len(story.text)), reason),), doc=doc)


def _frames(sentence: Sentence) -> list[Frame]:
    if len(sentence) > LONGEST_SENTENCE:
        return []
    repair(sentence)
    return without_light_verbs(frames_of(sentence))
