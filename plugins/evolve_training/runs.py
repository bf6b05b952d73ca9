"""What a run of training leaves in the store."""

from enum import StrEnum

from pydantic import AwareDatetime

from evolve.model.value import Record, Value
from evolve_training.scores import interval, shown


class RunStatus(StrEnum):
    TRAINING = "training"
    GRADUATED = "graduated"
    NEEDS_HELP = "needs_help"
    ERROR = "error"


class Stop(StrEnum):
    """Why Evolving ended."""

    GOAL = "goal"
    PLATEAU = "plateau"
    ITERATIONS = "iterations"
    BUDGET = "budget"


class Trial(Value):
    """One version that was tried, with its score on the selection tasks."""

    number: int
    change: str
    score: float
    complete: bool
    """False if it was dropped early. `score` is then the most that it could have reached."""
    dimensions: dict[str, float]
    kept: bool
    evaluations: int
    """What the run had used by then."""

    @property
    def result(self) -> str:
        return shown(self.score) if self.complete else f"at most {shown(self.score)}"


class Exam(Record):
    """A score for one set of bytes, on tasks that neither the reviser nor the selection has seen."""

    namespace = "training.exam"

    name: str
    skill: str
    standard: str
    evaluations: tuple[str, ...]
    score: float
    pass_line: float
    dimensions: dict[str, float]

    @property
    def passed(self) -> bool:
        return self.score >= self.pass_line

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.score, len(self.evaluations))

    def __str__(self) -> str:
        low, high = self.interval
        tasks = len(self.evaluations)
        return f"{shown(self.score)} on {tasks} unseen tasks (95% interval {low:.0f} to {high:.0f})"


class Run(Record):
    """The latest run for one skill or agent, under its name."""

    namespace = "training.run"

    at: AwareDatetime
    folder: str
    course: str = ""
    """A digest of the starting skill, the benchmark and the executor."""
    pass_line: float
    status: RunStatus = RunStatus.TRAINING
    stop: Stop | None = None
    reason: str = ""
    trials: tuple[Trial, ...] = ()
    evaluations: int = 0
    paid: int = 0
    """Those of the evaluations that were not in the store yet."""
    exam: Exam | None = None
    version: str = ""
    """The id of the version that the gate made."""

    @property
    def best(self) -> Trial | None:
        return next((trial for trial in reversed(self.trials) if trial.kept), None)
