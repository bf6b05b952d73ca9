"""A choice, the factors behind it, and the log of the latest ones."""

from collections.abc import Mapping
from enum import StrEnum

from pydantic import AwareDatetime

from evolve.errors import NotFoundError
from evolve.model.store import Transaction
from evolve.model.value import Record, Value
from evolve_routing.strategies import FIRST_POOLING

DECISIONS_KEPT = 1_000
CONTENDERS_KEPT = 10


class Ground(StrEnum):
    SCORE = "score"
    EXPLORATION = "exploration"
    OVERRIDE = "override"
    PIN = "pin"
    LOW_SCORES = "low_scores"
    NO_UNITS = "no_units"
    UNREADABLE = "unreadable"


SENTENCES = {
    Ground.SCORE: "{unit} has the highest {strategy} score for {task_type}",
    Ground.EXPLORATION: "{unit} was drawn at random for {task_type}, to explore",
    Ground.OVERRIDE: "{unit} was named for {task_type} by {actor}",
    Ground.PIN: "{unit} is pinned to {task_type}",
    Ground.LOW_SCORES: "Every score for {task_type} is too low, so it goes to the default worker, {unit}",
    Ground.NO_UNITS: "No unit can take {task_type}, so it goes to the default worker, {unit}",
    Ground.UNREADABLE: "The registry cannot be read, so {task_type} goes to the default worker, {unit}",
}


class Contender(Value):
    unit: str
    score: float
    reviews: int
    first_passes: int
    factors: Mapping[str, float]


class Choice(Value):
    id: int | None = None
    """None if it was not stored."""
    unit: str
    version: int = 1
    task_type: str
    inferred: bool = False
    task: str = ""
    ground: Ground
    strategy: str = ""
    contenders: tuple[Contender, ...] = ()
    """The chosen unit and the best of the rest, by score."""
    actor: str
    at: AwareDatetime
    outcome: str = "unknown"
    """Until a review names this decision."""

    @property
    def fallback(self) -> bool:
        """Whether `unit` is the default worker, for want of any other."""
        return self.ground in (Ground.LOW_SCORES, Ground.NO_UNITS, Ground.UNREADABLE)

    @property
    def reason(self) -> str:
        sentence = SENTENCES[self.ground].format_map(dict(self))
        mine = next((each for each in self.contenders if each.unit == self.unit), None)
        if self.ground is not Ground.SCORE or mine is None:
            return f"{sentence}."
        rival = next((each for each in self.contenders if each is not mine), None)
        if rival is None:
            sentence = f"{self.unit} is the only unit that can take {self.task_type}"
        elif rival.score == mine.score:
            sentence = f"{self.unit} was drawn from the units that tie for {self.task_type}"
        else:
            sentence += f" ({mine.score:.2f}, against {rival.score:.2f} for {rival.unit})"
        if not mine.reviews:
            return f"{sentence}; it has no reviews there yet."
        return f"{sentence}; it passed {mine.first_passes} of {mine.reviews} there first time."


class Decision(Record):
    namespace = "routing.decisions"

    choice: Choice


class State(Record):
    namespace = "routing.state"

    key: str = "router"
    decisions: int = 0
    pooling: float = FIRST_POOLING


def state_of(tx: Transaction) -> State:
    return tx.records.get(State, "router") or State()


def keep(tx: Transaction, choice: Choice, episode: str | None) -> Choice:
    """Give it the next id, and let the oldest go."""
    state = state_of(tx)
    number = tx.records.put(state.replace(decisions=state.decisions + 1)).decisions
    if oldest := tx.records.get(Decision, str(number - DECISIONS_KEPT)):
        tx.records.delete(oldest)
    return tx.records.put(Decision(key=str(number), episode=episode, choice=choice.replace(id=number))).choice


def recall(tx: Transaction, id: int | None) -> Decision:
    """The latest, if no id is given."""
    latest = state_of(tx).decisions
    if not latest:
        raise NotFoundError("Nothing has been routed yet. Try `evolve route choose TYPE`.")
    if found := tx.records.get(Decision, str(latest if id is None else id)):
        return found
    raise NotFoundError(
        f"There is no decision {latest if id is None else id}. The latest is {latest}, and the last "
        f"{DECISIONS_KEPT:,} are kept. A review can name its unit and task type instead."
    )
