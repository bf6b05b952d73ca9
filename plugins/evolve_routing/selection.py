"""The two steps of routing, on values alone. The stored router and a replay both take them."""

from collections.abc import Callable, Iterable, Mapping
from heapq import nlargest
from random import Random
from typing import NamedTuple

from evolve_routing.decisions import CONTENDERS_KEPT, Contender, Ground
from evolve_routing.promotion import status_of
from evolve_routing.reviews import Review
from evolve_routing.strategies import Situation, Strategy, pooling_after
from evolve_routing.units import ROUTABLE, Unit


class Selection(NamedTuple):
    unit: str | None
    ground: Ground
    scores: Mapping[str, float]


def decide(strategy: Strategy, units: Iterable[Unit], situation: Situation, random: Random) -> Selection:
    scores = strategy.scores([unit for unit in units if unit.status in ROUTABLE], situation, random)
    if not scores:
        return Selection(None, Ground.NO_UNITS, scores)
    name, exploring = strategy.pick(scores, random)
    ground = Ground.EXPLORATION if exploring else Ground.SCORE
    return Selection(name, ground if name else Ground.LOW_SCORES, scores)


def update(
    unit: Unit,
    situation: Situation,
    review: Review,
    everyone: Callable[[], Iterable[Unit]],
    awaited: bool = True,
) -> tuple[Unit, float]:
    """The unit and the pooling after a review. Every strategy reads the same record."""
    pooling = pooling_after(unit, situation, review.credit)
    unit = unit.after(situation.task_type, review, situation.now, awaited)
    status = status_of(unit, everyone)
    return unit if status is unit.status else unit.replace(status=status), pooling


def contenders(
    strategy: Strategy, units: Mapping[str, Unit], situation: Situation, selection: Selection
) -> tuple[Contender, ...]:
    scores = selection.scores
    shown = nlargest(CONTENDERS_KEPT, scores, key=lambda name: (name == selection.unit, scores[name]))
    return tuple(
        Contender(
            unit=name,
            score=scores[name],
            reviews=units[name].tally(situation.task_type).reviews,
            first_passes=units[name].tally(situation.task_type).first_passes,
            factors=strategy.factors(units[name], situation),
        )
        for name in sorted(shown, key=scores.__getitem__, reverse=True)
    )
