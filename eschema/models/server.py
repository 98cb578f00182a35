"""A language model behind an OpenAI-compatible server: llama.cpp, vLLM, Ollama, OpenAI or another."""

import logging
import re
import threading
from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import cached_property
from queue import SimpleQueue
from typing import Any

from eschema.errors import ModelError, UsageError
from eschema.models.connection import Connection, Refusal, ServerOptions, api_url
from eschema.models.dialect import DIALECTS, Dialect
from eschema.models.language import DEFAULT_MODEL, Completion, Request, Settings, cut_at_stop

log = logging.getLogger(__name__)

# Reasoning and a line such as "Here is a story:", in which a stop string ends nothing.
LEAD_IN = re.compile(r"(?:.*</think>)?\s*(?:[^\n]*:[ *]*\n\s*)?", re.DOTALL)


class ServerModel:
    """Nothing is sent until the model is first asked for something. The key comes from the environment."""

    def __init__(self, url: str, name: str = DEFAULT_MODEL, options: ServerOptions | None = None) -> None:
        self.url, self._named = api_url(url), name
        self.options = options or ServerOptions.from_environment()
        self._adapted: Dialect | None = None
        self._caveats: set[str] = set()
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy sent to another process carries no key, and makes its own connection."""
        return ServerModel, (self.url, self._named, self.options)

    @cached_property
    def name(self) -> str:
        """The name given. If none was, the server's only model."""
        served = [str(model.get("id")) for model in self._models]
        if self._named != DEFAULT_MODEL or self._named in served or not served:
            return self._named
        if len(served) > 1:
            raise UsageError(f"choose one of the server's models with --model: {', '.join(served[:10])}")
        return served[0]

    @property
    def identity(self) -> str:
        # llama.cpp answers to any name, so the name alone would not tell one model from the next.
        served = [str(model.get("id")) for model in self._models] if len(self._models) == 1 else []
        return ascii((self.url, self.name, served, self.options.endpoint, self.options.fields))

    def sample(self, requests: deque[Request], settings: Settings) -> Generator[Completion, None, None]:
        finished: SimpleQueue[Completion | Exception] = SimpleQueue()

        def run(request: Request) -> None:
            try:
                finished.put(self._complete(request, settings))
            except Exception as error:
                finished.put(error)

        self._adapted = self._dialect  # asked of the server once, before the threads need it
        running = 0
        while requests or running:
            while requests and running < self.options.concurrency:
                # Not a pool's threads, for which Ctrl-C would have to wait until their requests timed out.
                threading.Thread(target=run, args=[requests.popleft()], daemon=True).start()
                running += 1
            result = finished.get()
            running -= 1
            if isinstance(result, Exception):
                raise result
            yield result

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        """Needs a server that echoes the prompt with its log-probabilities, as vLLM does."""
        return [self._score(prompt, continuation) for continuation in continuations]

    @cached_property
    def _connection(self) -> Connection:
        return Connection(self.url, self.options)

    @cached_property
    def _models(self) -> list[dict[str, Any]]:
        return self._connection.models()

    @property
    def _dialect(self) -> Dialect:
        if self._adapted:
            return self._adapted
        owners = (str(model.get("owned_by")) for model in self._models)
        dialect = next((DIALECTS[owner] for owner in owners if owner in DIALECTS), Dialect())
        return dialect if self.options.endpoint == "auto" else replace(dialect, chat=self.options.endpoint == "chat")

    def _complete(self, request: Request, settings: Settings) -> Completion:
        """Ask in the server's dialect, changing it as refusals suggest. A change is kept only once it has worked."""
        dialect = first = self._dialect
        while True:
            body = dialect.body(request, settings)
            try:
                answer = self._connection.complete({"model": self.name, **body, **self.options.fields})
            except Refusal as refusal:
                if not (changed := dialect.after(refusal, body, may_chat=self.options.endpoint == "auto")):
                    raise
                dialect = changed
                continue
            completion = _completion(request, answer, dialect.chat)
            if dialect.thinks or not (dialect.chat and _ran_out_thinking(completion)):
                break
            dialect = replace(dialect, thinks=True)
        with self._lock:
            if dialect != first:
                self._adapted = dialect
            for caveat in dialect.caveats(settings):
                if caveat not in self._caveats:
                    self._caveats.add(caveat)
                    log.warning("The server at %s %s", self.url, caveat)
        return completion

    def _score(self, prompt: str, continuation: str) -> float:
        text = prompt + continuation
        body = {"model": self.name, "prompt": text, "echo": True, "logprobs": 1, "max_tokens": 1, "temperature": 0}
        cannot = f"the server at {self.url} cannot score texts; use vLLM or a local model"
        try:
            choice = self._connection.complete(body)["choices"][0]
        except Refusal as refusal:
            raise ModelError(f"{cannot} ({refusal.reason})") if refusal.status in (400, 404) else refusal from None
        match choice:
            case {"text": str(echo), "logprobs": {"tokens": list(tokens), "token_logprobs": list(scores)}}:
                if echo.startswith(text) and (own := _scores_from(len(prompt), text, echo, tokens, scores)):
                    return sum(own)
        raise ModelError(f"{cannot} (it returns no log-probabilities for the prompt)")


def _ran_out_thinking(completion: Completion) -> bool:
    return completion.cut_off and (not completion.text.strip() or "<think>" in completion.text)


def _scores_from(start: int, text: str, echo: str, tokens: list[str], scores: list[float | None]) -> list[float]:
    """The scores of the tokens that cover `text[start:]`; none if one is missing.

    Places are counted back from the end, since a server may put a start token first.
    """
    own, end = [], len(echo)
    for token, score in zip(reversed(tokens), reversed(scores), strict=False):
        if end - len(token) < len(text):
            if score is None:
                return []
            own.append(score)
        if (end := end - len(token)) <= start:
            return own
    return []


def _completion(request: Request, answer: dict[str, Any], chat: bool) -> Completion:
    choice = answer["choices"][0]
    match choice:
        case {"finish_reason": "content_filter"}:
            text = ""
        case {"text": str(text)} | {"message": {"content": str(text)}}:
            pass
        case _:
            text = ""
    start = lead_in.end() if (lead_in := LEAD_IN.match(text)) else 0
    # A server may ignore stop strings. Reasoning that never closed is left whole, for the caller to reject.
    stopped = None if "<think>" in text[start:] else cut_at_stop(text[start:], request.stop)
    if stopped is not None:
        text = text[:start] + stopped
    if chat and request.opening.strip():  # a chat model repeats the opening, or else leaves out the space after it
        text = re.sub(rf"\A\s*{re.escape(request.opening.strip())}\b", "", text)
        text = f" {text}" if text[:1].islower() else text
    tokens = (answer.get("usage") or {}).get("completion_tokens") or 0
    return Completion(request, text, cut_off=stopped is None and choice.get("finish_reason") == "length", tokens=tokens)
