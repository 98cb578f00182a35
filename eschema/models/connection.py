"""The way to an OpenAI-compatible server: its address, its key, and its failures put in words."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import openai

from eschema.errors import ModelError, UsageError

OPENAI_ORIGIN = "https://api.openai.com"
CONNECT_SECONDS = 10
ENDPOINTS = ("auto", "completions", "chat")


@dataclass(frozen=True)
class ServerOptions:
    concurrency: int = 8
    timeout: float = 120  # seconds for one answer
    retries: int = 3
    endpoint: str = "auto"
    fields: Mapping[str, Any] = field(default_factory=dict)  # added to every request

    def __post_init__(self) -> None:
        if not (1 <= self.concurrency <= 1000 and 0 < self.timeout <= 86_400 and self.retries >= 0):
            raise UsageError("a server needs a concurrency of 1 to 1000, a time-out above 0 and 0 or more retries")
        if self.endpoint not in ENDPOINTS:
            raise UsageError(f"a server's endpoint is one of {', '.join(ENDPOINTS)}, not '{self.endpoint}'")

    @classmethod
    def from_environment(cls) -> "ServerOptions":
        """`ESCHEMA_SERVER_TIMEOUT` sets `timeout`, and so on."""
        readers: dict[str, Any] = {
            "concurrency": int,
            "timeout": float,
            "retries": int,
            "endpoint": str.lower,
            "fields": lambda text: {**json.loads(text)},
        }
        values = {}
        for name, read in readers.items():
            variable = f"ESCHEMA_SERVER_{name.upper()}"
            if text := os.environ.get(variable):
                try:
                    values[name] = read(text)
                except (ValueError, TypeError):
                    wanted = "a JSON object" if name == "fields" else "a number"
                    raise UsageError(f"{variable} must be {wanted}") from None
        return cls(**values)


class Refusal(ModelError):
    """The server answered with an error status."""

    def __init__(self, message: str, status: int = 0, reason: str = "") -> None:
        super().__init__(message)
        self.status, self.reason = status, reason


class Connection:
    """Requests go through the official client, which retries 408, 409, 429 and 5xx, and heeds `Retry-After`."""

    def __init__(self, url: str, options: ServerOptions) -> None:
        self.url, self._options = api_url(url), options
        self._key = api_key(self.url)
        sent = self._key or "none"  # given no key, the client would send OpenAI's to any host
        headers: dict[str, Any] = {"Authorization": f"Bearer {sent}"}
        if not _is_openai_key_for(self.url):
            headers |= {"OpenAI-Organization": openai.Omit(), "OpenAI-Project": openai.Omit()}
        self._client = openai.OpenAI(
            base_url=self.url,
            api_key=sent,
            default_headers=headers,
            timeout=openai.Timeout(options.timeout, connect=min(options.timeout, CONNECT_SECONDS)),
            max_retries=options.retries,
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def models(self) -> list[dict[str, Any]]:
        """What the server says it serves; nothing if it keeps no such list."""
        try:
            listed = self._ask("models").get("data")
        except Refusal as refusal:
            if refusal.status in (401, 503):  # a wrong key, or a model that is still loading
                raise
            return []
        return [model for model in listed if isinstance(model, dict)] if isinstance(listed, list) else []

    def complete(self, body: Mapping[str, Any]) -> dict[str, Any]:
        """The answer to a completions or chat request. It holds at least one choice."""
        answer = self._ask("chat/completions" if "messages" in body else "completions", body)
        match answer:
            case {"choices": [dict(), *_]}:
                return answer
        raise ModelError(f"the server at {self.url} answered with no choices: {self._quoted(json.dumps(answer))}")

    def _ask(self, path: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        # No error is chained: the client's own hold the request, and so the key.
        try:
            if body is None:
                text = self._client.get(path, cast_to=str)
            else:
                text = self._client.post(path, cast_to=str, body=body)
        except openai.APITimeoutError:
            raise ModelError(
                f"the server at {self.url} did not answer within {self._options.timeout:g} s; "
                "raise ESCHEMA_SERVER_TIMEOUT or lower ESCHEMA_SERVER_CONCURRENCY"
            ) from None
        except openai.APIConnectionError as error:
            cause = self._quoted(str(error.__cause__ or error))
            raise ModelError(f"cannot reach the server at {self.url} ({cause}); is it running?") from None
        except openai.APIStatusError as error:
            raise self._refusal(error) from None
        try:
            return {**json.loads(text)}
        except (ValueError, TypeError):
            raise Refusal(f"{self.url} is not an OpenAI-compatible API: it said {self._quoted(text)}") from None

    def _refusal(self, error: openai.APIStatusError) -> Refusal:
        status = error.status_code
        if status == 401:  # such an answer may quote part of the key
            remedy = "refused the key" if self._key else "wants a key"
            return Refusal(f"the server at {self.url} {remedy}; put the right one in ESCHEMA_API_KEY", status)
        details = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        reason = self._quoted(str(details or error.response.reason_phrase))
        return Refusal(f"the server at {self.url} answered {status}: {reason}", status, reason)

    def _quoted(self, text: str) -> str:
        return " ".join((text.replace(self._key, "[key]") if self._key else text).split())[:300]


def api_url(url: str) -> str:
    """The API's root. An address without a path gets the usual `/v1`."""
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise UsageError("a server's address looks like http://localhost:8080/v1")
    if parts.username or parts.password or parts.query:
        raise UsageError("a server's address may hold no password or query; put the key in ESCHEMA_API_KEY")
    path = re.sub(r"(/chat)?/completions$", "", parts.path.rstrip("/"))
    return f"{parts.scheme}://{parts.netloc.lower()}{path or '/v1'}"


def api_key(url: str) -> str:
    """`ESCHEMA_API_KEY`; or else `OPENAI_API_KEY`, but only for the host that it belongs to."""
    key = os.environ.get("ESCHEMA_API_KEY") or (os.environ.get("OPENAI_API_KEY", "") if _is_openai_key_for(url) else "")
    if not re.fullmatch(r"[!-~]*", key.strip()):
        raise UsageError("the API key holds a space or a character that is not ASCII; copy it again")
    return key.strip()


def _is_openai_key_for(url: str) -> bool:
    return urlsplit(url)[:2] == urlsplit(os.environ.get("OPENAI_BASE_URL") or OPENAI_ORIGIN)[:2]
