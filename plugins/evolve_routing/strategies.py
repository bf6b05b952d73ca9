"""Ways to choose among units. They are pure: the random source is an argument."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import lru_cache
from math import prod, sqrt
from pkgutil import resolve_name
from random import Random
from typing import NamedTuple

from evolve.errors import EvolveError
from evolve_routing.units import NO_EVIDENCE, Evidence, Unit

PRIOR_PASSES, PRIOR_TASKS = 3.0, 3.75
"""An untried unit is taken to pass 80%, so that it gets its turn."""
OPTIMISM = 0.4
"""In standard deviations."""
MOST_BORROWED = 100.0
"""However many tasks a unit did on other types, they weigh less than this many on one."""
FIRST_POOLING, LEAST_POOLING, MOST_POOLING = 0.1, 0.01, 0.998
NOT_ESTIMATED = None, 0.0, 0.0


class Situation(NamedTuple):
    task_type: str
    pooling: float
    """How far units' work on other types has been seen to predict their work on one, from 0 to 1."""
    now: datetime


class Pick(NamedTuple):
    unit: str | None
    """None asks for the default worker."""
    exploring: bool = False


class Strategy(ABC):
    name: str

    @abstractmethod
    def score(self, unit: Unit, situation: Situation, random: Random) -> float: ...

    def scores(self, units: Iterable[Unit], situation: Situation, random: Random) -> dict[str, float]:
        """By name. A strategy may override this to score many units faster."""
        return {unit.key: self.score(unit, situation, random) for unit in units}

    def factors(self, unit: Unit, situation: Situation) -> dict[str, float]:
        """What the score is made of, for `evolve route why`."""
        return {}

    def pick(self, scores: Mapping[str, float], random: Random) -> Pick:
        best = max(scores.values())
        return Pick(random.choice([unit for unit, score in scores.items() if score == best]))


class Pooled(Strategy):
    """Optimism about what is little tried, helped by what the unit did on other types."""

    name = "pooled"

    def score(self, unit: Unit, situation: Situation, random: Random) -> float:
        return self.scores([unit], situation, random)[unit.key]

    def scores(self, units: Iterable[Unit], situation: Situation, random: Random) -> dict[str, float]:
        task_type, pooling, _ = situation
        scores, known = {}, estimated_on(task_type)
        for unit in units:
            name = unit.key
            overall, alone, gain = known.get(name, NOT_ESTIMATED)
            if overall is not unit.overall:  # Which is made anew whenever the evidence changes.
                alone, gain, _, _ = estimate(unit, task_type)
                known[name] = unit.overall, alone, gain
            scores[name] = alone + pooling * gain
        return scores

    def factors(self, unit: Unit, situation: Situation) -> dict[str, float]:
        alone, gain, own, pooled = estimate(unit, situation.task_type)
        bonus = alone - own + situation.pooling * (gain - (pooled - own))
        return {"own": own, "pooled": pooled, "pooling": situation.pooling, "bonus": bonus}


@lru_cache
def estimated_on(task_type: str) -> dict[str, tuple[Evidence | None, float, float]]:
    """Each unit's last estimate. From one choice to the next, only one unit's evidence changes."""
    return {}


def estimate(unit: Unit, task_type: str) -> tuple[float, float, float, float]:
    """The score with no pooling; what full pooling adds; the rate from this type; and that from all."""
    _, _, passes, tasks = unit.evidence.get(task_type, NO_EVIDENCE)
    _, _, all_passes, all_tasks = unit.overall
    share = MOST_BORROWED / (MOST_BORROWED + all_tasks - tasks)
    own_tasks = tasks + PRIOR_TASKS
    pooled_tasks = own_tasks + share * (all_tasks - tasks)
    own = (passes + PRIOR_PASSES) / own_tasks
    pooled = (passes + PRIOR_PASSES + share * (all_passes - passes)) / pooled_tasks
    alone = own + OPTIMISM * sqrt(own * (1.0 - own) / (own_tasks + 1.0))
    together = pooled + OPTIMISM * sqrt(pooled * (1.0 - pooled) / (pooled_tasks + 1.0))
    return alone, together - alone, own, pooled


def pooling_after(unit: Unit, situation: Situation, credit: float) -> float:
    """Bayes' rule between the two rates, bounded so that either can come back."""
    _, _, own, pooled = estimate(unit, situation.task_type)
    for_pooled = situation.pooling * (credit * pooled + (1 - credit) * (1 - pooled))
    for_own = (1 - situation.pooling) * (credit * own + (1 - credit) * (1 - own))
    return min(max(for_pooled / (for_pooled + for_own), LEAST_POOLING), MOST_POOLING)


class Thompson(Strategy):
    """A draw from Beta(1 + passes, 1 + failures)."""

    name = "thompson"

    def score(self, unit: Unit, situation: Situation, random: Random) -> float:
        return random.betavariate(*self.factors(unit, situation).values())

    def factors(self, unit: Unit, situation: Situation) -> dict[str, float]:
        here = unit.on(situation.task_type)
        return {"alpha": 1 + here.passes, "beta": 1 + here.tasks - here.passes}


class Classic(Strategy):
    """`domain_match x success_rate x recency_factor`."""

    name = "classic"
    exploration = 0.1
    floor = 0.3
    half_life = timedelta(days=30)

    def score(self, unit: Unit, situation: Situation, random: Random) -> float:
        return prod(self.factors(unit, situation).values())

    def factors(self, unit: Unit, situation: Situation) -> dict[str, float]:
        idle = max(situation.now - (unit.reviewed_at or situation.now), timedelta())
        return {
            "domain_match": unit.on(situation.task_type).rate,
            "success_rate": unit.overall.rate,
            "recency_factor": 0.5 ** (idle / self.half_life),
        }

    def pick(self, scores: Mapping[str, float], random: Random) -> Pick:
        if random.random() < self.exploration:
            return Pick(random.choice(list(scores)), exploring=True)
        return Pick(None) if max(scores.values()) < self.floor else super().pick(scores, random)


STRATEGIES: dict[str, Strategy] = {each.name: each for each in (Pooled(), Thompson(), Classic())}


def strategy_named(name: str) -> Strategy:
    """A built-in one, or `module:Class`."""
    if name in STRATEGIES:
        return STRATEGIES[name]
    advice = f"Use {', '.join(STRATEGIES)}, or the module:Class of a Strategy."
    try:
        found = resolve_name(name) if ":" in name else None
    except (ImportError, AttributeError, ValueError) as error:
        raise EvolveError(f"Cannot load the strategy {name!r}: {error}. {advice}") from error
    if not (isinstance(found, type) and issubclass(found, Strategy)):
        raise EvolveError(f"There is no strategy {name!r}. {advice}")
    return found()
