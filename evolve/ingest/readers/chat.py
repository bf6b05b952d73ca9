"""OpenAI chat messages: a file of messages, of lists of them, or of objects that hold such a list.

Calls that are logged as Responses items or as Anthropic's content blocks are read too, since such a
log would otherwise pass for a chat in which nothing ever failed.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import chain
from typing import Any, TypeGuard

from evolve.ingest.readers.fields import arguments_of, text_of, time_of
from evolve.model.episodes import Result
from evolve.model.transcripts import OWN_WORK, Call, Conversation, Prompt, Source, fingerprint

Object = dict[str, Any]

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_MESSAGES = ("messages", "traj", "trajectory", "conversation", "history")
_LABELS = ("id", "conversation_id", "thread_id", "run_id", "task_id", "instance_id", "trial")
"""What tells two conversations apart even if every message is the same."""


class ChatReader:
    name = "chat"

    def recognises(self, source: Source) -> bool:
        return any(_is_message(value) or _messages_in(value) for value in source.sample)

    def read(self, source: Source) -> Iterator[Conversation]:
        loose: defaultdict[str, list[Object]] = defaultdict(list)
        for value in source.values(object):
            if _is_message(value):
                loose[str(value.get("session_id") or value.get("conversation_id") or "")].append(value)
            elif held := _messages_in(value):
                messages = [message for message in held if _is_message(message)]
                source.skip(len(held) - len(messages))
                yield self._conversation(value if isinstance(value, dict) else {}, messages)
            else:
                source.skip()
        for id, messages in loose.items():
            yield self._conversation({"conversation_id": id or None}, messages)

    def _conversation(self, about: Object, messages: list[Object]) -> Conversation:
        session = str(about.get("session_id") or "")
        mark = fingerprint(session, *(about.get(key) for key in _LABELS))
        trail = []
        entries: list[Prompt | Call] = []
        waiting: dict[str, deque[Call]] = {}
        for message in chain.from_iterable(map(_as_chat, messages)):
            role, text = message["role"], text_of(message.get("content"))
            calls = list(_calls_in(message))
            mark = fingerprint(mark, role, text, calls)
            trail.append(mark)
            at = time_of(message.get("timestamp") or about.get("timestamp") or about.get("created"))
            if (role == "user" and text) or text.startswith(OWN_WORK):
                entries.append(Prompt(id=mark, text=text, at=at))
            elif role in ("tool", "function"):
                _answer(waiting, message, text)
            for index, (id, tool, given) in enumerate(calls):
                call = Call(id=fingerprint(mark, index), tool=tool, arguments=arguments_of(given), at=at)
                call.batch = mark[:12]
                entries.append(call)
                queue = waiting.setdefault(id or tool, deque())
                if queue and queue[0].batch != call.batch:
                    queue.clear()  # The id is used again, so the earlier call was never answered.
                queue.append(call)
        return Conversation(
            id=session,
            trail=trail,
            host=self.name,
            agent=_string(about.get("agent")),
            cwd=_string(about.get("cwd")),
            success=outcome_of(about),
            entries=entries,
        )


def outcome_of(about: Object) -> bool | None:
    """A full reward is a success, and anything less is not."""
    for key in ("success", "resolved", "reward"):
        if isinstance(value := about.get(key), int | float):
            return value >= 1 - 1e-6
    return None


def _is_message(value: object) -> TypeGuard[Object]:
    if not isinstance(value, dict):
        return False
    if value.get("type") in ("function_call", "function_call_output"):
        return "call_id" in value
    return value.get("role") in _ROLES and any(
        key in value for key in ("content", "tool_calls", "function_call")
    )


def _as_chat(message: Object) -> Iterator[Object]:
    content = message.get("content")
    parts = content if isinstance(content, list) else []
    calls, rest = [], []
    for part in [message] if "call_id" in message and "type" in message else parts:
        match part:
            case {"type": "tool_use", "id": id} | {"type": "function_call", "call_id": id}:
                calls.append({"id": id, "function": part})
            case {"type": "tool_result", "tool_use_id": id} | {"type": "function_call_output", "call_id": id}:
                yield {"content": part.get("output"), **part, "role": "tool", "tool_call_id": id}
            case _:
                rest.append(part)
    said = {"role": "assistant", **message, "content": rest if parts else content}
    yield said | {"tool_calls": calls} if calls else said


def _messages_in(value: object) -> list[Any]:
    for held in [value.get(key) for key in _MESSAGES] if isinstance(value, dict) else [value]:
        if isinstance(held, list) and any(map(_is_message, held)):
            return held
    return []


def _calls_in(message: Object) -> Iterator[tuple[str, str, object]]:
    """The id, tool and arguments of each call."""
    calls = message.get("tool_calls") or [{"function": message.get("function_call")}]
    for call in calls if isinstance(calls, list) else []:
        match call:
            case {"function": {"name": str(name)} as body} | {"custom": {"name": str(name)} as body}:
                yield str(call.get("id") or ""), name, body.get("arguments") or body.get("input")


def _answer(waiting: dict[str, deque[Call]], message: Object, text: str) -> None:
    if queue := waiting.get(str(message.get("tool_call_id") or message.get("name"))):
        call = queue.popleft()
        call.output = text
        if message.get("is_error") is True or message.get("status") == "error":
            call.result = Result.FAILED


def _string(value: object) -> str:
    return value if isinstance(value, str) else ""
