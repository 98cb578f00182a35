"""The two ways to ask a language model how two events are related."""

import math
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple, Protocol

from scipy.special import softmax

from eschema.induction.graph import as_clause
from eschema.shipped import prompts
from eschema.stories.asking import Asker

TASK = "Asking about pairs of events"
CLOSE_CALL = 3.0  # a difference in log-likelihood under which a second opinion is worth its time
LEAST_ANSWERS = (0.2, 0.2, 0.7)  # the probability that an answer needs, for start, end and duration

# What each relation requires of the answers to: does the first start earlier, end earlier, last longer?
TABLE: tuple[tuple[str, tuple[bool, ...]], ...] = (
    ("before", (True, True)),
    ("after", (False, False)),
    ("part", (False, True, False)),
    ("whole", (True, False, True)),
    ("overlap", (True, False, False)),
    ("overlap", (False, True, True)),
)


class Query(NamedTuple):
    topic: str
    first: str
    second: str

    @property
    def reversed(self) -> "Query":
        return Query(self.topic, self.second, self.first)

    def worded(self, template: str) -> str:
        return template.format(**{field: as_clause(text) for field, text in self._asdict().items()})


class Answer(NamedTuple):
    """Probabilities. What they leave of 1 is "unknown"."""

    yes: float
    no: float

    def chance(self, wanted: bool) -> float:
        return self.yes if wanted else self.no


class Probe(Protocol):
    """Its margins are on a scale of its own, which `reliability.py` measures."""

    def order(self, asker: Asker, queries: Sequence[Query]) -> list[float]:
        """Above zero where the first event comes before the second, and below where it comes after."""

    def containment(self, asker: Asker, queries: Sequence[Query]) -> list[float]:
        """Higher where the first event is a part of the second."""


class Likelihoods:
    """Compares how likely the model finds a statement and its opposite, which even small models can tell."""

    def order(self, asker: Asker, queries: Sequence[Query]) -> list[float]:
        prompt = prompts("relations")["order"]
        rivals = {query: (query.worded(prompt["text"]), query.reversed.worded(prompt["text"])) for query in queries}
        margins = _margins(asker, prompt["examples"], rivals)
        again = _margins(asker, "", {query: rivals[query] for query in rivals if abs(margins[query]) < CLOSE_CALL})
        return [(margins[query] + again.get(query, margins[query])) / 2 for query in queries]

    def containment(self, asker: Asker, queries: Sequence[Query]) -> list[float]:
        prompt = prompts("relations")["containment"]
        rivals = {query: (query.worded(prompt["within"]), query.worded(prompt["outside"])) for query in queries}
        margins = _margins(asker, prompt["examples"], rivals)
        return [margins[query] for query in queries]


class Questions:
    """Asks which event starts first, ends first and lasts longer (Li et al. 2023). It takes a large model."""

    def order(self, asker: Asker, queries: Sequence[Query]) -> list[float]:
        return [found.get("before", 0) - found.get("after", 0) for found in self._relations(asker, queries)]

    def containment(self, asker: Asker, queries: Sequence[Query]) -> list[float]:
        return [found.get("part", 0) for found in self._relations(asker, queries)]

    def _relations(self, asker: Asker, queries: Sequence[Query]) -> list[dict[str, float]]:
        prompt = prompts("relations")["questions"]
        asked = [[_questions(query, aspect) for aspect in ("starts", "ends", "longer")] for query in queries]
        texts = (text for aspects in asked for questions in aspects for text in questions)
        scores = asker.score(prompt["examples"], [text + each for text in texts for each in prompt["answers"]], TASK)

        def answer(questions: dict[str, bool]) -> Answer:
            chances = {text: softmax([scores[text + each] for each in prompt["answers"]]) for text in questions}
            yes = mean(chances[text][0 if agrees else 1] for text, agrees in questions.items())
            no = mean(chances[text][1 if agrees else 0] for text, agrees in questions.items())
            return Answer(float(yes), float(no))

        return [relation_of([answer(questions) for questions in aspects]) for aspects in asked]


def relation_of(answers: Sequence[Answer]) -> dict[str, float]:
    """The likeliest row of the table whose answers all pass, with its probability; empty for none, or a tie."""
    passing = []
    for relation, required in TABLE:
        chances = [answer.chance(wanted) for answer, wanted in zip(answers, required, strict=False)]
        if all(chance >= least for chance, least in zip(chances, LEAST_ANSWERS, strict=False)):
            passing.append((relation, math.prod(chances)))
    best = max((chance for _, chance in passing), default=0)
    likeliest = {relation: chance for relation, chance in passing if math.isclose(chance, best)}
    return likeliest if len(likeliest) == 1 else {}


def _margins(asker: Asker, examples: str, rivals: dict[Query, tuple[str, str]]) -> dict[Query, float]:
    scores = asker.score(examples, [text for texts in rivals.values() for text in texts], TASK)
    return {query: scores[one] - scores[other] for query, (one, other) in rivals.items()}


def _questions(query: Query, aspect: str) -> dict[str, bool]:
    """The four ways to ask one thing, each with whether "yes" to it means yes to the plain question."""
    prompt = prompts("relations")["questions"]
    # One text for a pair either way round, so that its answers are computed once.
    is_sorted = query.first <= query.second
    opening = (query if is_sorted else query.reversed).worded(prompt["events"])
    return {
        opening + prompt["question"].format(one=one, wording=wording, other=other): (is_plain == is_forward)
        for (one, other), is_forward in ((("A", "B"), is_sorted), (("B", "A"), not is_sorted))
        for wording, is_plain in zip(prompt[aspect], (True, False), strict=True)
    }


PROBES: dict[str, Probe] = {"likelihoods": Likelihoods(), "questions": Questions()}
