"""The budget. A call's worst case is charged before it is made, so no race or crash can overspend."""

from dataclasses import dataclass
from datetime import UTC, timedelta

from pydantic import AwareDatetime

from evolve import Evolver
from evolve.errors import ReviewPostponedError
from evolve.model.actors import Actor
from evolve.model.language import Budget
from evolve.model.store import Transaction
from evolve.model.value import Record


class Spend(Record):
    """One stage's use of one budget on one day."""

    namespace = "reflection.spend"

    budget: str
    stage: str
    calls: int = 0
    tokens: int = 0


class Pause(Record):
    """A model that has asked to be left alone."""

    namespace = "reflection.pause"

    until: AwareDatetime


def today(evolver: Evolver) -> str:
    return evolver.now().astimezone(UTC).date().isoformat()


@dataclass(frozen=True)
class Account:
    evolver: Evolver
    model: str
    budget: Budget

    def reserve(self, stage: str, tokens: int) -> str:
        """Charge one call. Returns the key with which to correct the charge."""
        prefix = f"{today(self.evolver)}/{self.budget.name}/"
        key = prefix + stage
        with self.evolver.write() as tx:
            self._check(tx, tx.records.find(Spend, prefix=prefix), tokens)
            spend = tx.records.get(Spend, key) or Spend(key=key, budget=self.budget.name, stage=stage)
            tx.records.put(spend.replace(calls=spend.calls + 1, tokens=spend.tokens + tokens))
            facts = {"budget": self.budget.name, "reserved_tokens": tokens}
            detail = {"model": self.model}
            actor = Actor.evolve(stage)
            tx.ledger.append(
                self.evolver.event("model.called", stage, facts=facts, detail=detail, actor=actor)
            )
        return key

    def correct(self, key: str, tokens: int) -> None:
        with self.evolver.write() as tx:
            if spend := tx.records.get(Spend, key):
                tx.records.put(spend.replace(tokens=spend.tokens + tokens))

    def pause(self, seconds: float) -> ReviewPostponedError:
        until = self.evolver.now() + timedelta(seconds=seconds)
        with self.evolver.write() as tx:
            known = tx.records.get(Pause, self.model) or Pause(key=self.model, until=until)
            return _paused(tx.records.put(known.replace(until=max(until, known.until))))

    def _check(self, tx: Transaction, spent: list[Spend], tokens: int) -> None:
        if (pause := tx.records.get(Pause, self.model)) and pause.until > self.evolver.now():
            raise _paused(pause)
        name, budget = self.budget.name, self.budget
        if sum(spend.calls for spend in spent) >= budget.calls:
            raise ReviewPostponedError(
                f"Today's {budget.calls:,} model calls are spent. Wait for 00:00 UTC, or raise {name}.calls."
            )
        if (left := budget.tokens - sum(spend.tokens for spend in spent)) < tokens:
            raise ReviewPostponedError(
                f"A model call may need {tokens:,} tokens, and {max(left, 0):,} are left today. "
                f"Wait for 00:00 UTC, or raise {name}.tokens."
            )


def _paused(pause: Pause) -> ReviewPostponedError:
    until = pause.until.astimezone(UTC)
    return ReviewPostponedError(f"The model {pause.key} is rate-limited. Try again after {until:%H:%M} UTC.")
