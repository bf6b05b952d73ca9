"""Where each agent's review stands. The record's revision keeps an abandoned review from committing."""

from typing import Any, Self

from pydantic import AwareDatetime, Field

from evolve.learn.states import EvolutionState, EvolutionStateMachine, Signal
from evolve.model.actors import Actor
from evolve.model.reviews import Topic
from evolve.model.store import Transaction
from evolve.model.value import Record
from evolve.workspace import Workspace

REVIEWER = Actor.evolve("review")


class Progress(Record):
    """Keyed by agent."""

    namespace = "evolve.review"

    state: EvolutionState = EvolutionState.IDLE
    failures: int = 0
    cursors: dict[Topic, int] = Field(default_factory=dict)
    drafts: tuple[str, ...] = ()
    """Quarantined, and not yet scanned."""
    holder: str = ""
    """The machine and home of the review that is running."""
    expires_at: AwareDatetime | None = None
    error: str = ""

    @classmethod
    def of(cls, tx: Transaction, agent: str) -> Self:
        return tx.records.get(cls, agent) or cls(key=agent)

    @property
    def machine(self) -> EvolutionStateMachine:
        return EvolutionStateMachine(self.state, self.failures)

    @property
    def running(self) -> bool:
        return self.machine.accepts(Signal.FAILURE_RETRYABLE)

    @property
    def unfinished(self) -> bool:
        return self.running or self.machine.accepts(Signal.RETRY)

    @property
    def stopped(self) -> bool:
        return self.machine.accepts(Signal.RESUME)


class Unlearned(Record):
    """Keyed by signature: why nothing was learned from its pattern."""

    namespace = "evolve.abstention"

    reason: str


def advance(
    workspace: Workspace, tx: Transaction, progress: Progress, signal: Signal, **changes: Any
) -> Progress:
    machine = progress.machine.step(signal)
    progress = tx.records.put(progress.replace(state=machine.state, failures=machine.failures, **changes))
    actor = None if signal is Signal.RESUME else REVIEWER
    facts = {"state": machine.state}
    tx.ledger.append(workspace.event(f"review.{signal.lower()}", progress.key, facts=facts, actor=actor))
    return advance(workspace, tx, progress, Signal.RETRIES_EXHAUSTED) if machine.exhausted else progress
