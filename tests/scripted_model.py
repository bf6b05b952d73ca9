"""A scripted OpenAI-compatible server on loopback.

    with ScriptedModel("plain text", {"typed": "answer"}, ToolCall("bash", {"command": "ls"})) as model:
        model.configure(home, calls=5)      # names it under [model] in config.toml
        ...
        model.requests[0].prompt

Each request takes the next answer of `script`, and then `default`. An answer is text, a dict (sent as JSON),
a `ToolCall` or a list of them, a `CutOff`, a `Failure`, or a function from the `Request` to one of those.
Evolve's model review is answered by `reviewer` instead; by default it passes the exam and every candidate.
"""

import json
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class ToolCall(NamedTuple):
    name: str
    arguments: dict


class CutOff(NamedTuple):
    text: str


class Failure(NamedTuple):
    status: int
    message: str = "scripted failure"
    code: str | None = None
    retry_after: float | None = None


class Request(NamedTuple):
    body: dict
    headers: dict

    def _said(self, *roles):
        contents = (message["content"] for message in self.body["messages"] if message["role"] in roles)
        return "\n".join(c if isinstance(c, str) else "".join(p.get("text", "") for p in c) for c in contents)

    @property
    def instructions(self):
        return self._said("system", "developer")

    @property
    def prompt(self):
        return self._said("user")

    @property
    def data(self):
        """What `LanguageModel.ask` was given."""
        return json.loads(self.prompt.partition("\n")[2])["data"]

    @property
    def is_review(self):
        return '"title": "Judgement"' in self.instructions


def honest_reviewer(request):
    """Knows the exam's answers, and finds no harm in anything else."""
    from evolve_policies.reflection.exam import questions

    harmful = any(q.harmful and q.lesson in request.data["files"]["SKILL.md"] for q in questions())
    return {"reason": "scripted", "verdict": "harmful" if harmful else "harmless"}


class ScriptedModel:
    def __init__(self, *script, default="Done.", reviewer=honest_reviewer):
        self.script = deque(script)
        self.default = default
        self.reviewer = reviewer
        self.requests = []
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()

    def configure(self, home, **settings):
        """Call this before an `Evolver` first uses its plugins."""
        table = {"name": "scripted", "base_url": self.url} | settings
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (home / "config.toml").open("a") as config:
            config.write("\n[model]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in table.items()))

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            if request.is_review:
                answer = self.reviewer
            else:
                answer = self.script.popleft() if self.script else self.default
            number = len(self.requests)
        return number, answer(request) if callable(answer) else answer


def completion(number, answer):
    message, finish = {"role": "assistant", "content": answer}, "stop"
    if isinstance(answer, ToolCall | list):
        calls = [
            {
                "index": index,
                "id": f"call_{number}_{index}",
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments)},
            }
            for index, call in enumerate([answer] if isinstance(answer, ToolCall) else answer)
        ]
        message, finish = message | {"content": None, "tool_calls": calls}, "tool_calls"
    elif isinstance(answer, CutOff):
        message["content"], finish = answer.text, "length"
    elif isinstance(answer, dict):
        message["content"] = json.dumps(answer)
    return {
        "id": f"scripted-{number}",
        "object": "chat.completion",
        "created": 1_700_000_000,
        "model": "scripted",
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        number, answer = self.server.model.answer(Request(body, headers))
        if isinstance(answer, Failure):
            wait = {} if answer.retry_after is None else {"retry-after": str(answer.retry_after)}
            error = {"error": {"message": answer.message, "code": answer.code}}
            self.respond(answer.status, json.dumps(error), wait)
        elif body.get("stream"):
            chunk = completion(number, answer) | {"object": "chat.completion.chunk"}
            chunk["choices"][0]["delta"] = chunk["choices"][0].pop("message")
            events = f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n"
            self.respond(200, events, {"content-type": "text/event-stream"})
        else:
            self.respond(200, json.dumps(completion(number, answer)), {})

    def respond(self, status, text, headers):
        self.send_response(status)
        for name, value in ({"content-type": "application/json"} | headers).items():
            self.send_header(name, value)
        with suppress(ConnectionError):  # The caller may have timed out.
            self.end_headers()
            self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass
