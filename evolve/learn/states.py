"""The seven states of one agent's automatic review. The table is data, and a step is a pure function."""

from enum import StrEnum, auto
from typing import NamedTuple

from evolve.errors import EvolveError

MAX_FAILURES = 3


class Capitals(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name


class EvolutionState(Capitals):
    IDLE = auto()
    REVIEWING = auto()
    QUARANTINED = auto()
    APPLIED = auto()
    FAILED_RETRYABLE = auto()
    FAILED_HARD = auto()
    SUSPENDED = auto()


class Signal(Capitals):
    START_REVIEW = auto()
    NOTHING_PROPOSED = auto()
    QUARANTINE = auto()
    SCAN_PASS = auto()
    SCAN_HOLD = auto()
    SCAN_REJECT = auto()
    FAILURE_RETRYABLE = auto()
    FAILURE_HARD = auto()
    RETRY = auto()
    RETRIES_EXHAUSTED = auto()
    RESUME = auto()


TRANSITIONS = {
    EvolutionState.IDLE: {Signal.START_REVIEW: EvolutionState.REVIEWING},
    EvolutionState.APPLIED: {Signal.START_REVIEW: EvolutionState.REVIEWING},
    EvolutionState.REVIEWING: {
        Signal.NOTHING_PROPOSED: EvolutionState.IDLE,
        Signal.QUARANTINE: EvolutionState.QUARANTINED,
        Signal.FAILURE_RETRYABLE: EvolutionState.FAILED_RETRYABLE,
        Signal.FAILURE_HARD: EvolutionState.FAILED_HARD,
    },
    EvolutionState.QUARANTINED: {
        Signal.SCAN_PASS: EvolutionState.APPLIED,
        Signal.SCAN_HOLD: EvolutionState.IDLE,
        Signal.SCAN_REJECT: EvolutionState.IDLE,
        Signal.FAILURE_RETRYABLE: EvolutionState.FAILED_RETRYABLE,
        Signal.FAILURE_HARD: EvolutionState.FAILED_HARD,
    },
    EvolutionState.FAILED_RETRYABLE: {
        Signal.RETRY: EvolutionState.REVIEWING,
        Signal.RETRIES_EXHAUSTED: EvolutionState.SUSPENDED,
    },
    EvolutionState.FAILED_HARD: {Signal.RESUME: EvolutionState.IDLE},
    EvolutionState.SUSPENDED: {Signal.RESUME: EvolutionState.IDLE},
}


class EvolutionStateMachine(NamedTuple):
    state: EvolutionState = EvolutionState.IDLE
    failures: int = 0
    """Retryable failures in a row."""

    def accepts(self, signal: Signal) -> bool:
        return signal in TRANSITIONS[self.state]

    def step(self, signal: Signal) -> "EvolutionStateMachine":
        if not self.accepts(signal):
            raise EvolveError(f"A review that is {self.state} cannot take the signal {signal}.")
        state = TRANSITIONS[self.state][signal]
        if state in (EvolutionState.IDLE, EvolutionState.APPLIED):
            return EvolutionStateMachine(state)
        return EvolutionStateMachine(state, self.failures + (state is EvolutionState.FAILED_RETRYABLE))

    @property
    def exhausted(self) -> bool:
        return self.state is EvolutionState.FAILED_RETRYABLE and self.failures >= MAX_FAILURES


def diagram() -> str:
    """The table as Mermaid, for the docs."""
    arrows = (
        f"    {state} --> {target}: {signal}"
        for state, moves in TRANSITIONS.items()
        for signal, target in moves.items()
    )
    return "\n".join(("stateDiagram-v2", *arrows))
