"""The trial's error rate and speed, a simulated year, and how curating scales.

python -m benchmarks.curation [--runs 1000] [--skills 1000] [--years 2]
"""

import argparse
import os
import time
from datetime import timedelta
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from evolve.curate.betting import Conclusion
from evolve.model.folders import Folder
from evolve.model.skills import Authorship, Origin, Skill, SkillStatus, SkillTrustLevel, VersionStatus
from evolve.testing.samples import version
from tests.curate.simulations import trial, year
from tests.curate.world import SHOP, World

WORDS = [f"w{number}x" for number in range(20_000)]
ZIPF = list(accumulate(1 / rank for rank in range(30, len(WORDS) + 30)))
LEARNED = {
    "origin": Origin.LEARNED,
    "authorship": Authorship.MACHINE,
    "trust": SkillTrustLevel.VALIDATED,
    "status": VersionStatus.LIVE,
    "scope": SHOP,
}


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


def years(folder, seeds):
    def simulate(seed, curate):
        world = World(folder / f"year-{seed}-{curate}")
        with world.evolver:
            return year(world, Random(seed), curate=curate)

    curated, left = [simulate(seed, True) for seed in range(seeds)], simulate(0, False)
    for measure, target, field in (
        ("Largest index served in a year, tokens", "1,000", "index"),
        ("Tokens needed to list all served skills, stale ones too", "none", "needed"),
        ("Active skills left out of the index", "0", "crowded_out"),
        ("Useful skills archived", "0", "lost"),
    ):
        worst = max(getattr(each, field) for each in curated)
        row(measure, target, f"{worst:,} ({getattr(left, field):,} with no curator)")


def library(home, size):
    """A tenth have been idle for 40 days, and a tenth are near-duplicates. They are stored with no scan."""
    random, world, text = Random(size), World(home), []
    with world.evolver as evolver:
        with evolver.write() as tx:
            for number in range(size):
                fresh = random.choices(WORDS, cum_weights=ZIPF, k=120)
                text = text[:-10] + fresh[:10] if number % 20 == 1 else fresh
                name = f"{random.choice(WORDS[:20])}-{number}"
                folder = Folder.of(name, " ".join(text[:12]), " ".join(text[12:]))
                born = world.now + timedelta(days=0 if number % 10 == 9 else 35)
                tx.skills.put(Skill(id=name, name=name, status=SkillStatus.ACTIVE, live=1))
                tx.skills.add(version(skill=name, digest=folder.digest, created_at=born, **LEARNED), folder)
            tx.ledger.append(evolver.event("benchmark.filled", "library"))
        world.work(40)
    for catalog in home.glob("catalog.db*"):
        catalog.unlink()
    return world


def scaling(folder, small):
    seconds, merged = [], 0
    for size in (small // 10, small, 10 * small):  # The first run only warms up.
        world = library(folder / str(size), size)
        with world.evolver as evolver:
            evolver.publish()
            started = time.process_time()
            merged = list(world.curate().values()).count("merge")
            seconds.append(time.process_time() - started)
    _, few, many = seconds
    result = f"{many / few:.1f}x ({many:.1f} s and {few:.2f} s of CPU)"
    row(f"Curating {10 * small:,} skills against {small:,}", "at most 12x", result)
    row(f"Near-duplicates merged among {10 * small:,}", f"{small:,}", f"{merged:,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--skills", type=int, default=1000)
    parser.add_argument("--years", type=int, default=2)
    arguments = parser.parse_args()
    for name in [name for name in os.environ if name.startswith("EVOLVE_")]:
        del os.environ[name]
    print("| Measure | Target | Result |\n|---|---|---|")
    trials(arguments.runs)
    with TemporaryDirectory() as folder:
        years(Path(folder), arguments.years)
        scaling(Path(folder), arguments.skills)
