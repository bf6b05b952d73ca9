"""`audit verify` beside a plain select-and-hash loop. Usage: verifying.py [--entries N] [--skills N]"""

import argparse
import sqlite3
import time
import tracemalloc
from contextlib import closing
from hashlib import sha256
from tempfile import TemporaryDirectory

from evolve import Evolver
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal


def grow(evolver: Evolver, entries: int) -> None:
    """Add entries like those that episodes and reviews leave; one in ten has erasable detail."""
    missing = entries - evolver.audit.head().position
    events = (
        evolver.event(
            "episode.stored", f"{n:036}", facts={"steps": n}, detail={} if n % 10 else {"reason": "x" * 80}
        )
        for n in range(missing)
    )
    with evolver.write() as tx:
        tx.ledger.append(*events)


def plain_loop(evolver: Evolver) -> None:
    with closing(sqlite3.connect(evolver.home / "evolve.db")) as db:
        for row in db.execute("SELECT * FROM ledger ORDER BY position"):
            sha256("|".join(map(str, row)).encode()).hexdigest()


def verify(evolver: Evolver) -> None:
    if flaw := evolver.audit.verify().flaw:
        raise SystemExit(flaw)


def seconds(act, evolver: Evolver) -> float:
    start = time.process_time()
    act(evolver)
    return time.process_time() - start


def peak_megabytes(evolver: Evolver) -> float:
    tracemalloc.start()
    verify(evolver)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--skills", type=int, default=500)
    size = parser.parse_args()
    with TemporaryDirectory() as home, Evolver.open(home, actor=Actor.person("benchmark")) as evolver:
        body = "Read the service's guide before you change it.\n" * 20
        evolver.submit(
            *(Proposal(content=Folder.of(f"skill-{n}", f"Service {n}.", body)) for n in range(size.skills))
        )
        grow(evolver, size.entries // 10)
        small = peak_megabytes(evolver)
        grow(evolver, size.entries)
        rounds = [(seconds(verify, evolver), seconds(plain_loop, evolver)) for _ in range(5)]
        ours, plain = map(min, zip(*rounds, strict=True))
        large = peak_megabytes(evolver)
        print("| Measure | Target | Result |\n|---|---|---|")
        print(
            f"| verify, {size.entries:,} entries and {size.skills:,} skills | at most 4x the loop | ", end=""
        )
        print(f"{ours / plain:.1f}x ({ours:.2f} s against {plain:.2f} s) |")
        print(f"| peak memory, a tenth of the entries and all | flat | {small:.1f} MB, {large:.1f} MB |")


if __name__ == "__main__":
    main()
