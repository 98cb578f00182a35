"""From topics to a library of schemas."""

import logging
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing

from eschema.errors import EschemaError
from eschema.files import StrPath
from eschema.learning import Learner
from eschema.library.folder import LibraryFolder
from eschema.library.recipe import Outcome, Recipe, reported
from eschema.schema.protoschemas import load_protoschemas
from eschema.schema.story import Story
from eschema.stories.topics import Topic

log = logging.getLogger(__name__)


def mine(
    topics: Iterable[str | Topic], output: StrPath, recipe: Recipe | None = None, scheduler: str | None = None
) -> dict[str, str]:
    """Learn each topic that the folder lacks, here or on a Dask cluster. Returns why each failed topic did."""
    wanted = [Topic(topic) if isinstance(topic, str) else topic for topic in topics]
    recipe, failures = recipe or Recipe(), {}
    protoschemas = load_protoschemas(recipe.learner.get("protoschemas"))
    with LibraryFolder(output).locked() as library:
        missing = list(dict.fromkeys(topic.text for topic in wanted if not library.path(topic.text).exists()))
        log.info("%d of %d topics to learn", len(missing), len(wanted))
        try:
            with closing(_outcomes(missing, recipe, scheduler)) as outcomes:
                for topic, schema, failure in reported(outcomes, len(missing)):
                    if schema:
                        library.add(topic, schema)
                    else:
                        failures[topic] = failure
        finally:  # what an interrupted run has finished can be browsed too
            library.publish(wanted, failures, protoschemas)
    return failures


class Miner:
    """Samples and learns topics with models that load once. A cluster's workers each run one."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe, self._learner = recipe, Learner(**recipe.learner)

    def __call__(self, topics: Sequence[str]) -> Iterator[Outcome]:
        for topic, stories, failure in self._recipe.sample(topics):
            yield self._learn(topic, stories) if stories else Outcome(topic, failure=failure)

    def _learn(self, topic: str, stories: list[Story]) -> Outcome:
        try:
            schema = self._learner.learn(topic, stories, self._recipe.sampling.describe(self._recipe.model))
            return Outcome(topic, schema)
        except Exception as error:  # not even a fault of ours in one topic may cost the others
            return Outcome(
                topic, failure=str(error) if isinstance(error, EschemaError) else f"internal error: {error!r}"
            )


def _outcomes(topics: list[str], recipe: Recipe, scheduler: str | None) -> Generator[Outcome, None, None]:
    if topics and scheduler:
        from eschema.library.cluster import learn_on_cluster

        yield from learn_on_cluster(scheduler, Miner, recipe, topics)
    elif topics:
        yield from Miner(recipe)(topics)
