"""Claude Code's JSONL: a line for each block of a message, among many lines of bookkeeping."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from evolve.ingest.readers.fields import arguments_of, text_of, time_of
from evolve.model.episodes import Result
from evolve.model.transcripts import Call, Conversation, Prompt, Source, fingerprint

_BOOKKEEPING = re.compile(
    r"system|attachment|progress|summary|result|stream_event|tag|mode|pr-link|last-prompt|queue-operation"
    r"|call-started|declined-call|tools-used|permission-mode|atis-latch|(?:api-request|agent-).*"
    r"|.*-(?:snapshot|state|title)"
)
_DENIED = re.compile(
    r"(?:<tool_use_error>)?(?:Error: )?(?:The user doesn't want to |User (?:rejected|denied) "
    r"|Claude requested permissions? to |Permission (?:to use|for this) [\s\S]*denied|PreToolUse:\S+ hook "
    r"|Hook PreToolUse|[^\n]{0,200}(?:requires? approval|blocked by hook|denied by your permission settings))"
)
_CANCELLED = re.compile(
    r"(?:<tool_use_error>)?(?:Sibling tool call|Cancelled: |\[Request interrupted|Interrupted by user)"
    r"|Exit code \d+\n\[Request interrupted"
)
_LEFT_RUNNING = ("Command running in background", "Command did not complete", "Command was manually backgr")
_MACHINE_MADE = ("<local-command-", "<task-notif", "<bash-", "<system-reminder>", "<ide_", "[Request interr")
_TYPED_COMMAND = re.compile(r"<command-(name|args)>([^<]*)")


class Block(Struct, gc=False):
    type: str = ""
    text: str | None = None
    id: str = ""
    name: str = ""
    input: Any = None
    tool_use_id: str = ""
    content: Any = None
    is_error: bool | None = None


class Message(Struct, gc=False):
    id: str | None = None
    content: str | list[Block] | None = None


class Progress(Struct, rename="camel", gc=False):
    """Before subagents had files of their own, their lines were wrapped in the parent's."""

    agent_id: str | None = None
    message: "Line | str | None" = None


class Line(Struct, rename="camel", gc=False):
    type: str
    uuid: str | None = None
    session_id: str | None = None
    timestamp: Any = None
    cwd: str | None = None
    agent_id: str | None = None
    is_sidechain: bool | None = None
    is_meta: bool | None = None
    is_synthetic: bool | None = None
    is_compact_summary: bool | None = None
    tool_denial_kind: str | None = None
    origin: Any = None
    message: Message | str | None = None
    data: Progress | str | list[Any] | None = None
    streamed_session_id: str | None = field(default=None, name="session_id")
    """`--output-format stream-json` spells this and the next in its own way."""
    streamed_thread: str | None = field(default=None, name="parent_tool_use_id")


class ClaudeCodeReader:
    name = "claude-code"

    def recognises(self, source: Source) -> bool:
        return any(isinstance(line, dict) and _is_claude_line(line) for line in source.sample)

    def read(self, source: Source) -> Iterator[Conversation]:
        conversations: dict[str, Conversation] = {}
        waiting: dict[tuple[str, str], Call] = {}
        session = source.path.stem
        for line in source.values(Line):
            session = line.session_id or line.streamed_session_id or session
            thread = line.agent_id or line.streamed_thread or ("sidechain" if line.is_sidechain else "")
            cwd = line.cwd
            if isinstance(line.data, Progress) and isinstance(line.data.message, Line):
                thread, line = line.data.agent_id or "sidechain", line.data.message
            if line.type not in ("user", "assistant") or not isinstance(line.message, Message):
                if not _BOOKKEEPING.fullmatch(line.type):
                    source.skip()
                continue
            if session not in conversations:
                conversations[session] = Conversation(id=session, host=self.name)
            conversation = conversations[session]
            conversation.cwd = conversation.cwd or cwd or ""
            conversation.entries += _entries(line, line.message, thread, session, waiting)
        yield from conversations.values()


def _is_claude_line(line: dict[str, Any]) -> bool:
    kind = line.get("type")
    if kind in ("user", "assistant"):
        return isinstance(line.get("message"), dict)
    marked = kind == "file-history-snapshot" or "sessionId" in line or "leafUuid" in line
    return (marked or line.get("subtype") == "init") and bool(_BOOKKEEPING.fullmatch(str(kind)))


def _entries(
    line: Line, message: Message, thread: str, session: str, waiting: dict[tuple[str, str], Call]
) -> Iterator[Prompt | Call]:
    """What the line adds. A result completes the call that is waiting for it."""
    blocks = [Block("text", message.content)] if isinstance(message.content, str) else message.content or []
    said = []
    for block in blocks:
        if block.type == "tool_use":
            # A fork keeps a line's uuid and time. A subagent's line may get another uuid when it is wrapped.
            place = thread or line.uuid or session
            waiting[thread, block.id] = call = Call(
                id=fingerprint(place, line.timestamp, block.id),
                tool=block.name,
                arguments=arguments_of(block.input),
                at=time_of(line.timestamp),
                thread=thread,
                batch=(message.id or line.uuid or "")[-12:],
            )
            yield call
        elif block.type == "tool_result":
            if answered := waiting.pop((thread, block.tool_use_id), None):
                answered.output = text_of(block.content)
                answered.result = _result(line, block, answered.output)
        elif block.text and line.type == "user" and not block.text.startswith(_MACHINE_MADE):
            said.append(block.text)
    if said and not thread and _is_from_a_person(line):
        text = _as_typed("\n".join(said))
        id = fingerprint(line.uuid or session, line.timestamp, text)
        yield Prompt(id=id, text=text, at=time_of(line.timestamp))


def _result(line: Line, block: Block, output: str) -> Result:
    if not block.is_error:
        return Result.UNFINISHED if output.startswith(_LEFT_RUNNING) else Result.SUCCEEDED
    if _CANCELLED.match(output):
        return Result.UNFINISHED
    return Result.DENIED if line.tool_denial_kind or _DENIED.match(output) else Result.FAILED


def _is_from_a_person(line: Line) -> bool:
    kind = line.origin.get("kind", "human") if isinstance(line.origin, dict) else "human"
    return kind == "human" and not (line.is_meta or line.is_synthetic or line.is_compact_summary)


def _as_typed(text: str) -> str:
    """`/name arguments`, which the host logs as tags."""
    if not text.startswith("<command-"):
        return text
    parts = dict(_TYPED_COMMAND.findall(text))
    return f"{parts.get('name', '')} {parts.get('args', '')}".strip() or text
