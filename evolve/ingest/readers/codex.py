"""Codex rollouts, old and current.

A call can be told twice: as the model saw it (`response_item`), and as it ran (`item_completed`). Only the
second has a status, or says what a script did in code mode. Old rollouts have only the first.
"""

import re
import shlex
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from msgspec import Struct

from evolve.ingest.readers.fields import arguments_of, text_of, time_of
from evolve.model.episodes import Result
from evolve.model.transcripts import Call, Conversation, Prompt, Source, fingerprint

_LINE_TYPES = ("session_meta", "response_item", "event_msg", "turn_context")
_BOOKKEEPING = ("compacted", "world_state", "token_usage_record", "inter_agent_communication_metadata")
_INJECTED = ("<", "# AGENTS.md")
_SHELLS = ("exec_command", "shell", "shell_command", "local_shell", "container.exec")
_HEADER = re.compile(
    r"(?:(?:Chunk ID|Wall time|Original token count|Total output lines)\b.*\n"
    r"|(?:Process exited with code|Exit code:) (?P<code>-?\d{1,10})\n"
    r"|Process running with session ID (?P<process>\d+)\n|Script (?P<script>\w+).*\n)+Output:\n*"
)
_DENIED = re.compile(
    r"(?i)[^\n]{0,200}(?:rejected by (?:the )?user|blocked by \w+ hook|rejected: "
    r"|user (?:cancelled|rejected)|requires approval|approval policy is)"
)
_REFUSED = re.compile(
    r"(?:\w+ (?:verification )?failed|failed to |unsupported (?:custom tool )?call|execution error)"
)
# These answer "no" with status 1. Claude Code counts that as a success, and so does this reader.
_ASKS = re.compile(
    r"(?:^|[|;&]\s*)(?:rg|[ef]?grep|git grep|diff|cmp|test|\[|pgrep|which|command -v)\s[^|;&]*$"
)
_QUOTED = re.compile(r"""'[^']*+'|"(?:\\.|[^"\\])*+\"""")
_INTERRUPTED = (130, 143, -1)


class Payload(Struct, gc=False):
    type: str | None = None
    id: Any = None
    session_id: Any = None
    forked_from_id: str | None = None
    parent_thread_id: str | None = None
    source: Any = None
    cwd: str | None = None
    git: dict[str, Any] | None = None
    role: str | None = None
    message: Any = None
    content: Any = None
    name: str | None = None
    namespace: str | None = None
    call_id: str | None = None
    arguments: Any = None
    input: Any = None
    action: Any = None
    output: Any = None
    result: Any = None
    item: dict[str, Any] | None = None


class Line(Payload):
    """The oldest rollouts have bare payloads for lines."""

    timestamp: Any = None
    payload: Payload | None = None


class CodexReader:
    name = "codex"

    def recognises(self, source: Source) -> bool:
        return any(
            isinstance(line, dict)
            and (
                (line.get("type") in _LINE_TYPES and "payload" in line) or line.get("record_type") == "state"
            )
            for line in source.sample
        )

    def read(self, source: Source) -> Iterator[Conversation]:
        rollout = Rollout(Conversation(host=self.name), source.path.stem[-36:])
        for line in source.values(Line):
            rollout.at = time_of(line.timestamp) or rollout.at
            if line.type == "session_meta" or (line.type is None and line.id):
                meta = line.payload or line
                if rollout.conversation.entries and str(meta.id) not in rollout.sessions:
                    yield rollout.closed()  # Several rollouts were joined into one file.
                    rollout = Rollout(Conversation(host=self.name), rollout.origin)
                rollout.open(meta)
            elif line.type in _LINE_TYPES or (line.payload is None and (line.call_id or line.content)):
                rollout.add(line.payload or line)
            elif line.type not in _BOOKKEEPING:
                source.skip()
        yield rollout.closed()


