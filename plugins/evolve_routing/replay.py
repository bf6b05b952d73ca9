"""What a strategy would have made of known outcomes, from a cold start. Nothing is stored."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from random import Random
from statistics import fmean

from evolve.errors import EvolveError
from evolve.model.value import Value
from evolve_routing.outcomes import Task
from evolve_routing.reviews import Review
from evolve_routing.selection import decide, update
from evolve_routing.strategies import FIRST_POOLING, STRATEGIES, Situation, Strategy, strategy_named
from evolve_routing.units import Unit

RUNS = 20
MOST_SCORES = 50_000_000
NOW = datetime(2000, 1, 1, tzinfo=UTC)
"""A table has no clock."""


class Result(Value):
    strategy: str
    pass_rate: float
    gap_closed: float | None
    """Between random choice (0) and the best single unit (1). None if those are the same."""


class Replay(Value):
    tasks: int
    units: tuple[str, ...]
    runs: int
    random: float
    best: float
    best_unit: str
    results: tuple[Result, ...]


def route(tasks: Sequence[Task], strategy: Strategy, random: Random, default: str) -> Iterator[str]:
    """The unit that takes each task. The router learns only that unit's outcome."""
    units = {name: Unit(key=name) for name in sorted(tasks[0].passes)}
    reviews = {passed: Review(passed=passed) for passed in (True, False)}
    pooling = FIRST_POOLING
    for task_type, passes in tasks:
        situation = Situation(task_type, pooling, NOW)
        name = decide(strategy, units.values(), situation, random).unit or default
        chance = passes[name]
        review = reviews[chance == 1 or (chance > 0 and random.random() < chance)]
        units[name], pooling = update(units[name], situation, review, units.values)
        yield name


def pass_rate(tasks: Sequence[Task], strategy: Strategy, run: int) -> float:
    """The units take turns, run by run, at being the default worker."""
    names = list(tasks[0].passes)
    chosen = route(tasks, strategy, Random(run), names[run % len(names)])
    return fmean(task.passes[name] for task, name in zip(tasks, chosen, strict=True))


def shuffled(tasks: Sequence[Task], run: int) -> list[Task]:
    return Random(f"order {run}").sample(tasks, len(tasks))


def replay(tasks: Sequence[Task], strategies: Sequence[str] = (), runs: int = RUNS) -> Replay:
    """Each run takes the tasks in another order. By default, every built-in strategy is tried."""
    tried = [strategy_named(name) for name in strategies or STRATEGIES]
    rates = {name: fmean(task.passes[name] for task in tasks) for name in tasks[0].passes}
    most = MOST_SCORES // (len(tasks) * (len(rates) + 20) * len(tried))
    if not 1 <= runs <= most:
        advice = f"Ask for 1 to {most:,} runs." if most else "Give fewer tasks, or one strategy."
        raise EvolveError(f"Cannot replay {len(tasks):,} tasks {runs:,} times. {advice}")
    random, best = fmean(rates.values()), max(rates, key=rates.__getitem__)
    gap = rates[best] - random
    results = []
    for strategy in tried:
        rate = fmean(pass_rate(shuffled(tasks, run), strategy, run) for run in range(runs))
        closed = (rate - random) / gap if gap > 1e-9 else None
        results.append(Result(strategy=strategy.name, pass_rate=rate, gap_closed=closed))
    return Replay(
        tasks=len(tasks),
        units=tuple(rates),
        runs=runs,
        random=random,
        best=rates[best],
        best_unit=best,
        results=tuple(results),
    )
