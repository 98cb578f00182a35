"""How likely each mention is to be a step at all, and each two mentions to be the same step."""

from functools import cached_property

import numpy as np

from eschema.merging.profiles import Profile
from eschema.merging.scorer import Features, Scorers, cosines, gaps, log_odds
from eschema.models.vectors import unit

REACH = 3.0  # clauses over which a neighbour's influence falls to 1/e
BORROWED_TRAITS = ("phrase near topic", "recurrence", "is ROOT", "by protagonist", "is VBD", "matched", "plain verb")


class Comparison:
    """Three rounds, each informed by the last: `alike` by wording, then `stepness`, then `same` by context too."""

    def __init__(self, profile: Profile, scorers: Scorers) -> None:
        self.profile, self.scorers = profile, scorers
        self.story = np.unique(profile.times["story"], return_inverse=True)[1]
        rank = profile.times["rank"].astype(np.float32)
        self.one_story = self.story[:, None] == self.story
        self.later = (self.one_story & (rank[:, None] < rank)).astype(np.float32)  # the column comes after the row
        self.nearness = np.exp(-gaps(rank) / REACH) * (self.later + self.later.T)

    @cached_property
    def wording_features(self) -> Features:
        traits = self.profile.traits
        features = {name: vectors @ vectors.T for name, vectors in self.profile.vectors.items()}
        for name, labels in self.profile.labels.items():
            features[f"same {name}"] = (labels[:, None] == labels) & (labels != 0)
        for name in ("position", "has object", "has place", "by protagonist", "by thing"):
            features[f"gap in {name}"] = gaps(traits[name])
        for name in ("has object", "has place", "plain verb", "direction"):
            features[f"both {name}"] = traits[name][:, None] * traits[name]
        plain = traits["plain verb"][:, None] + traits["plain verb"]
        return features | {
            "one story": self.one_story,
            "opposed": features["both direction"] < 0,
            "plain verbs": plain,
            "plain verbs alike": plain * features["verb in context"],
            "things of plain verbs": plain * features["things in context"],
            "verb and things": features["verb in context"] * features["things in context"],
        }

    @cached_property
    def alike(self) -> np.ndarray:
        return self.scorers["alike"](self.wording_features)

    @property
    def step_features(self) -> Features:
        """A mention's own traits, how often its like recurs, and the traits of its likes."""
        elsewhere = self.alike * ~self.one_story
        best = -np.sort(-self._best_in_each_story(elsewhere))
        stories, position = best.shape[1], self.profile.traits["position"]
        features = self.profile.traits | {
            "recurrence": best.mean(axis=1),
            "closest recurrence": best[:, : max(1, stories // 5)].mean(axis=1),
            "recurrence in a third": best[:, stories // 3],
            "commonness": elsewhere.mean(axis=1),
            "near an end": (position - 0.5) ** 2,
        }
        for name, labels in self.profile.labels.items():
            features[f"common {name}"] = np.sqrt(((labels[:, None] == labels) & (labels != 0)).mean(axis=1))
        likes = _shares(elsewhere**2)
        features["out of place"] = abs(likes @ position - position)
        return features | {f"likes: {name}": likes @ features[name] for name in BORROWED_TRAITS}

    @cached_property
    def stepness(self) -> np.ndarray:
        """Whatever its traits, an event that nearly every story tells is a step."""
        features = self.step_features
        return np.maximum(self.scorers["step"](features), features["recurrence"] ** 2)

    @cached_property
    def progress(self) -> np.ndarray:
        """How far into its story's steps each mention comes, from 0 to 1."""
        return (self.stepness @ self.later + self.stepness / 2) / np.maximum(self.one_story @ self.stepness, 1e-6)

    @property
    def context_features(self) -> Features:
        """Whether two mentions resemble the same others, and have like events before and after them."""
        kin = self.kin(self.alike)
        close_kin, likes = unit(kin**2), _shares(kin**2)
        surroundings = self.surroundings(close_kin)
        usual_progress = likes @ self.progress
        local_progress = _shares(self.nearness * self.stepness * kin.max(axis=1)) @ usual_progress
        rivalry = self.alike / np.maximum(self._best_in_each_story(self.alike)[:, self.story], 1e-6)
        beside = (surroundings["just before"] + surroundings["just after"]) @ close_kin.T
        return self.wording_features | {
            "alike": log_odds(self.alike),
            "kin": cosines(kin),
            "close kin": cosines(close_kin),
            "likes alike": np.log(likes @ self.alike @ likes.T + 1e-4),
            "gap in progress": gaps(self.progress),
            "gap in usual progress": gaps(usual_progress),
            "gap in local progress": gaps(local_progress),
            **{name: cosines(rows) for name, rows in surroundings.items()},
            "usually adjacent": beside + beside.T,
            "adjacent": self.nearness,
            "best in story": rivalry + rivalry.T,
            "best in both stories": np.minimum(rivalry, rivalry.T),
            "both steps": self.stepness[:, None] * self.stepness,
        }

    @cached_property
    def same(self) -> np.ndarray:
        """However alike they read, getting into a bed is not getting out of it."""
        words = self.wording_features
        contrary = words["opposed"] & words["same bare verb"] & (words["same place"] | words["same object"])
        return self.scorers["same"](self.context_features) * ~contrary

    def kin(self, likeness: np.ndarray) -> np.ndarray:
        """Each mention's likeness to the steps of the other stories."""
        return likeness * ~self.one_story * self.stepness

    def surroundings(self, kin: np.ndarray) -> Features:
        """For each mention, the kin of the steps that its story tells before and after it."""
        earlier, later = self.later.T * self.stepness, self.later * self.stepness
        return {
            "order": unit((earlier - later) @ kin),
            "just before": unit((earlier * self.nearness) @ kin),
            "just after": unit((later * self.nearness) @ kin),
        }

    def _best_in_each_story(self, likeness: np.ndarray) -> np.ndarray:
        return np.stack([likeness[:, self.story == story].max(axis=1) for story in range(self.story.max() + 1)], axis=1)


def _shares(weights: np.ndarray) -> np.ndarray:
    return weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
