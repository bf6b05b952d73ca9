"""How well and how fast the router chooses, beside mabwiser (`pip install mabwiser`).

Usage: routing.py [POOLS] [--only matrix|pools|speed|history] [--runs N]
POOLS is a CSV file for `evolve route replay`, or a folder of them.
"""

import argparse
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from evolve import Evolver
from evolve_routing import Router, Situation, Unit
from evolve_routing.outcomes import Task, read_tasks
from evolve_routing.replay import NOW, pass_rate, shuffled
from evolve_routing.reviews import Review
from evolve_routing.selection import decide, update
from evolve_routing.strategies import FIRST_POOLING, STRATEGIES

MATRIX = {"react": (0.48, 0.91, 0.74), "api": (0.94, 0.56, 0.72), "migration": (0.56, 0.93, 0.70)}
DEGRADED = {name: tuple(0.4 if p == max(row) else p for p in row) for name, row in MATRIX.items()}


def tasks_of(matrix: dict[str, tuple[float, ...]], each: int) -> list[Task]:
    return [Task(name, dict(zip("ABC", row, strict=True))) for name, row in matrix.items()] * each


def compare(label: str, phases: list[list[Task]], best: float, runs: int) -> None:
    """Each phase is shuffled on its own. The margin is a 95% interval of the mean over runs."""
    random = fmean(chance for phase in phases for task in phase for chance in task.passes.values())
    cells = []
    for strategy in STRATEGIES.values():
        orders = ([task for phase in phases for task in shuffled(phase, run)] for run in range(runs))
        rates = [pass_rate(tasks, strategy, run) for run, tasks in enumerate(orders)]
        closed, margin = (fmean(rates) - random) / (best - random), 1.96 * stdev(rates) / runs**0.5
        cells.append(f"{closed:.1%} ± {margin / (best - random) * 100:.1f} ({fmean(rates):.1%})")
    print(f"| {label} | {runs:,} | {' | '.join(cells)} |", flush=True)


def matrix(scale: int) -> None:
    cases = {f"3x3, {each} tasks a type": [tasks_of(MATRIX, each)] for each in (10, 30, 100)}
    cases["3x3, the best degrades after 50 of 100"] = [tasks_of(MATRIX, 50), tasks_of(DEGRADED, 50)]
    for label, phases in cases.items():
        tasks = [task for phase in phases for task in phase]
        compare(label, phases, fmean(max(task.passes.values()) for task in tasks), scale * 600 // len(tasks))


def pools(path: Path, runs: int) -> None:
    for file in sorted(path.glob("*.csv")) if path.is_dir() else [path]:
        tasks = read_tasks(file)
        best = max(fmean(task.passes[name] for task in tasks) for name in tasks[0].passes)
        compare(file.stem, [tasks], best, runs)


def microseconds(step: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        step()
    return (time.process_time() - start) / times * 1e6


def our_step(names: list[str], random: Random) -> Callable[[], None]:
    units, pooling = {name: Unit(key=name) for name in names}, FIRST_POOLING
    reviews = [Review(passed=False), Review(passed=True)]

    def learn(name: str, situation: Situation) -> None:
        nonlocal pooling
        units[name], pooling = update(units[name], situation, reviews[random.random() < 0.7], units.values)

    def step() -> None:
        situation = Situation(random.choice(list(MATRIX)), pooling, NOW)
        learn(decide(STRATEGIES["pooled"], units.values(), situation, random).unit, situation)

    for name in names:
        for task_type in MATRIX:
            learn(name, Situation(task_type, pooling, NOW))
    return step


def peer_step(names: list[str], random: Random, policy: object) -> Callable[[], None]:
    from mabwiser.mab import MAB

    bandits = [MAB(names, policy) for _ in MATRIX]
    for bandit in bandits:
        bandit.fit(names, [int(random.random() < 0.7) for _ in names])

    def step() -> None:
        bandit = random.choice(bandits)
        bandit.partial_fit([bandit.predict()], [int(random.random() < 0.7)])

    return step


def speed() -> None:
    from mabwiser.mab import LearningPolicy

    header("Units", "Evolve, µs", "mabwiser Thompson, µs", "mabwiser UCB1, µs")
    for count, times in ((10, 500), (1_000, 20)):
        names, random = [f"unit-{n}" for n in range(count)], Random(0)
        policies = (LearningPolicy.ThompsonSampling(), LearningPolicy.UCB1())
        steps = [our_step(names, random), *(peer_step(names, random, policy) for policy in policies)]
        rounds = [[microseconds(step, times) for step in steps] for _ in range(15)]
        ours, *peers = map(min, zip(*rounds, strict=True))
        print(f"| {count:,} | {ours:,.0f} | {' | '.join(f'{p:,.0f} ({p / ours:.1f}x)' for p in peers)} |")


def history(sizes: Iterable[int] = (200, 2_000, 10_000), sample: int = 200) -> None:
    header("Earlier tasks (10 units, SQLite)", "choose + record, ms")
    with TemporaryDirectory() as home, Evolver.open(home) as evolver:
        router, random, done = Router(evolver, seed=0), Random(0), 0
        for n in range(10):
            router.register(f"unit-{n}", prompt=f"You are worker {n}.")

        def step() -> None:
            choice = router.choose(random.choice(list(MATRIX)))
            router.record(choice.unit, choice.task_type, passed=random.random() < 0.7, review=str(choice.id))

        for size in sizes:
            microseconds(step, size - done)
            print(f"| {size:,} | {microseconds(step, sample) / 1_000:.2f} |", flush=True)
            done = size + sample


def header(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pools", type=Path, nargs="?")
    parser.add_argument("--only", action="append", choices=["matrix", "pools", "speed", "history"])
    parser.add_argument("--runs", type=int, default=500, help="for a pool; shorter cases get more")
    arguments = parser.parse_args()
    parts = arguments.only or ["matrix", "pools", "speed", "history"]
    if {"matrix", "pools"} & set(parts):
        header("Gap closed (passes)", "runs", *STRATEGIES)
    if "matrix" in parts:
        matrix(arguments.runs)
    if "pools" in parts and arguments.pools:
        pools(arguments.pools, arguments.runs)
    if "speed" in parts:
        speed()
    if "history" in parts:
        history()


if __name__ == "__main__":
    main()
