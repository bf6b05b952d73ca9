"""What an agent did, after redaction."""

from enum import StrEnum
from typing import Any

from pydantic import AwareDatetime, Field

from evolve.model.value import Value
from evolve.text.signatures import Signature


class StepKind(StrEnum):
    PROMPT = "prompt"
    CALL = "call"
    FEEDBACK = "feedback"
    """One finding of a review of the agent's work (failed, with a signature), or a clean pass."""


class Result(StrEnum):
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    SUSPECTED = "suspected"
    """An error hidden by a pipe. It is a sighting of its failure, and never a fix."""
    DENIED = "denied"
    """A person, a permission rule or a hook said no."""
    UNFINISHED = "unfinished"
    """Cancelled, interrupted or left running, so it says nothing about the call."""


class Step(Value):
    id: str
    """The same in every copy or fork of a transcript, and unique in a store."""
    kind: StepKind = StepKind.CALL
    at: AwareDatetime
    thread: str = ""
    """The subagent that took the step, if any."""
    batch: str = ""
    """Shared by calls that were issued together, before any of their results was seen."""
    tool: str = ""
    input: dict[str, Any] = Field(default_factory=dict)
    """A call's arguments. A shell call has its command line under `command`."""
    text: str = ""
    """The prompt, the output, the error or the finding."""
    result: Result = Result.SUCCEEDED
    signature: Signature | None = None


class Episode(Value):
    """One conversation, with its subagents. Its id is the host's own session id where there is one."""

    id: str
    host: str
    agent: str
    project: str
    cwd: str = ""
    source: str = ""
    """Where it was first read from."""
    started_at: AwareDatetime
    ended_at: AwareDatetime
    success: bool | None = None
    learnable: bool = True
    """False for evaluations and for Evolve's own model calls."""
    steps: tuple[Step, ...] = ()


class Sighting(Value):
    """One step, with its place."""

    episode: str
    agent: str
    project: str
    cwd: str
    step: Step


class Pattern(Value):
    """A failure that keeps coming back."""

    signature: Signature
    episodes: int
    count: int
    projects: dict[str, int]
    """The count in each."""
    first_at: AwareDatetime
    last_at: AwareDatetime
