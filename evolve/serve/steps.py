"""What a caller hands to a live episode, made safe to spool: plain JSON, redacted and clipped."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping

from evolve.text.pipes import hidden_failure
from evolve.text.redaction import INPUT, NAME, OUTPUT, TEXT, clip, clip_arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def prompt_step(text: str) -> dict[str, Any]:
    return {"kind": "prompt", "text": clip(text, TEXT)}


def call_step(tool: str, arguments: object, outcome: object, result: str) -> dict[str, Any]:
    cleaned = clip_arguments(as_arguments(arguments), INPUT)
    # A pipe may hide an error, and then the output is needed to tell which.
    limit = OUTPUT if result == "succeeded" and not is_piped(cleaned) else TEXT
    text = clip(as_text(outcome), limit)
    return {"kind": "call", "tool": clip(str(tool), NAME), "input": cleaned, "text": text, "result": result}


def feedback_steps(passed: bool, findings: Iterable[object] | str | None) -> list[dict[str, Any]]:
    listed = [findings] if isinstance(findings, str | Mapping) else findings or ()
    steps = [step for step in map(finding_step, listed) if step["text"]]
    return steps or [{"kind": "feedback", "tool": "review"}] * bool(passed)


def finding_step(finding: object) -> dict[str, Any]:
    fields = finding if isinstance(finding, Mapping) else {"message": finding}
    labels = {key: clip(as_text(fields.get(key)), NAME) for key in ("kind", "severity")}
    text = clip(as_text(fields.get("message", finding)).strip(), TEXT)
    return {"kind": "feedback", "tool": "review", "input": labels, "text": text, "result": "failed"}


def failure_key(step: Mapping[str, Any], root: str) -> str | None:
    """The key of the call's signature, if it failed or hid a failure behind a pipe."""
    tool, arguments, text = step["tool"], step["input"], step["text"]
    if step["result"] == "succeeded" and not (
        is_piped(arguments) and hidden_failure(arguments["command"], text)
    ):
        return None
    from evolve.text.signatures import signature  # It costs a hook more than all the rest.

    return signature(tool, arguments, text, root).key


def is_piped(arguments: Mapping[str, Any]) -> bool:
    command = arguments.get("command")
    return isinstance(command, str) and "|" in command


def as_arguments(arguments: object) -> Mapping[str, Any]:
    """Model APIs give a call's arguments as JSON text, and frameworks as a mapping."""
    if isinstance(arguments, str):
        try:
            arguments = json.loads(arguments)
        except ValueError:
            return {"input": arguments}
    if isinstance(arguments, Mapping):
        return arguments
    return {} if arguments is None else {"input": arguments}


def as_text(value: object) -> str:
    if isinstance(value, BaseException):
        return f"{type(value).__name__}: {value}"
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)
