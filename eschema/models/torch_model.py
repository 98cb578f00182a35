"""Any causal model that transformers knows, on a GPU when there is one."""

import logging
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from inspect import signature
from typing import Any

import numpy as np
import torch
import transformers

from eschema.errors import ModelError, first_line
from eschema.models.hub import fetch, fetch_any, fetch_weights
from eschema.models.language import Completion, Request, Settings
from eschema.models.writing import Writing, check_length, common_length, log_probabilities

log = logging.getLogger(__name__)
BATCH = 24
CACHE_NAMES = ("cache", "past_key_values")  # transformers renamed the argument within version 5
TOKENIZER_FILES = (
    ["tokenizer.json", "tokenizer_config.json"],
    ["tokenizer.model", "tokenizer_config.json"],
    ["vocab.json", "merges.txt"],
)


class TorchModel:
    def __init__(self, source: str) -> None:
        folder = fetch(source, ["config.json"])
        fetch_any(source, TOKENIZER_FILES)
        fetch_weights(source)
        if not log.isEnabledFor(logging.INFO):
            transformers.logging.disable_progress_bar()
        self._device, precision = _best_device()
        log.info("Loading %s with transformers, on %s", source, self._device)
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            model: Any = transformers.AutoModelForCausalLM.from_pretrained(
                folder, dtype=precision, trust_remote_code=False
            )
            self._model = model.to(self._device).eval()
        except Exception as error:  # transformers and the readers of its formats raise errors of many kinds
            raise ModelError(f"transformers cannot load {source} as a causal model ({first_line(error)})") from error
        self._cache_name = next((name for name in CACHE_NAMES if name in signature(model.forward).parameters), "")
        if not self._cache_name:
            raise ModelError(f"{source} keeps no attention cache; serve it, and use --server")
        self._context = getattr(model.config, "max_position_embeddings", None) or 2**20
        ends = model.generation_config.eos_token_id
        self._end_tokens = [self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])]

    def sample(self, requests: deque[Request], settings: Settings) -> Generator[Completion, None, None]:
        while requests:
            batch = [requests.popleft()]
            while requests and len(batch) < BATCH and requests[0].examples == batch[0].examples:
                batch.append(requests.popleft())
            yield from self._sample_batch(batch, settings)

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        start, texts = self._encode(prompt), [self._encode(prompt + continuation) for continuation in continuations]
        check_length(max(map(len, texts), default=0), self._context)
        batches = (texts[first : first + BATCH] for first in range(0, len(texts), BATCH))
        return [score for batch in batches for score in self._score_batch(start, batch)]

    def _score_batch(self, prompt: list[int], texts: list[list[int]]) -> Iterator[float]:
        """Rows are padded on the right, where no token of theirs can see it."""
        firsts = [max(1, common_length(prompt, tokens)) for tokens in texts]
        shared, longest = min(firsts) - 1, max(map(len, texts))
        rows = [tokens[shared:] + [0] * (longest - len(tokens)) for tokens in texts]
        logits, _ = self._run(rows, self._shared_cache(prompt[:shared], len(rows)))
        for row, tokens, first in zip(logits, texts, firsts, strict=True):
            chances = log_probabilities(_array(row[first - 1 - shared : len(tokens) - 1 - shared]))
            yield float(chances[np.arange(len(chances)), tokens[first:]].sum())

    def _sample_batch(self, requests: list[Request], settings: Settings) -> Iterator[Completion]:
        """Read what the prompts share once, then a token of each at a time, so that no row is ever padded."""
        prompts = [self._encode(request.text) for request in requests]
        shared = min(common_length(prompts[0], prompt[:-1]) for prompt in prompts)
        batch = []
        for request, prompt in zip(requests, prompts, strict=True):
            check_length(len(prompt) + request.max_tokens, self._context)
            batch.append(Writing(request, settings, prompt[shared:], self._decode, self._end_tokens))
        cache = self._shared_cache(prompts[0][:shared], len(batch))
        while batch:
            logits, cache = self._run([[writing.next_token()] for writing in batch], cache)
            completions = [writing.advance(row) for writing, row in zip(batch, _array(logits[:, -1]), strict=True)]
            yield from filter(None, completions)
            rows = [row for row, completion in enumerate(completions) if not completion]
            if 0 < len(rows) < len(batch):
                cache.reorder_cache(torch.tensor(rows))
            batch = [batch[row] for row in rows]

    def _shared_cache(self, tokens: list[int], rows: int) -> Any:
        """The cache of a batch whose rows all begin with these tokens, which are read once."""
        if not tokens:
            return None
        _, cache = self._run([tokens], None)
        cache.reorder_cache(torch.tensor([0] * rows))
        return cache

    def _run(self, tokens: list[list[int]], cache: Any) -> tuple[torch.Tensor, Any]:
        """The logits, and the cache with these tokens added."""
        try:
            with torch.no_grad():
                inputs = torch.tensor(tokens, device=self._device)
                return self._model(inputs, use_cache=True, **{self._cache_name: cache})[:2]
        except torch.cuda.OutOfMemoryError as error:
            raise ModelError("the GPU is out of memory; free some, or choose a smaller model") from error

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer(text).input_ids or self._end_tokens[:1]

    def _decode(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens, skip_special_tokens=True))


def _best_device() -> tuple[str, torch.dtype]:
    if torch.cuda.is_available():
        return "cuda", torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float16
    return ("mps", torch.float16) if torch.backends.mps.is_available() else ("cpu", torch.float32)


def _array(logits: torch.Tensor) -> np.ndarray:
    return logits.float().cpu().numpy()
