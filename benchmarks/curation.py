"""The trial's error rate and speed, a simulated year, and how curating scales.

    python -m benchmarks.curation [--runs 2000] [--skills 1000]
"""

import argparse
import os
import shutil
import time
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from evolve.curate.betting import Conclusion
from tests.curate.simulations import trial, year
from tests.curate.world import World, proposal

WORDS = [f"w{number}x" for number in range(20_000)]
ZIPF = list(accumulate(1 / rank for rank in range(30, len(WORDS) + 30)))
BATCH = 200


def row(measure, target, result):
    print(f"| {measure} | {target} | {result} |", flush=True)


def trials(runs):
    random = Random(2027)
    for rate in (0.5, 0.9):
        wrong = sum(trial(random, rate, rate).conclusion is not Conclusion.UNDECIDED for _ in range(runs))
        row(f"Wrong verdicts with no effect, {rate:.0%} success", "at most 5%", f"{wrong / runs:.1%}")
    for without, with_it, target in ((0.55, 0.95, "60"), (0.5, 0.7, "300"), (0.9, 0.5, "none")):
        episodes = median(trial(random, without, with_it).episodes for _ in range(runs))
        row(f"Median episodes to find {without:.0%} -> {with_it:.0%}", target, f"{episodes:g}")


def years(folder, seeds=5):
    def simulate(seed, curate):
        world = World(folder / f"year-{seed}-{curate}")
        with world.evolver:
            return year(world, Random(seed), curate=curate)

    results = [simulate(seed, True) for seed in range(seeds)]
    largest, uncurated = max(tokens for tokens, _ in results), simulate(0, False)[0]
    row(f"Largest index in {seeds} simulated years, tokens", "1,000", f"{largest:,} ({uncurated:,} uncurated)")
    row("Useful skills lost in those years", "0", sum(len(lost) for _, lost in results))


def library(home, size):
    """Half of the skills have been idle for 40 days. One in 20 of the others has a near-duplicate."""
    random, world = Random(size), World(home)
    proposals, text = [], []
    for number in range(size):
        fresh = random.choices(WORDS, cum_weights=ZIPF, k=120)
        text = text[:-10] + fresh[:10] if number % 20 == 1 else fresh
        name = f"{random.choice(WORDS[:20])}-{number}"
        proposals.append(proposal(name, " ".join(text[12:]), description=" ".join(text[:12])))
    with world.evolver:
        for half, days in ((proposals[: size // 2], 35), (proposals[size // 2 :], 5)):
            for start in range(0, len(half), BATCH):
                world.learn(*half[start : start + BATCH])
            world.work(days)
    return world.now


def scaling(folder, small, repeats=3):
    clocks = {size: library(folder / str(size), size) for size in (small, 10 * small)}
    seconds, merged = {size: [] for size in clocks}, {}
    for _ in range(repeats):
        for size, now in clocks.items():
            world = World(shutil.copytree(folder / str(size), folder / "copy"))
            world.now = now
            with world.evolver as evolver:
                evolver.skills()
                started = time.process_time()
                merged[size] = list(world.curate().values()).count("merge")
                seconds[size].append(time.process_time() - started)
            shutil.rmtree(folder / "copy")
    few, many = map(min, seconds.values())
    result = f"{many / few:.1f}x ({many:.1f} s and {few:.2f} s of CPU)"
    row(f"Curating {10 * small:,} skills against {small:,}", "at most 12x", result)
    row(f"Near-duplicates merged among {10 * small:,}", small // 2, merged[10 * small])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--skills", type=int, default=1000)
    arguments = parser.parse_args()
    for name in [name for name in os.environ if name.startswith("EVOLVE_")]:
        del os.environ[name]
    print("| Measure | Target | Result |\n|---|---|---|")
    trials(arguments.runs)
    with TemporaryDirectory() as folder:
        years(Path(folder))
        scaling(Path(folder), arguments.skills)
