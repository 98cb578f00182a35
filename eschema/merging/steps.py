"""The default step clustering, in time and memory that grow in proportion to the stories."""

from collections.abc import Sequence

import numpy as np

from eschema.merging.comparison import Comparison
from eschema.merging.grouping import Grouping
from eschema.merging.mentions import Cluster, Mention, Telling
from eschema.merging.profiles import Profiler
from eschema.merging.scorer import Scorers

SEED_MENTIONS = 900  # these are clustered; the rest only join their clusters
SEED_MENTIONS_OF_A_STORY = 100
BATCH = 400
CORE_SHARE = 0.8  # of a step's least support, the part that its core must have


def step_clusters(
    tellings: Sequence[Telling], profiler: Profiler, scorers: Scorers, min_support: float
) -> list[Cluster]:
    """The general steps of the stories, each with its likeliest mentions first."""
    seed = seed_mentions(tellings)
    profile = profiler.profile(seed)
    grouping = Grouping(Comparison(profile, scorers))
    stories = len({mention.telling for mention in seed})
    groups = grouping.told_by(grouping.joined(grouping.cores()), CORE_SHARE * min_support * stories - 1e-9)
    if not groups:
        return []

    seeded = set(seed)
    rest = [mention for telling in tellings for mention in telling.steps if mention not in seeded]
    memberships = [grouping.membership(groups)]
    for start in range(0, len(rest), BATCH):
        beside_seed = Comparison(profile + profiler.profile(rest[start : start + BATCH]), scorers)
        memberships.append(Grouping(beside_seed).membership(groups)[len(seed) :])
    mentions = seed + rest
    likeliest_first = (
        np.argsort(-column, kind="stable")[: np.count_nonzero(column)] for column in np.vstack(memberships).T
    )
    return [[mentions[row] for row in rows] for rows in likeliest_first]


def seed_mentions(tellings: Sequence[Telling]) -> list[Mention]:
    return [mention for telling in tellings for mention in telling.steps[:SEED_MENTIONS_OF_A_STORY]][:SEED_MENTIONS]
