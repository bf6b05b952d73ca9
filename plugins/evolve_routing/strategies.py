"""Ways to choose among units. They are pure: the random source is an argument."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import sqrt
from pkgutil import resolve_name
from random import Random
from typing import NamedTuple

from evolve.errors import EvolveError
from evolve_routing.units import Standing

FIRST_POOLING = 0.25
POOLING_BOUND = 0.02


class Pick(NamedTuple):
    unit: str | None
    """None asks for the default worker."""
    exploring: bool = False


class Strategy(ABC):
    """`pooling` is how far a unit's work on other types has been seen to predict its work on one, 0 to 1."""

    name: str

    @abstractmethod
    def score(self, standing: Standing, pooling: float, random: Random) -> float: ...

    def factors(self, standing: Standing, pooling: float) -> dict[str, float]:
        """What the score is made of, for `evolve route why`."""
        return {}

    def pick(self, scores: Mapping[str, float], random: Random) -> Pick:
        best = max(scores.values())
        return Pick(random.choice([unit for unit, score in scores.items() if score == best]))


class Pooled(Strategy):
    """Optimism about what is little tried, helped by what the unit did on other types."""

    name = "pooled"

    def score(self, standing: Standing, pooling: float, random: Random) -> float:
        own, own_weight, pooled, pooled_weight = estimates(standing)
        return (1 - pooling) * (own + bonus(own, own_weight)) + pooling * (
            pooled + bonus(pooled, pooled_weight)
        )

    def factors(self, standing: Standing, pooling: float) -> dict[str, float]:
        own, own_weight, pooled, pooled_weight = estimates(standing)
        doubt = (1 - pooling) * bonus(own, own_weight) + pooling * bonus(pooled, pooled_weight)
        return {"own": own, "pooled": pooled, "pooling": pooling, "bonus": doubt}


def estimates(standing: Standing) -> tuple[float, float, float, float]:
    """The pass rate from this type alone and from all types, each with the number of tasks behind it."""
    (_, _, passes, tasks), (_, _, all_passes, all_tasks), _ = standing
    share = 40 / (40 + all_tasks - tasks)
    own_weight = tasks + 4
    pooled_weight = own_weight + share * (all_tasks - tasks)
    pooled = (passes + 3 + share * (all_passes - passes)) / pooled_weight
    return (passes + 3) / own_weight, own_weight, pooled, pooled_weight


def bonus(rate: float, weight: float) -> float:
    return 0.5 * sqrt(rate * (1 - rate) / (weight + 1))


def pooling_after(pooling: float, standing: Standing, credit: float) -> float:
    """Bayes' rule between the two estimates, bounded so that either can come back."""
    own, _, pooled, _ = estimates(standing)
    for_pooled = pooling * (credit * pooled + (1 - credit) * (1 - pooled))
    for_own = (1 - pooling) * (credit * own + (1 - credit) * (1 - own))
    return min(max(for_pooled / (for_pooled + for_own), POOLING_BOUND), 1 - POOLING_BOUND)


class Thompson(Strategy):
    """A draw from Beta(1 + passes, 1 + failures)."""

    name = "thompson"

    def score(self, standing: Standing, pooling: float, random: Random) -> float:
        return random.betavariate(*self.factors(standing, pooling).values())

    def factors(self, standing: Standing, pooling: float) -> dict[str, float]:
        return {"alpha": 1 + standing.here.passes, "beta": 1 + standing.here.tasks - standing.here.passes}


class Classic(Strategy):
    """`domain_match x success_rate x recency_factor`."""

    name = "classic"
    exploration = 0.1
    floor = 0.3
    half_life_days = 30

    def score(self, standing: Standing, pooling: float, random: Random) -> float:
        match, rate, recency = self.factors(standing, pooling).values()
        return match * rate * recency

    def factors(self, standing: Standing, pooling: float) -> dict[str, float]:
        here, overall, idle_days = standing
        return {
            "domain_match": here.passes / here.tasks if here.tasks else 0.0,
            "success_rate": overall.passes / overall.tasks if overall.tasks else 0.0,
            "recency_factor": 0.5 ** (idle_days / self.half_life_days),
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
