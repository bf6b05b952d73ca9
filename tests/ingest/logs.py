"""Transcripts as the hosts write them, built line by line."""

import json
import uuid
from datetime import UTC, datetime, timedelta

START = datetime(2026, 3, 1, 9, tzinfo=UTC)
ERROR = "make: *** No rule to make target 'check'.  Stop."


class Log:
    def __init__(self, session):
        self.session = session
        self.lines = []

    @property
    def now(self):
        return (START + timedelta(seconds=len(self.lines))).isoformat()

    @property
    def bytes(self):
        return b"".join(json.dumps(line).encode() + b"\n" for line in self.lines)

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.bytes)
        return path


class Claude(Log):
    def __init__(self, session="s1", **common):
        super().__init__(session)
        self.common = {"sessionId": session, "cwd": "/nowhere/shop", **common}

    def line(self, type, content, **more):
        id = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{self.common} {len(self.lines)}"))
        message = {"id": f"msg{len(self.lines)}", "role": type, "content": content}
        self.lines.append(
            {"type": type, "uuid": id, "timestamp": self.now, "message": message, **self.common, **more}
        )
        return self

    def prompt(self, text="fix the build", **more):
        return self.line("user", text, **more)

    def use(self, tool="Bash", id="toolu_1", **arguments):
        return self.line("assistant", [{"type": "tool_use", "id": id, "name": tool, "input": arguments}])

    def result(self, content, error=False, id="toolu_1", **more):
        block = {"type": "tool_result", "tool_use_id": id, "content": content, "is_error": error}
        return self.line("user", [block], **more)

    def run(self, command, output="done", error=False):
        return self.use(command=command).result(output, error)

    def repair(self):
        return self.prompt().run("make check", f"Exit code 2\n{ERROR}", error=True).run("make test")


class Codex(Log):
    def __init__(self, session="c1", **meta):
        super().__init__(session)
        self.line("session_meta", **{"id": session, "cwd": "/nowhere/shop", **meta})

    def line(self, kind, **payload):
        self.lines.append({"timestamp": self.now, "type": kind, "payload": payload})
        return self

    def prompt(self, text="fix the build"):
        return self.line("event_msg", type="user_message", message=text)

    def call(self, name, id="call_1", **arguments):
        return self.line(
            "response_item", type="function_call", name=name, call_id=id, arguments=json.dumps(arguments)
        )

    def custom(self, name, input, id="call_1"):
        return self.line("response_item", type="custom_tool_call", name=name, call_id=id, input=input)

    def output(self, output, id="call_1"):
        return self.line("response_item", type="function_call_output", call_id=id, output=output)

    def exited(self, code, output, id="call_1"):
        return self.output(
            f"Chunk ID: a1\nWall time: 0.1 seconds\nProcess exited with code {code}\nOutput:\n{output}", id
        )

    def item(self, type, **item):
        return self.line("event_msg", type="item_completed", item={"type": type, **item})

    def executed(self, command, code, output, id="call_1"):
        argv = ["/bin/bash", "-lc", command]
        return self.item("CommandExecution", id=id, command=argv, exit_code=code, aggregated_output=output)

    def run(self, command, code=0, output="done"):
        return self.call("exec_command", cmd=command).exited(code, output)

    def repair(self):
        return self.prompt().run("make check", 2, ERROR).run("make test")


def chat(*outputs, closing="Done."):
    messages = [{"role": "system", "content": "Help."}, {"role": "user", "content": "Hi! Change my booking."}]
    for output in outputs:
        call = {
            "id": "call_1",
            "type": "function",
            "function": {"name": "rebook", "arguments": '{"seat": "4A"}'},
        }
        messages += [
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "call_1", "content": output},
        ]
    return [*messages, {"role": "assistant", "content": closing}]


def atif(session="t1", **more):
    def turn(command, content, **answer):
        call = {"tool_call_id": "c1", "function_name": "bash", "arguments": {"command": command}}
        results = [{"source_call_id": "c1", "content": content, **answer}]
        return {"source": "agent", "message": "", "tool_calls": [call], "observation": {"results": results}}

    steps = [
        {
            "source": "user",
            "message": [{"type": "text", "text": "fix the build"}],
            "timestamp": START.isoformat(),
        },
        turn("make check", f"{ERROR}\n[error] tool reported failure", extra={"tool_result_is_error": True}),
        turn("make test", "done"),
    ]
    return {
        "schema_version": "ATIF-v1.7",
        "session_id": session,
        "agent": {"name": "builder", "version": "1"},
        "steps": [{"step_id": number, **step} for number, step in enumerate(steps, 1)],
        **more,
    }


def save(path, *values, indent=None):
    path.write_text("".join(json.dumps(value, indent=indent) + "\n" for value in values))
    return path


def calls(episode):
    return [(step.tool, step.result) for step in episode.steps if step.kind == "call"]
