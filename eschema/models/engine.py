"""The embedded engine: a converted Llama model, sampled in a batch that sequences join and leave at any step."""

import hashlib
import math
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from eschema.files import cache_folder, cached_folder, reading_cache
from eschema.models.language import Completion, Request, Settings
from eschema.models.network import Network, Prefix
from eschema.models.pages import Pages
from eschema.models.scoring import TreeScorer
from eschema.models.shape import PAGE
from eschema.models.writing import Writing, check_length, common_length

BATCH = 48  # beyond this, arithmetic is the limit, and a larger batch only takes more memory
BATCH_PAGES = 480  # what the sequences of a batch may come to fill, unless one alone needs more


class Engine:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with reading_cache(folder):
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._network = Network(folder)
        self._scorer = TreeScorer(self._network)

    def sample(self, requests: deque[Request], settings: Settings) -> Generator[Completion, None, None]:
        while requests:
            yield from self._sample_batch(requests, settings)

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        texts = [self._encode(prompt + continuation) for continuation in continuations]
        check_length(max(map(len, texts), default=0), self._network.shape.context)
        return self._scorer.score(self._encode(prompt), texts)

    def _sample_batch(self, requests: deque[Request], settings: Settings) -> Generator[Completion, None, None]:
        """Run requests for as long as the next one has the same examples, and fits."""
        examples = self._examples_of(requests[0])
        capacity = max(BATCH_PAGES, self._most_pages(requests[0], len(examples)))
        prefix, pages = self._read_examples(examples), Pages(self._network.shape, capacity)
        read_prompt = lru_cache(maxsize=3)(lambda tokens: self._network.read(tokens, prefix))
        batch: dict[Writing, int] = {}  # each with the pages that it may come to fill
        while True:
            while requests and len(batch) < BATCH and self._examples_of(requests[0]) == examples:
                most_pages = self._most_pages(requests[0], len(examples))
                if most_pages + sum(batch.values()) > capacity:
                    break
                request = requests.popleft()
                tokens = self._encode(request.text)
                known = max(len(examples), common_length(tokens[:-1], self._encode(request.examples + request.prompt)))
                ends = self._network.shape.end_tokens
                writing = Writing(request, settings, tokens[known:], self._tokenizer.decode, ends)
                batch[writing] = most_pages
                pages.append(writing, read_prompt(tuple(tokens[len(examples) : known])))
            if not batch:
                return
            yield from self._step(batch, prefix, pages)

    def _step(self, batch: dict[Writing, int], prefix: Prefix, pages: Pages) -> Iterator[Completion]:
        """Read one token of each sequence and draw its next. Those that finish leave the batch."""
        rows = list(batch)
        logits, states = self._network.step([writing.next_token() for writing in rows], prefix, pages, rows)
        for row, writing in enumerate(rows):
            if completion := writing.advance(logits[row]):
                del batch[writing]
                pages.release(writing)
                yield completion
            else:
                pages.append(writing, states[row])

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text).ids or self._network.shape.end_tokens[:1]

    def _examples_of(self, request: Request) -> list[int]:
        """The tokens of the examples, but for the last few, which what follows may split another way."""
        examples = self._encode(request.examples)[:-2]
        return examples[: common_length(examples, self._encode(request.text)[:-1])]

    def _most_pages(self, request: Request, example_tokens: int) -> int:
        longest = len(self._encode(request.text)) + request.max_tokens
        check_length(longest, self._network.shape.context)
        return math.ceil((longest - example_tokens) / PAGE)

    def _read_examples(self, tokens: list[int]) -> Prefix:
        """The examples' keys and values, which are computed once and kept beside the model."""
        network = self._network
        if not tokens:
            return network.no_prefix

        def save(folder: Path) -> None:
            prefix = network.read_prefix(tokens)
            np.save(folder / "keys.npy", prefix.keys)
            np.save(folder / "values.npy", prefix.values)

        digest = hashlib.sha256(repr(tokens).encode()).hexdigest()[:16]
        folder = cached_folder(f"{self._folder.relative_to(cache_folder())}/examples-{digest}", save)
        with reading_cache(folder):
            return Prefix(np.load(folder / "keys.npy", mmap_mode="r"), np.load(folder / "values.npy", mmap_mode="r"))
