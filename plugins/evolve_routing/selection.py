"""The two steps of routing, on values alone. The stored router and a replay both take them."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from heapq import nlargest
from random import Random
from typing import NamedTuple

from evolve_routing.decisions import CONTENDERS_KEPT, Contender, Ground
from evolve_routing.promotion import status_of
from evolve_routing.reviews import Review
from evolve_routing.strategies import Strategy, pooling_after
from evolve_routing.units import ROUTABLE, Unit


class Selection(NamedTuple):
    unit: str | None
    ground: Ground
    scores: Mapping[str, float]


class Contest(NamedTuple):
    strategy: Strategy
    task_type: str
    pooling: float
    now: datetime

    def decide(self, units: Iterable[Unit], random: Random) -> Selection:
        strategy, task_type, pooling, now = self
        scores = {
            unit.key: strategy.score(unit.standing(task_type, now), pooling, random)
            for unit in units
            if unit.status in ROUTABLE
        }
        if not scores:
            return Selection(None, Ground.NO_UNITS, scores)
        name, exploring = strategy.pick(scores, random)
        ground = Ground.EXPLORATION if exploring else Ground.SCORE
        return Selection(name, ground if name else Ground.LOW_SCORES, scores)

    def contenders(self, units: Mapping[str, Unit], selection: Selection) -> tuple[Contender, ...]:
        scores = selection.scores
        shown = nlargest(CONTENDERS_KEPT, scores, key=lambda name: (name == selection.unit, scores[name]))
        return tuple(
            Contender(
                unit=name,
                score=scores[name],
                reviews=units[name].tally(self.task_type).reviews,
                first_passes=units[name].tally(self.task_type).first_passes,
                factors=self.strategy.factors(units[name].standing(self.task_type, self.now), self.pooling),
            )
            for name in sorted(shown, key=scores.__getitem__, reverse=True)
        )


def update(
    unit: Unit,
    task_type: str,
    review: Review,
    pooling: float,
    now: datetime,
    everyone: Callable[[], Iterable[Unit]],
    awaited: bool = True,
) -> tuple[Unit, float]:
    """The unit and the pooling after a review. Every strategy reads the same record."""
    pooling = pooling_after(pooling, unit.standing(task_type, now), review.credit)
    unit = unit.after(task_type, review, now, awaited)
    status = status_of(unit, everyone)
    return unit if status is unit.status else unit.replace(status=status), pooling
