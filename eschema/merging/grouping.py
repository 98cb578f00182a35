"""From compared mentions to groups of them: tight cores, joined where they fill one place, then filled out."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from eschema.merging.comparison import Comparison
from eschema.merging.scorer import Features, cosines, gaps, log_odds
from eschema.models.vectors import unit

Groups = list[np.ndarray]  # the rows of each group's mentions

LEAST_STEPNESS = 0.3
LEAST_SAME = 0.42  # on average within a core
LEAST_JOIN = 0.6
LEAST_MEMBERSHIP = 0.5
SUCCESSIVE_SHARE = 0.6
UNRELATED = 0.03  # mean sameness under which the scorers of groups are not asked
JOINED_VECTORS = ("phrase", "verb in context", "clause in context", "things", "shared things", "verb")


class Grouping:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def cores(self, least_same: float = LEAST_SAME) -> Groups:
        """Average linkage over the likely steps that took place."""
        comparison = self.comparison
        rows = np.flatnonzero((comparison.stepness > LEAST_STEPNESS) & (comparison.profile.traits["purpose"] == 0))
        groups = _agglomerate(
            list(rows[:, None]),
            lambda groups: self._mean(comparison.same, groups) * ~self._successive(groups),
            least_same,
        )
        return self.told_by(groups, 2)

    def joined(self, cores: Groups) -> Groups:
        """Unite the cores that are wordings of one step, or alternatives for one place in the story."""

        def score(groups: Groups) -> np.ndarray:
            features = self.join_features(groups)
            return self.comparison.scorers["join"](features) * related(features) * ~self._successive(groups)

        return _agglomerate(cores, score, LEAST_JOIN)

    def membership(self, groups: Groups) -> np.ndarray:
        """For each mention and group, the probability that it belongs there; 0 for all but its likeliest group."""
        features = self.member_features(groups)
        probability = self.comparison.scorers["member"](features) * related(features)
        likeliest = probability.argmax(axis=1)[:, None] == np.arange(len(groups))
        return probability * (likeliest & (probability > LEAST_MEMBERSHIP))

    def told_by(self, groups: Groups, stories: float) -> Groups:
        """The groups that at least so many stories mention."""
        return [rows for rows in groups if len(np.unique(self.comparison.story[rows])) >= stories]

    def join_features(self, groups: Groups) -> Features:
        """For each two groups: alternatives are alike, share their surroundings, and seldom share a story."""
        comparison, members = self.comparison, self._members(groups)
        sizes = members.sum(axis=1)
        means = members / sizes[:, None]
        stories = self._stories(members)
        share, together = stories.mean(axis=1), stories @ stories.T / stories.shape[1]
        before = members @ comparison.later @ members.T
        features = {name: cosines(means @ rows) for name, rows in self._descriptions.items()}
        sureness = np.log(np.minimum(sizes[:, None], sizes))
        return features | {
            "same": log_odds(self._mean(comparison.same, groups)),
            "alike": log_odds(self._mean(comparison.alike, groups)),
            "together": together / np.minimum(share[:, None], share),
            "together beyond chance": (together - share[:, None] * share) / np.sqrt(share[:, None] * share + 0.05),
            "fixed order": abs(before - before.T) / (before + before.T + 2),
            "adjacent": members @ comparison.nearness @ members.T / (before + before.T + 1),
            "gap in progress": gaps(means @ comparison.progress),
            "sure gap in progress": gaps(means @ comparison.progress) * sureness,
            "sure order": features["order"] * sureness,
            "smaller support": np.log(np.minimum(share[:, None], share)),
            "larger support": np.log(np.maximum(share[:, None], share)),
            **{
                f"gap in {name}": gaps(means @ comparison.profile.traits[name])
                for name in ("by protagonist", "by thing")
            },
        }

    def member_features(self, groups: Groups) -> Features:
        """For each mention and group, leaving the mention itself out of the group."""
        comparison, members = self.comparison, self._members(groups)
        others = ~np.eye(members.shape[1], dtype=bool)
        weights, sizes = members * comparison.stepness, members.sum(axis=1)
        total = weights.sum(axis=1) - weights.T + 1e-3
        sameness = comparison.same * others
        same = sameness @ weights.T / total
        rival = np.stack([((comparison.one_story & others) * column).max(axis=1) for column in same.T], axis=1)
        ranked = np.sort(np.pad(same, ((0, 0), (1, 0))))
        stories = self._stories(members)
        return {
            "same": log_odds(same),
            "alike": log_odds(comparison.alike * others @ weights.T / total),
            "nearest": log_odds(np.stack([np.sort(sameness[:, rows])[:, -3:].mean(axis=1) for rows in groups], axis=1)),
            "rival in story": rival,
            "beaten in story": rival > same,
            "other group": np.where(same == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:]),
            "stepness": log_odds(comparison.stepness)[:, None],
            "purpose": comparison.profile.traits["purpose"][:, None],
            "in core": members.T,
            "group stepness": weights.sum(axis=1) / sizes,
            "repeats": sizes / stories.sum(axis=1),
            "gap in progress": abs(comparison.progress[:, None] - members @ comparison.progress / sizes),
        }

    def _successive(self, groups: Groups) -> np.ndarray:
        """Groups that most of their stories both tell, each with its own verb or place, are two steps.

        Scrubbing is not rinsing, and putting a letter in an envelope is not putting it in a mailbox.
        """
        stories = self._stories(self._members(groups))
        together, support = stories @ stories.T, stories.sum(axis=1)
        often = together >= np.maximum(SUCCESSIVE_SHARE * np.minimum(support[:, None], support), stories.shape[1] / 4)
        verbs, places = (
            self._mean(self.comparison.wording_features[f"same {name}"], groups) for name in ("verb", "place")
        )
        has_own_place = (np.diag(places) > 0.5) & (2 * support > stories.shape[1])
        return often & ((verbs < 0.25) | ((places < 0.1) & has_own_place[:, None] & has_own_place))

    @cached_property
    def _descriptions(self) -> Features:
        kin = self.comparison.kin(self.comparison.same)
        vectors = {name: self.comparison.profile.vectors[name] for name in JOINED_VECTORS}
        return vectors | {"kin": unit(kin)} | self.comparison.surroundings(unit(kin**2))

    def _members(self, groups: Groups) -> np.ndarray:
        members = np.zeros((len(groups), len(self.comparison.story)), np.float32)
        for member, rows in zip(members, groups, strict=True):
            member[rows] = 1
        return members

    def _stories(self, members: np.ndarray) -> np.ndarray:
        story = self.comparison.story
        return np.minimum(members @ (story[:, None] == np.arange(story.max() + 1)), 1)

    def _mean(self, likeness: np.ndarray, groups: Groups) -> np.ndarray:
        members = self._members(groups)
        means = members / members.sum(axis=1, keepdims=True)
        return means @ likeness @ means.T


def related(features: Features) -> np.ndarray:
    return features["same"] > log_odds(np.array(UNRELATED))


def _agglomerate(groups: Groups, score: Callable[[Groups], np.ndarray], least: float) -> Groups:
    """Unite each two groups that are each other's best, round after round, while any scores above `least`."""
    while len(groups) > 1:
        scores = np.triu(score(groups), 1)
        best = (scores + scores.T).argmax(axis=1)
        pairs = {one: other for one, other in enumerate(best) if best[other] == one and scores[one, other] > least}
        if not pairs:
            break
        absorbed = set(pairs.values())
        kept = (rank for rank in range(len(groups)) if rank not in absorbed)
        groups = [np.concatenate([groups[one], groups[pairs[one]]]) if one in pairs else groups[one] for one in kept]
    return groups