class Rollout:
    """One file's conversation, as far as it has been read."""

    def __init__(self, conversation: Conversation, origin: str) -> None:
        self.conversation = conversation
        self.origin = origin
        """The session that this one descends from. A fork restamps what it copies, so ids rest on this."""
        self.sessions: set[str] = set()
        """Its own, and those whose lines it may have copied."""
        self.at: datetime | None = None
        self.thread = ""
        self.batch = ""
        self.waiting: dict[str, Call] = {}
        self.running: dict[str, tuple[Call, list[str]]] = {}
        """Commands that outlived their call, by process, with their output so far."""
        self.repeats: Counter[str] = Counter()

    def open(self, meta: Payload) -> None:
        parent = meta.parent_thread_id or _dig(meta.source, "subagent", "thread_spawn", "parent_thread_id")
        session = str(meta.session_id or parent or meta.id or self.origin)
        self.origin = meta.forked_from_id or session
        self.sessions |= {str(meta.id), session, self.origin}
        if not self.conversation.id:
            self.conversation.id, self.conversation.cwd = session, meta.cwd or ""
            self.conversation.remote = str(_dig(meta.git, "repository_url") or "")
            self.thread = str(meta.id) if meta.id and meta.id != session else ""

    def closed(self) -> Conversation:
        self.conversation.id = self.conversation.id or self.origin
        return self.conversation

    def add(self, payload: Payload) -> None:
        call_id = payload.call_id or ""
        match payload.type:
            case "user_message":
                self._prompt(text_of(payload.message))
            case "message" if payload.role == "user":
                text = text_of(payload.content)
                self._prompt("" if text.startswith(_INJECTED) else text)
            case "function_call" | "custom_tool_call" | "local_shell_call":
                self.waiting[call_id] = self._call(call_id, *_as_hooks_name_it(payload))
            case "function_call_output" | "custom_tool_call_output" if call_id in self.waiting:
                self.batch = ""
                self._answer(self.waiting[call_id], payload.output)
            case "mcp_tool_call_end" if call_id in self.waiting:
                result = _dig(payload.result, "Ok")
                _settle_mcp(self.waiting[call_id], result, _dig(payload.result, "Err"))
            case "item_completed" if payload.item:
                self._item(payload.item)

    def _id(self, *parts: object) -> str:
        id = fingerprint(self.origin, *parts)
        self.repeats[id] += 1
        return fingerprint(id, self.repeats[id])

    def _prompt(self, text: str) -> None:
        """A prompt is told twice too, the model's copy with whatever was attached to it."""
        entries = self.conversation.entries
        repeated = entries and isinstance(entries[-1], Prompt) and text.strip() in entries[-1].text
        if text and not self.thread and not repeated:
            entries.append(Prompt(id=self._id(text), text=text, at=self.at))

    def _call(self, call_id: str, tool: str, arguments: dict[str, Any]) -> Call:
        id = self._id(call_id, tool, arguments)
        self.batch = self.batch or id[:12]
        call = Call(id=id, tool=tool, arguments=arguments, at=self.at, thread=self.thread, batch=self.batch)
        self.conversation.entries.append(call)
        return call

    def _item(self, item: dict[str, Any]) -> None:
        def call(tool: str, arguments: dict[str, Any]) -> Call:
            return self.waiting.get(str(item.get("id"))) or self._call(str(item.get("id")), tool, arguments)

        match item.get("type"):
            case "UserMessage":
                self._prompt(text_of(item.get("content")))
                return
            case "CommandExecution":
                ran = call("Bash", {"command": _command_line(item.get("command"))})
                code = item.get("exit_code", int(item.get("status") == "failed"))
                _settle_command(ran, code, text_of(item.get("aggregated_output")))
            case "FileChange":
                paths = item.get("changes")
                ran = call("apply_patch", {"paths": list(paths) if isinstance(paths, dict) else []})
                ran.output = text_of(item.get("stdout")) + text_of(item.get("stderr"))
                ran.result = Result.FAILED if item.get("status") == "failed" else Result.SUCCEEDED
            case "McpToolCall":
                ran = call(
                    f"mcp__{item.get('server')}__{item.get('tool')}", arguments_of(item.get("arguments"))
                )
                _settle_mcp(ran, item.get("result"), _dig(item, "error", "message"))
            case _:
                return
        if item.get("status") == "declined":
            ran.result = Result.DENIED

    def _answer(self, call: Call, given: object) -> None:
        """Settle a call by what the model was told, unless an item has."""
        if call.output is not None:
            return
        text = text_of(given)
        header = _HEADER.match(text)
        code, process, script = header.group("code", "process", "script") if header else (None, None, None)
        text = text[header.end() :] if header else text
        if text.startswith('{"output":') and "metadata" in (wrapped := arguments_of(text)):
            code, text = _dig(wrapped, "metadata", "exit_code"), text_of(wrapped["output"])
        if call.tool == "write_stdin":
            self._follow(str(call.arguments.get("session_id")), code, text)
        elif process:
            self.running[process] = call, [text]
        elif script == "failed":
            _settle_script(call, text)
        elif code is not None:
            _settle_command(call, code, text)
        elif not script:
            call.output, call.result = text, _unflagged(text)

    def _follow(self, process: str, code: object, text: str) -> None:
        """Polling a command is no step of its own: the output and the exit belong to that command."""
        if process in self.running:
            call, outputs = self.running[process]
            outputs.append(text)
            if code is not None and call.output is None:
                _settle_command(call, code, "".join(outputs))


