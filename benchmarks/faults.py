"""Eight processes at once, and random kills, on both databases.

python -m benchmarks.faults POSTGRES_URL [--kills 500] [--rounds 10]
"""

import argparse

from benchmarks.databases import isolated, label
from tests.faults.crowd import Crowd


def report(measure: str, crowd: Crowd, wrong: list[str]) -> None:
    writes = sum(map(len, crowd.acknowledged().values()))
    faults = "; ".join(wrong + crowd.losses())
    print(f"| {measure} | {writes:,} | {faults or 'none'} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("postgres")
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=10)
    asked = parser.parse_args()
    print("| Run | Acknowledged writes | Faults |\n|---|---|---|")
    for server in (None, asked.postgres):
        with isolated(server) as folder:
            crowd = Crowd(folder)
            errors = [f"exit {code}" for code in crowd.rush(8, asked.rounds) if code]
            report(f"8 processes at once, {label(server)}", crowd, errors)
        with isolated(server) as folder:
            crowd = Crowd(folder)
            report(f"{asked.kills} kills, {label(server)}", crowd, crowd.slaughter(asked.kills, pause=1))


if __name__ == "__main__":
    main()
