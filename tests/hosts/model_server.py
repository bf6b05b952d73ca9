"""A scripted model on loopback, for Anthropic's Messages API and OpenAI's Responses API.

It prints its port. Each request that offers tools is added to `requests.jsonl` in the given folder, and is
answered by the first step of `script.json` there, which is then removed. With no step left it says "Done.".
So it does to a request with no tools, such as one for a title, which goes to `toolless.jsonl`.
"""

import json
import sys
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

FOLDER = Path(sys.argv[1])
DONE = {"say": "Done."}
turn = threading.Lock()


def next_step(request):
    items = request.get("input", [])
    if not (request.get("tools") or any(item.get("type") == "additional_tools" for item in items)):
        with turn, (FOLDER / "toolless.jsonl").open("a") as log:
            print(json.dumps(request), file=log)
        return DONE
    with turn:
        with (FOLDER / "requests.jsonl").open("a") as log:
            print(json.dumps(request), file=log)
        step, *rest = json.loads((FOLDER / "script.json").read_text()) or [DONE]
        (FOLDER / "script.json").write_text(json.dumps(rest))
    return step


def new_id(prefix):
    return f"{prefix}_{uuid.uuid4().hex}"


def messages(request, step):
    if "run" in step:
        step = {"call": "Bash", "arguments": {"command": step["run"]}}
    if "call" in step:
        block = {"type": "tool_use", "id": new_id("toolu"), "name": step["call"], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(step["arguments"])}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": step["say"]}
    usage = {"input_tokens": 10, "output_tokens": 10}
    message = {"id": new_id("msg"), "role": "assistant", "model": request["model"], "content": []}
    return [
        ("message_start", {"message": {"type": "message", **message, "usage": usage}}),
        ("content_block_start", {"index": 0, "content_block": block}),
        ("content_block_delta", {"index": 0, "delta": delta}),
        ("content_block_stop", {"index": 0}),
        (
            "message_delta",
            {"delta": {"stop_reason": "tool_use" if "call" in step else "end_turn"}, "usage": usage},
        ),
        ("message_stop", {}),
    ]


def responses(request, step):
    if "run" in step:
        step = {"call": "exec_command", "arguments": {"cmd": step["run"], "login": False}}
    if "call" in step:
        script = f"text(await tools.{step['call']}({json.dumps(step['arguments'])}))"
        item = {"type": "custom_tool_call", "call_id": new_id("call"), "name": "exec", "input": script}
    else:
        content = [{"type": "output_text", "text": step["say"]}]
        item = {"type": "message", "id": new_id("msg"), "role": "assistant", "content": content}
    response = {"id": new_id("resp"), "usage": {"input_tokens": 10, "output_tokens": 10, "total_tokens": 20}}
    return [
        ("response.created", {"response": response}),
        ("response.output_item.done", {"item": item}),
        ("response.completed", {"response": response}),
    ]


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        api = {"/v1/messages": messages, "/v1/responses": responses}.get(self.path.partition("?")[0])
        if api is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for kind, event in api(request, next_step(request)):
            self.wfile.write(f"event: {kind}\ndata: {json.dumps({'type': kind, **event})}\n\n".encode())
        return None

    def log_message(self, *arguments):
        pass


with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server:
    print(server.server_port, flush=True)
    server.serve_forever()
