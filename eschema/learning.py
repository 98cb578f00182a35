"""From a topic, or from stories about it, to a schema."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from eschema.files import StrPath, cache_folder
from eschema.merging.assembly import assemble
from eschema.merging.mentions import tellings_of
from eschema.merging.methods import method_named
from eschema.models.encoder import fetch_encoder
from eschema.models.language import DEFAULT_MODEL, LanguageModel, load_model
from eschema.models.syntax import DEFAULT_PIPELINE, load_pipeline
from eschema.parsing.analysis import Analyzer
from eschema.schema.model import Schema
from eschema.schema.story import Story
from eschema.stories.given import as_stories
from eschema.stories.prompt import clean_topic
from eschema.stories.sampling import Sampling, prepare_sampling, sample_stories

log = logging.getLogger(__name__)


def learn(
    topic: str,
    n: int = 20,
    stories: Iterable[Story | str] | None = None,
    model: LanguageModel | None = None,
    sampling: Sampling | None = None,
    verify: bool = False,
    **options: Any,
) -> Schema:
    """The schema of a topic, from `stories` or else from `n` that the model tells. `options` are `Learner`'s."""
    topic, learner = clean_topic(topic), Learner(**options)
    model, sampling = model or load_model(), sampling or Sampling()  # a model loads only when it is first asked
    if stories is None:
        schema = learner.learn(topic, sample_stories(topic, n, model, sampling), sampling.describe(model))
    else:
        schema = learner.learn(topic, stories)
    if verify:
        from eschema.induction import verification  # scipy takes a while to import

        schema = verification.verify(schema, model, sampling).schema
    return schema


class Learner:
    """Parses and merges stories, with models that load once for any number of topics."""

    def __init__(
        self,
        method: str = "default",
        min_support: float | None = None,
        coref_threshold: float | None = None,
        pipeline: str = DEFAULT_PIPELINE,
        protoschemas: StrPath | None = None,
        vectors: StrPath | None = None,
    ) -> None:
        self.method = method_named(method, min_support=min_support, coref_threshold=coref_threshold)
        self.analyzer = Analyzer(pipeline, protoschemas, vectors)

    def learn(self, topic: str, stories: Iterable[Story | str], run: Mapping[str, Any] | None = None) -> Schema:
        """Raises `NoSchemaError` when the stories share too little. `run` says where they came from."""
        topic, told = clean_topic(topic), as_stories(stories)
        tellings = tellings_of(self.analyzer.analyze_all(told))
        merged = self.method.merge(topic, tellings, self.analyzer)
        settings = {"stories": len(told), **self.method.describe(), **(run or {})}
        return replace(assemble(topic, merged, self.analyzer, settings), stories=told)


def setup(model: str = DEFAULT_MODEL, pipeline: str = DEFAULT_PIPELINE) -> None:
    """Fetch and prepare every model that `learn` needs."""
    load_pipeline(pipeline)
    fetch_encoder()
    prepare_sampling(load_model(model))
    log.info("The models are ready, and eschema now works offline. Its cache is %s", cache_folder())
