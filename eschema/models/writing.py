"""One completion being written: the choice of each next token, and when it is over. Both local engines use it."""

import math
from collections import deque
from collections.abc import Callable, Collection, Sequence

import numpy as np

from eschema.errors import ModelError
from eschema.models.language import Completion, Request, Settings, cut_at_stop

NEGLIGIBLE = math.log(1e-4)  # tokens this much less likely than the best are dropped before any sorting


class Writing:
    """At each step, the model reads `next_token()`, and `advance` is given its logits."""

    def __init__(
        self,
        request: Request,
        settings: Settings,
        unread: list[int],
        decode: Callable[[list[int]], str],
        end_tokens: Collection[int],
    ) -> None:
        self.request, self._settings, self._decode, self._end_tokens = request, settings, decode, end_tokens
        self._unread = deque(unread)  # the end of the prompt, and later the token just drawn
        self._last_of_prompt = unread[-1:]
        self._random = np.random.default_rng(request.seed % 2**64)
        self._tokens: list[int] = []

    def next_token(self) -> int:
        return self._unread.popleft()

    def advance(self, logits: np.ndarray) -> Completion | None:
        """Once the prompt is read, draw a token, and give the completion if that ends it."""
        if self._unread:
            return None
        token = self._choose(logits)
        ended = token in self._end_tokens
        if not ended:
            self._tokens.append(token)
            self._unread.append(token)
        # Decoded after the prompt's last token, since some tokenizers drop the space that starts a text.
        text = self._decode(self._last_of_prompt + self._tokens)[len(self._decode(self._last_of_prompt)) :]
        if (stopped := cut_at_stop(text, self.request.stop)) is not None:
            return Completion(self.request, stopped, tokens=len(self._tokens))
        if ended or len(self._tokens) >= self.request.max_tokens:
            return Completion(self.request, text, cut_off=not ended, tokens=len(self._tokens))
        return None

    def _choose(self, logits: np.ndarray) -> int:
        settings = self._settings
        if settings.repetition_penalty != 1:
            logits, used = logits.copy(), logits[self._tokens]
            logits[self._tokens] = np.minimum(used / settings.repetition_penalty, used * settings.repetition_penalty)
        if settings.temperature == 0:
            return int(logits.argmax())
        best = logits.max()
        candidates = np.flatnonzero(logits >= best + NEGLIGIBLE * settings.temperature)
        candidates = candidates[np.argsort(-logits[candidates], kind="stable")]
        running = np.exp((logits[candidates] - best).astype(np.float64) / settings.temperature).cumsum()
        kept = running[np.searchsorted(running, settings.top_p * running[-1])]
        return int(candidates[np.searchsorted(running, self._random.random() * kept)])


def check_length(tokens: int, context: int) -> None:
    if tokens > context:
        raise ModelError(f"the prompt and its answer may take {tokens:,} tokens, and the model holds only {context:,}")


def common_length(first: Sequence[int], second: Sequence[int]) -> int:
    """How many tokens two lists start with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))


def log_probabilities(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
