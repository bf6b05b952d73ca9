"""The Agent Trajectory Interchange Format: one document, whose results sit on the step that made the call."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from evolve.ingest.readers.chat import outcome_of
from evolve.ingest.readers.fields import arguments_of, text_of, time_of
from evolve.model.episodes import Result
from evolve.model.transcripts import Call, Conversation, Prompt, Source, fingerprint

_ERROR_MARK = "[error] tool reported failure"


class ToolCall(Struct):
    function_name: str
    tool_call_id: str | None = None
    arguments: Any = None


class Answer(Struct):
    source_call_id: str | None = None
    content: Any = None
    extra: dict[str, Any] | None = None


class Observation(Struct):
    results: list[Answer] | None = None


class Turn(Struct):
    source: str = ""
    message: Any = None
    timestamp: Any = None
    tool_calls: list[ToolCall] | None = None
    observation: Observation | None = None
    is_copied_context: bool | None = None


class Agent(Struct):
    name: str = ""
    extra: dict[str, Any] | None = None


class Trajectory(Struct):
    agent: Agent
    steps: list[Turn]
    session_id: str | None = None
    trajectory_id: str | None = None
    subagent_trajectories: "list[Trajectory] | None" = None
    extra: dict[str, Any] | None = None


class AtifReader:
    name = "atif"

    def recognises(self, source: Source) -> bool:
        return any(
            isinstance(value, dict)
            and isinstance(value.get("agent"), dict)
            and isinstance(value.get("steps"), list)
            for value in source.sample
        )

    def read(self, source: Source) -> Iterator[Conversation]:
        for trajectory in source.values(Trajectory):
            about = (trajectory.agent.extra or {}) | (trajectory.extra or {})
            trail = [fingerprint(trajectory.session_id, trajectory.trajectory_id)]
            yield Conversation(
                id=trajectory.session_id or "",
                entries=list(_entries(trajectory, "", trail)),
                trail=trail[1:],
                host=self.name,
                agent=trajectory.agent.name,
                cwd=text_of(about.get("cwd")),
                success=outcome_of(about),
            )


def _entries(trajectory: Trajectory, thread: str, trail: list[str]) -> Iterator[Prompt | Call]:
    """Extends the trail by a mark for each turn."""
    for turn in trajectory.steps:
        if turn.is_copied_context:
            continue
        text = text_of(turn.message)
        trail.append(mark := fingerprint(trail[-1], turn.timestamp, turn.source, text, turn.tool_calls))
        if turn.source == "user" and text and not thread:
            yield Prompt(id=mark, text=text, at=time_of(turn.timestamp))
        yield from _calls(turn, mark, thread)
        if turn.observation:
            trail.append(fingerprint(mark, turn.observation))
    for index, child in enumerate(trajectory.subagent_trajectories or []):
        name = child.trajectory_id or f"{thread}/{index}"
        yield from _entries(child, name, [fingerprint(trail[0], name)])


def _calls(turn: Turn, mark: str, thread: str) -> Iterator[Call]:
    answers = (turn.observation and turn.observation.results) or []
    named = {answer.source_call_id: answer for answer in answers if answer.source_call_id}
    unnamed = (answer for answer in answers if not answer.source_call_id)
    for index, made in enumerate(turn.tool_calls or []):
        call = Call(
            id=fingerprint(mark, index),
            tool=made.function_name,
            arguments=arguments_of(made.arguments),
            at=time_of(turn.timestamp),
            thread=thread,
            batch=mark[:12],
        )
        if answer := named.get(made.tool_call_id or "") or next(unnamed, None):
            text, extra = text_of(answer.content), answer.extra or {}
            flag = extra.get("tool_result_is_error", extra.get("is_error", _ERROR_MARK in text or None))
            call.output = text.replace(_ERROR_MARK, "").strip()
            call.result = None if flag is None else Result.FAILED if flag else Result.SUCCEEDED
        yield call
