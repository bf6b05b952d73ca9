"""All that a run knows. It is in the store, so any process can carry on where another died.

What is said in a round names the round's episode, so that it is forgotten, and expires, with it.
"""

from enum import StrEnum
from typing import Literal, Self

from pydantic import AwareDatetime

from evolve import Evolver
from evolve.model.value import Record, Value
from evolve.text.redaction import TEXT, clip
from evolve_crew.plan import Brief

HOST = "crew"

Stage = Literal["work", "conflict", "merge", "check", "review", "landed"]


class Run(Record):
    namespace = "crew.run"

    name: str
    project: str
    meeting_point: str
    """The repository that holds the branches: the user's own, or with `fleet`, a remote."""
    fleet: bool
    base: str
    started_at: AwareDatetime
    preamble: str = ""
    workers: tuple[str, ...] = ()
    check: str = ""
    review: bool = False
    rounds: int = 1

    @property
    def branch(self) -> str:
        return f"crew/{self.name}"

    def branch_of(self, task: str) -> str:
        return f"{self.branch}-{self.key}/{task}"


class State(StrEnum):
    WAITING = "waiting"
    WORKING = "working"
    CHECKING = "checking"
    MERGED = "merged"
    FAILED = "failed"


class Finding(Value):
    message: str
    kind: str = ""
    """A few words for what is wrong. One that keeps coming back becomes a skill."""


class Verdict(Record):
    """How one round ended. `stage` is the last that it reached."""

    namespace = "crew.verdict"

    key: str = ""
    task: str = ""
    worker: str = ""
    stage: Stage
    findings: tuple[Finding, ...] = ()

    @classmethod
    def of(cls, stage: Stage, message: str) -> Self:
        return cls(stage=stage, findings=(Finding(message=clip(message, TEXT)),))

    @property
    def passed(self) -> bool:
        return self.stage == "landed"


class Task(Record):
    """Its revision is the claim: once another attempt has written it, the earlier one can write no more."""

    namespace = "crew.task"

    brief: Brief
    position: int
    rounds_left: int
    state: State = State.WAITING
    stopped: str = ""
    """Why nobody is to work on it until the plan is run again."""
    worker: str = ""
    type: str = ""
    """As the plan gives it, or as routing inferred it."""
    decision: int | None = None
    conversation: str = ""
    """The episode of the latest round."""
    work_tokens: int = 0
    coordination_tokens: int = 0

    @property
    def is_open(self) -> bool:
        return not self.stopped and self.state not in (State.MERGED, State.FAILED)


class Request(Record):
    """A teammate asks a person to approve its plan, or a person asks a teammate to shut down."""

    namespace = "crew.request"

    id: str
    task: str
    kind: Literal["plan", "shutdown"]
    text: str = ""
    state: Literal["pending", "approved", "rejected"] = "pending"
    reason: str = ""


class Letter(Record):
    """Unread mail. A teammate is named after its task, so its mail follows the task to any machine."""

    namespace = "crew.letter"

    sender: str
    text: str
    sent_at: AwareDatetime
    reply_to: str | None = None


class Passage(Record):
    """One message of a transcript. Compaction leaves these alone."""

    namespace = "crew.passage"

    role: str
    text: str


def expire(evolver: Evolver) -> None:
    """Delete what was said in each round whose episode has lost the text of its task to `retention_days`."""
    kinds = (Passage, Verdict, Letter, Request)
    with evolver.write() as tx:
        for id in [episode.id for episode in tx.episodes.all() if episode.host == HOST]:
            said = [record for kind in kinds for record in tx.records.find(kind, episode=id)]
            if said and (episode := tx.episodes.get(id)) and episode.steps and not episode.steps[0].text:
                for record in said:
                    tx.records.delete(record)
