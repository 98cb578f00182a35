"""One completion being written: the choice of each next token, and when it is over. Both local engines use it."""

import math
from collections.abc import Callable, Collection

import numpy as np

from eschema.models.language import Completion, Request, Settings, cut_at_stop

NEGLIGIBLE = math.log(1e-4)  # tokens this much less likely than the best are dropped before any sorting


class Writing:
    def __init__(
        self, request: Request, settings: Settings, decode: Callable[[list[int]], str], end_tokens: Collection[int]
    ) -> None:
        self.request, self._settings, self._decode, self._end_tokens = request, settings, decode, end_tokens
        self._random = np.random.default_rng(request.seed % 2**64)
        self.tokens: list[int] = []

    def advance(self, logits: np.ndarray) -> Completion | None:
        """Draw the next token, and give the completion if that ends it."""
        token = self._choose(logits)
        ended = token in self._end_tokens
        if not ended:
            self.tokens.append(token)
        text = self._decode(self.tokens)
        if (stopped := cut_at_stop(text, self.request.stop)) is not None:
            return Completion(self.request, stopped, tokens=len(self.tokens))
        if ended or len(self.tokens) >= self.request.max_tokens:
            return Completion(self.request, text, cut_off=not ended, tokens=len(self.tokens))
        return None

    def _choose(self, logits: np.ndarray) -> int:
        settings = self._settings
        if settings.repetition_penalty != 1:
            logits, used = logits.copy(), logits[self.tokens]
            logits[self.tokens] = np.minimum(used / settings.repetition_penalty, used * settings.repetition_penalty)
        if settings.temperature == 0:
            return int(logits.argmax())
        best = logits.max()
        candidates = np.flatnonzero(logits >= best + NEGLIGIBLE * settings.temperature)
        candidates = candidates[np.argsort(-logits[candidates], kind="stable")]
        running = np.exp((logits[candidates] - best).astype(np.float64) / settings.temperature).cumsum()
        kept = running[np.searchsorted(running, settings.top_p * running[-1])]
        return int(candidates[np.searchsorted(running, self._random.random() * kept)])


def decoder_after(last_token: int, decode: Callable[[list[int]], str]) -> Callable[[list[int]], str]:
    """Decode tokens as they read after another, since some tokenizers drop the space that starts a text."""
    before = len(decode([last_token]))
    return lambda tokens: decode([last_token, *tokens])[before:]


def common_length(first: list[int], second: list[int]) -> int:
    """How many tokens two lists start with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))


def log_likelihood(logits: np.ndarray, tokens: list[int]) -> float:
    """Of tokens, each given the logits before it."""
    shifted = logits - logits.max(axis=1, keepdims=True)
    return float((shifted[np.arange(len(tokens)), tokens] - np.log(np.exp(shifted).sum(axis=1))).sum())
