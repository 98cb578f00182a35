"""The two ways to merge stories, on the same stages: steps, roles, wording, order."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from eschema.errors import UsageError
from eschema.merging.assembly import Merged
from eschema.merging.casting import Casting
from eschema.merging.header import verbs_of
from eschema.merging.mentions import Cluster, Telling, support
from eschema.merging.order import vote_order
from eschema.merging.profiles import Profiler
from eschema.merging.pruning import distinct_steps, without_digressions, worth_telling
from eschema.merging.refinement import refined
from eschema.merging.roles import Cast
from eschema.merging.scorer import load_scorers
from eschema.merging.steps import step_clusters
from eschema.merging.sufficiency import FEWEST_STORIES, no_schema, require_common_subject
from eschema.models.encoder import load_encoder
from eschema.parsing.analysis import Analyzer


@dataclass(frozen=True)
class Method:
    name: str
    cluster: Callable[[str, Sequence[Telling], Analyzer, float], list[Cluster]]
    min_support: float  # the share of the stories that must tell a step
    order_share: float  # of the stories with two steps, those that must agree on their order
    casts_by_noun: bool
    most_types: int | None
    coref_threshold: float = 0.25
    refines: bool = False
    drops_digressions: bool = False

    def describe(self) -> dict[str, str | float]:
        """The method and its settings, as a schema records them."""
        return {"method": self.name, "min_support": round(self.min_support, 4), "coref_threshold": self.coref_threshold}

    def merge(self, topic: str, tellings: Sequence[Telling], analyzer: Analyzer) -> Merged:
        require_common_subject(topic, tellings)
        least = max(FEWEST_STORIES, math.ceil(self.min_support * len(tellings) - 1e-9))
        clusters = [
            each for each in self.cluster(topic, tellings, analyzer, self.min_support) if support(each) >= least
        ]
        parts = Casting(clusters, tellings, analyzer, self.casts_by_noun).parts(self.coref_threshold)
        cast = Cast(parts, analyzer.types, least_if_vague=len(tellings) / 2 if self.casts_by_noun else 0)
        if self.refines:
            verbs = verbs_of(topic, analyzer)
            clusters = [part for each in clusters for part in refined(each, verbs, cast, len(tellings))]
            clusters = [each for each in clusters if support(each) >= least]
        steps = worth_telling(distinct_steps(clusters, cast))
        if not steps:
            raise no_schema(topic, tellings, f"no step recurs in {least} of them; give more, or lower --min-support")
        if self.drops_digressions:
            steps = without_digressions(steps, tellings, cast)
        return Merged(tellings, vote_order(steps, self.order_share), cast, least, self.most_types)


def _fitted_clusters(topic: str, tellings: Sequence[Telling], analyzer: Analyzer, min_support: float) -> list[Cluster]:
    return step_clusters(tellings, Profiler(topic, load_encoder(), analyzer.vectors), load_scorers(), min_support)


def _published_clusters(
    topic: str, tellings: Sequence[Telling], analyzer: Analyzer, min_support: float
) -> list[Cluster]:
    from eschema.merging.paper import paper_clusters  # gensim takes a second to import

    events = [mention for telling in tellings for mention in telling.events]
    return paper_clusters(events, analyzer.vectors)


METHODS = (
    Method(
        "default",
        _fitted_clusters,
        min_support=1 / 4,
        order_share=0.7,
        casts_by_noun=True,
        most_types=5,
        refines=True,
        drops_digressions=True,
    ),
    Method("paper", _published_clusters, min_support=1 / 3, order_share=0.5, casts_by_noun=False, most_types=None),
)


def method_named(name: str, **shares: float | None) -> Method:
    """A method, with `min_support` or `coref_threshold` changed where they are not None. A given support is exact."""
    method = next((method for method in METHODS if method.name == name), None)
    if method is None:
        raise UsageError(f"there is no method '{name}'; choose {' or '.join(method.name for method in METHODS)}")
    changes: dict[str, Any] = {setting: share for setting, share in shares.items() if share is not None}
    for setting, share in changes.items():
        if not 0 <= share <= 1:
            raise UsageError(f"--{setting.replace('_', '-')} is a share of the stories, from 0 to 1, not {share:g}")
    return replace(method, **changes, drops_digressions=method.drops_digressions and "min_support" not in changes)
