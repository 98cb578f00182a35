"""From a topic to a schema, by asking a language model small questions (Li et al. 2023)."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from eschema.errors import ModelError, UsageError
from eschema.files import StrPath
from eschema.induction.chapters import read_chapters
from eschema.induction.expansion import expand as expand_events
from eschema.induction.formulas import protagonist_of, schema_of
from eschema.induction.graph import EventGraph
from eschema.induction.inquiry import Inquiry, given_events
from eschema.induction.retrieval import Passages
from eschema.induction.screening import name_events
from eschema.induction.skeleton import everyday_chain, skeletons
from eschema.induction.verification import verify_with, without_verifying
from eschema.merging.header import header_of
from eschema.models.language import LanguageModel
from eschema.models.syntax import DEFAULT_PIPELINE
from eschema.parsing.analysis import Analyzer
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Schema
from eschema.stories.asking import Asker
from eschema.stories.content import ContentFilter
from eschema.stories.prompt import clean_topic
from eschema.stories.sampling import Sampling

log = logging.getLogger(__name__)
SAMPLES, EVERYDAY_SAMPLES, MOST_SAMPLES = 3, 8, 20  # lists of events; those that follow given events are short


def induce(
    topic: str,
    model: LanguageModel | None = None,
    sampling: Sampling | None = None,
    *,
    chapters: StrPath | None = None,
    documents: StrPath | None = None,
    given: Sequence[str] = (),
    samples: int | None = None,
    expand: int = 2,
    verify: bool | None = None,
    pipeline: str = DEFAULT_PIPELINE,
    protoschemas: StrPath | None = None,
    vectors: StrPath | None = None,
) -> Schema:
    """A scenario's events, their order and their parts; or, after `given` events, the steps up to the topic.

    Each skeleton is merged from `samples` lists, and expansion adds up to `expand` events to each chapter.
    The order is verified unless events are given; `verify` overrides that.
    """
    topic, given, asker = clean_topic(topic), given_events(given), Asker(model, sampling)
    if given and chapters is not None:
        raise UsageError("given events start an everyday activity, which has no chapters; use one or the other")
    if samples is None:
        samples = EVERYDAY_SAMPLES if given else SAMPLES
    if not 1 <= samples <= MOST_SAMPLES or expand < 0:
        raise UsageError(f"samples must be from 1 to {MOST_SAMPLES}, and expand 0 or more")
    graph = EventGraph() if chapters is None else read_chapters(chapters)
    passages = Passages() if documents is None else Passages.read(documents)
    inquiry = Inquiry(topic, asker, passages, ContentFilter.read(asker.sampling.blocked_words))
    analyzer = Analyzer(pipeline, protoschemas, vectors)

    if given:
        graph = everyday_chain(inquiry, given, samples)
    else:
        skeleton = skeletons(inquiry, graph.events or [None], samples)
        graph.include(skeleton)
        name_events(inquiry, skeleton.events)
        if expand:
            expand_events(inquiry, graph, skeleton.events, expand)

    schema = _titled(schema_of(graph, analyzer), topic, analyzer)
    builder = SchemaBuilder(schema)
    builder.record(method="induce", samples=samples, **asker.sampling.describe(asker.model))
    verify = not given if verify is None else verify
    return _verified(builder.build(), asker) if verify else without_verifying(builder.build())


def _titled(schema: Schema, topic: str, analyzer: Analyzer) -> Schema:
    """The header is said of the role that most often acts."""
    header = header_of(topic, analyzer, [], protagonist_of(schema))
    builder = SchemaBuilder(replace(schema, header=header.formula, topic=topic))
    if header.paraphrase:
        builder.add("paraphrases", header.paraphrase, id=schema.episode)
    return builder.build()


def _verified(schema: Schema, asker: Asker) -> Schema:
    """Most servers cannot score, and the events are worth having without it."""
    try:
        return verify_with(schema, asker).schema
    except ModelError as error:
        log.warning("The order is not verified, and stays as the model listed it: %s", error)
        return without_verifying(schema)
