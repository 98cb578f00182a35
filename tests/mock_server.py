"""An OpenAI-compatible server on loopback, for faults that a real one will not produce on demand."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from eschema.shipped import prompts
from eschema.stories.readers import read_stories

SAMPLES = {
    word: [story.text for story in read_stories(f"samples/{name}.jsonl")]
    for word, name in {"dog": "walking-the-dog", "fishing": "going-fishing", "sandwich": "making-a-sandwich"}.items()
}


def prompt_of(body):
    return body.get("prompt") or body["messages"][-1]["content"]


def topic_of(body):
    before, _, after = prompts("stories")["prompt"].partition("{topic}")
    return prompt_of(body).removeprefix(prompts("stories")["examples"] + before).rpartition(after)[0]


def sample_story(body):
    """One of the sample stories, by the request's seed; about sandwiches unless the topic says otherwise."""
    stories = next((stories for word, stories in SAMPLES.items() if word in topic_of(body)), SAMPLES["sandwich"])
    return stories[body["seed"] % len(stories)]


def error(status, message):
    return status, {"error": {"message": message}}


class MockServer(ThreadingHTTPServer):
    """`answer(body)` gives a text, a choice's fields, or a (status, JSON) pair."""

    request_queue_size = 64

    def __init__(self, answer=sample_story, owner="someone", models=("mock",)):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer, self.owner, self.models = answer, owner, models
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.bodies, self.headers = [], []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(200, {"data": [{"id": name, "owned_by": self.server.owner} for name in self.server.models]})

    def do_POST(self):
        with suppress(ValueError):  # a client that was killed leaves half a request
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.bodies.append(body)
            answer = self.server.answer(body)
            if isinstance(answer, str):
                answer = {"message": {"content": answer}} if "chat" in self.path else {"text": answer}
            if isinstance(answer, dict):
                answer = 200, {"choices": [{"finish_reason": "stop", **answer}]}
            self.reply(*answer)

    def reply(self, status, content, headers=()):
        self.server.headers.append(self.headers)
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Retry-After-Ms": "1", **dict(headers)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass
