"""A language model whose every answer is kept, so that a run that was stopped resumes where it was."""

import json
import logging
import re
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from itertools import islice

from eschema.models.language import LanguageModel, Request, Settings, load_model
from eschema.models.progress import progress_bar
from eschema.stories.cache import cache_key, read_samples, write_samples
from eschema.stories.sampling import Sampling

log = logging.getLogger(__name__)
SCORED_AT_ONCE = 96
GREEDY = Settings(temperature=0)


class Asker:
    def __init__(self, model: LanguageModel | None = None, sampling: Sampling | None = None) -> None:
        self.model, self.sampling = model or load_model(), sampling or Sampling()

    def complete(
        self, requests: Sequence[Request], task: str, settings: Settings | None = None, separators: str = "\n"
    ) -> list[str]:
        """What the model writes after each request. An answer that was cut off ends at its last separator."""
        settings = settings or self.sampling.settings
        keys = {request: cache_key(self.model.identity, settings, request) for request in requests}
        answers = {request: kept[0] for request, key in keys.items() if (kept := self.recall(key))}
        if waiting := deque(request for request in keys if request not in answers):
            bar = progress_bar(log, task, len(waiting), "answer")
            with bar, closing(self.model.sample(waiting, settings)) as completions:
                for completion in completions:
                    text = (
                        re.sub(rf"[^{separators}]*\Z", "", completion.text) if completion.cut_off else completion.text
                    )
                    answers[completion.request] = text
                    self.keep(keys[completion.request], [text])
                    bar.update()
        return [answers[request] for request in requests]

    def draw(self, requests: Sequence[Sequence[Request]], task: str) -> list[list[str]]:
        """The answers to each group of requests: for its first the likeliest, and for the rest samples."""
        likeliest = self.complete([group[0] for group in requests], task, GREEDY)
        sampled = iter(self.complete([request for group in requests for request in group[1:]], task))
        return [[first, *islice(sampled, len(group) - 1)] for first, group in zip(likeliest, requests, strict=True)]

    def score(self, examples: str, texts: Sequence[str], task: str) -> dict[str, float]:
        """The log-probability of each text after the examples. Texts with the same first line are kept together."""
        keys = {text: cache_key(self.model.identity, examples, text.partition("\n")[0]) for text in texts}
        kept = {key: dict(map(json.loads, self.recall(key) or ())) for key in set(keys.values())}
        # Sorted, so that the texts of a batch share their beginnings.
        if waiting := sorted(text for text, key in keys.items() if text not in kept[key]):
            with progress_bar(log, task, len(waiting), "text") as bar:
                for start in range(0, len(waiting), SCORED_AT_ONCE):
                    batch = waiting[start : start + SCORED_AT_ONCE]
                    for text, score in zip(batch, self.model.score(examples, batch), strict=True):
                        kept[keys[text]][text] = score
                    for key in {keys[text] for text in batch}:
                        self.keep(key, list(map(json.dumps, kept[key].items())))
                    bar.update(len(batch))
        return {text: kept[key][text] for text, key in keys.items()}

    def recall(self, key: str) -> list[str] | None:
        return read_samples(key) if self.sampling.cache else None

    def keep(self, key: str, texts: list[str]) -> None:
        if self.sampling.cache:
            write_samples(key, texts)
