"""Writes short Claude Code transcripts from scripts, and runs `learn` on them.

A step is a shell command that succeeds, a `(command, error)` pair, or a `Call`. `@` in a script becomes a
different word in each episode, as operands do in real ones.
"""

import json
import uuid
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

ROOT = "/home/dev/shop"
WORDS = ("orders", "billing", "invoices", "coupons", "returns", "login")
START = datetime(2026, 3, 2, tzinfo=UTC)


class Call(NamedTuple):
    tool: str
    arguments: dict
    error: str | None = None
    output: str = "done"


EDIT = Call("Edit", {"file_path": f"{ROOT}/src/@.py", "old_string": "a", "new_string": "b"})


NO_PYTHON = "/bin/bash: line 1: python: command not found"
NO_MODULE = (
    "Traceback (most recent call last):\n  File \"x.py\", line 3\nModuleNotFoundError: No module named 'shop'"
)
REJECTED = (
    "To example.invalid:shop.git\n ! [rejected]        @ -> @ (fetch first)\n"
    "error: failed to push some refs\nhint: use 'git pull' before pushing again."
)
NO_DATABASE = (
    "E   OperationalError: connection to port 5432 failed: Connection refused\nFAILED tests/test_@.py"
)
ASSERTION = "E   assert 1 == 2\nFAILED tests/test_cart.py::test_total - assert 1 == 2\n1 failed in 0.21s"
NO_TAG = "package shop/e2e/@: build constraints exclude all Go files in /home/dev/shop/e2e/@"
MISSING = "<tool_use_error>File does not exist.</tool_use_error>"


def read(path, error=None):
    return Call("Read", {"file_path": f"{ROOT}/{path}"}, error)


def as_call(step):
    if isinstance(step, Call):
        return step
    command, error = (step, None) if isinstance(step, str) else step
    return Call("Bash", {"command": command}, None if error is None else f"Exit code 1\n{error}")


def write(folder, script, word="orders", cwd=ROOT):
    """Each transcript in a folder is a day later than the one before."""
    folder.mkdir(exist_ok=True)
    at = START + timedelta(days=len(list(folder.iterdir())))
    session, lines = str(uuid.uuid4()), []

    def say(role, content):
        entry = {"type": role, "uuid": str(uuid.uuid4()), "sessionId": session, "cwd": cwd}
        entry["timestamp"] = (at + timedelta(seconds=len(lines))).isoformat()
        entry["message"] = {"id": entry["uuid"], "role": role, "content": content}
        lines.append(json.dumps(entry).replace("@@", "\0").replace("@", word).replace("\0", "@"))

    say("user", "Work on @")
    for call in map(as_call, script):
        id = f"toolu_{uuid.uuid4().hex}"
        say("assistant", [{"type": "tool_use", "id": id, "name": call.tool, "input": call.arguments}])
        failed = call.error is not None
        text = call.error if failed else call.output
        say("user", [{"type": "tool_result", "tool_use_id": id, "content": text, "is_error": failed}])
    (folder / f"{session}.jsonl").write_text("\n".join(lines).replace(ROOT, cwd) + "\n")


def learn(cli, folder, *scripts):
    """One episode for each script, or three for a single one."""
    for script, word in zip(scripts * 3 if len(scripts) == 1 else scripts, WORDS, strict=False):
        write(folder, script, word)
    return cli("learn", folder, "--json").json
