"""What one server understands of OpenAI's API, and the request that suits it."""

import re
from dataclasses import dataclass, replace
from typing import Any

from eschema.models.connection import Refusal
from eschema.models.language import Request, Settings

PENALTY_FIELDS = ("repeat_penalty", "repetition_penalty")
OPTIONAL_FIELDS = ("temperature", "top_p", "seed", "stop", "top_k", "min_p", *PENALTY_FIELDS)
MOST_STOPS = 4
PREAMBLE_TOKENS = 64
THINKING_TOKENS = 4096
TURN = re.compile(r"<\|im_start\|>(system|user|assistant)\n(.*?)<\|im_end\|>", re.DOTALL)
CHAT_INSTRUCTION = (
    "The user's text breaks off in its last entry. Finish that entry in the style and at the length of the others, "
    "on one line. Answer with nothing else."
)


@dataclass(frozen=True)
class Dialect:
    chat: bool = False
    penalty_fields: tuple[str, ...] = PENALTY_FIELDS  # an unknown server is sent both spellings
    length_field: str = "max_tokens"
    own_filters: bool = False  # it has top-k and min-p filters that are on unless switched off
    thinks: bool = False  # its model reasons before it answers, which counts against the length limit
    refused: tuple[str, ...] = ()

    def body(self, request: Request, settings: Settings) -> dict[str, Any]:
        """Servers' defaults differ, so everything is stated. `n` is never used: many ignore it."""
        body: dict[str, Any] = {
            self.length_field: request.max_tokens + self.chat * PREAMBLE_TOKENS + self.thinks * THINKING_TOKENS,
            "temperature": settings.temperature,
            "top_p": settings.top_p,
            "seed": request.seed,
        }
        if self.chat:  # sent no stop strings, which would end it at its reasoning or preamble
            body["messages"] = _messages(request)
        else:
            body |= {"prompt": request.text} | ({"stop": list(request.stop[:MOST_STOPS])} if request.stop else {})
        if settings.repetition_penalty != 1:
            body |= dict.fromkeys(self.penalty_fields, settings.repetition_penalty)
        if self.own_filters:
            body |= {"top_k": 0, "min_p": 0}
        return {name: value for name, value in body.items() if name not in self.refused}

    def after(self, refusal: Refusal, body: dict[str, Any], may_chat: bool) -> "Dialect | None":
        """The dialect to try after a refusal of this body, or None when the wording was not at fault."""
        no_endpoint = refusal.status in (404, 405, 501) or (refusal.status == 400 and "chat" in refusal.reason)
        if no_endpoint and may_chat and not self.chat:
            return replace(self, chat=True)
        if refusal.status not in (400, 422):
            return None
        named = set(re.findall(r"\w+", refusal.reason))
        if "max_completion_tokens" in named and "max_tokens" in body and self.chat:
            return replace(self, length_field="max_completion_tokens")
        suspects = [name for name in OPTIONAL_FIELDS if name in body and name in named]
        suspects = suspects or [name for name in PENALTY_FIELDS if name in body]
        return replace(self, refused=(*self.refused, *suspects)) if suspects else None

    def caveats(self, settings: Settings) -> list[str]:
        """The settings that will not, or may not, take effect."""
        notes = [f"refuses `{name}`, so its own default applies" for name in self.refused if name not in PENALTY_FIELDS]
        if settings.repetition_penalty != 1:
            sent = [name for name in self.penalty_fields if name not in self.refused]
            if not sent:
                notes.append("does not support a repetition penalty, so none is applied")
            elif len(sent) > 1:
                notes.append(f"is of an unknown kind, and may ignore the repetition penalty ({' and '.join(sent)})")
        return notes


def _messages(request: Request) -> list[dict[str, str]]:
    """A prompt written in ChatML becomes its turns, which the server marks in its own model's way."""
    text = request.examples + request.prompt
    turns = TURN.findall(text) or [("system", CHAT_INSTRUCTION), ("user", text)]
    messages = [{"role": role, "content": content} for role, content in turns]
    if opening := request.opening.strip():
        messages[0]["content"] += f' Begin with "{opening}".'
    return messages


# By the `owned_by` of a server's list of models. Ollama wraps even a completion's prompt in the chat template.
OPENAI = Dialect(penalty_fields=())
DIALECTS = {
    "llamacpp": Dialect(penalty_fields=("repeat_penalty",), own_filters=True),
    "vllm": Dialect(penalty_fields=("repetition_penalty",)),
    "library": Dialect(chat=True, penalty_fields=()),
    "openai": OPENAI,
    "system": OPENAI,
}
