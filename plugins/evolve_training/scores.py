"""From marks to scores. Pure."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist, fmean

from evolve_training.benchmark import Benchmark, Dimension
from evolve_training.checks import FULL

WEAK = 70

Marks = Mapping[str, float]


def score(bars: Sequence[Benchmark], results: Sequence[Marks]) -> float:
    """The lowest of the scores on the old benchmarks and the new, since a skill must pass them all."""
    return round(min(fmean(map(bar.score, results)) for bar in bars), 6)


def by_dimension(results: Sequence[Marks]) -> dict[str, float]:
    return {name: fmean(marks[name] for marks in results) for name in results[0]}


def weakest_first(dimensions: Sequence[Dimension], means: Marks) -> list[Dimension]:
    """Those under 70, then the rest; each by the points that it loses."""
    return sorted(dimensions, key=lambda d: (means[d.name] >= WEAK, d.weight * (means[d.name] - FULL)))


def interval(mean: float, tasks: int) -> tuple[float, float]:
    """Wilson's 95% interval. It takes each task as all or nothing, so with partial marks it errs wide."""
    z, share = NormalDist().inv_cdf(0.975), mean / FULL
    centre = share + z * z / (2 * tasks)
    spread = z * math.sqrt(share * (1 - share) / tasks + (z / (2 * tasks)) ** 2)
    scale = FULL / (1 + z * z / tasks)
    return max(0, (centre - spread) * scale), min(FULL, (centre + spread) * scale)


def shown(value: float) -> str:
    """Rounded down, so that 89.96 never reads as a pass."""
    return f"{math.floor(round(value * 10, 5)) / 10:.1f}"