def _as_hooks_name_it(call: Payload) -> tuple[str, dict[str, Any]]:
    name = call.name or "local_shell"
    arguments = arguments_of(call.arguments or call.input or call.action)
    if name in _SHELLS and (command := arguments.get("cmd") or arguments.get("command")):
        return "Bash", {"command": _command_line(command)}
    if name == "apply_patch":
        return name, {"command": arguments.get("input", "")}
    if call.namespace and call.namespace.startswith("mcp__"):
        return f"{call.namespace.rstrip('_')}__{name.lstrip('_')}", arguments
    return name, arguments


def _command_line(command: object) -> str:
    match command:
        case [_, "-lc" | "-c", str(line)] | [_, *_, "-Command", str(line)]:
            return line
        case list():
            return shlex.join(map(str, command))
    return text_of(command)


def _settle_command(call: Call, code: object, output: str) -> None:
    """A failure is worded as Claude Code words it, so that it has one signature on both hosts."""
    command = str(call.arguments.get("command"))
    if code is None or str(code) in map(str, _INTERRUPTED):
        call.output, call.result = output, Result.UNFINISHED
    elif str(code) == "0" or (str(code) == "1" and _answered_no(command, output)):
        call.output, call.result = output, Result.SUCCEEDED
    else:
        call.output, call.result = f"Exit code {code}\n{output}", Result.FAILED


def _answered_no(command: str, output: str) -> bool:
    asks = _ASKS.search(_QUOTED.sub("_", command[-2000:]))
    return bool(asks) and (not output.strip() or "diff " in command)


def _settle_mcp(call: Call, result: object, error: object) -> None:
    call.output = text_of(error or _dig(result, "content"))
    failed = Result.DENIED if _DENIED.match(call.output) else Result.FAILED
    call.result = failed if error or _dig(result, "isError") else Result.SUCCEEDED


def _settle_script(call: Call, text: str) -> None:
    """A script is a step only when it fails, since what failed in it leaves no item."""
    call.output = text.rpartition("Script error:\n")[2]
    call.result = Result.DENIED if _DENIED.match(call.output) else Result.FAILED
    if call.output.startswith("apply_patch "):
        call.tool, call.arguments = "apply_patch", {"command": call.arguments.get("input", "")}


def _unflagged(text: str) -> Result | None:
    if text.startswith("aborted"):
        return Result.UNFINISHED
    if _DENIED.match(text):
        return Result.DENIED
    return Result.FAILED if _REFUSED.match(text) else None


def _dig(value: object, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
