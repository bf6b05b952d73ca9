"""Reviews by one worker and by four, a killed worker, a revocation's delay, and what a job costs.

python -m benchmarks.fleet POSTGRES_URL [--agents 48] [--seconds 2]

The model is scripted, and takes `--seconds` to answer.
"""

import argparse
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from statistics import median

import psycopg

from benchmarks.databases import database, isolated
from evolve import Evolver
from evolve_fleet import Worker
from tests.builders import skill, stumble
from tests.faults.crowd import PROCESSES
from tests.fleet.machines import Machines, command, eventually, stop
from tests.scripted_model import ScriptedModel


@contextmanager
def slow_model(seconds: float) -> Iterator[ScriptedModel]:
    def answer(request: object) -> dict[str, str]:
        time.sleep(seconds)
        return {"reason": "Routine work.", "action": "nothing"}

    with ScriptedModel(default=answer) as model:
        settings = {"NAME": "scripted", "BASE_URL": model.url, "CALLS": "10000", "TOKENS": "100000000"}
        os.environ.update({f"EVOLVE_MODEL_{key}": value for key, value in settings.items()})
        os.environ.update(EVOLVE_TRIGGERS_CALLS="1", EVOLVE_DISABLED='["recovery"]')
        yield model


def give_work(evolver: Evolver, agents: int) -> None:
    for number in range(agents):
        stumble(evolver, agent=f"agent-{number}", project=f"project-{number}")
    evolver.drain()


def rate(evolver: Evolver) -> tuple[int, float]:
    """The reviews that were finished, and how many a second, from the first start to the last end."""
    entries = [entry for entry in evolver.audit.entries() if entry.action.startswith("review.")]
    done = len({entry.subject for entry in entries if entry.action == "review.nothing_proposed"})
    if flaw := evolver.audit.verify().flaw:
        raise SystemExit(flaw)
    return done, done / (entries[-1].at - entries[0].at).total_seconds()


def with_workers(
    server: str, count: int, agents: int, seconds: float, kill: bool = False
) -> tuple[int, float]:
    with isolated() as folder, database(server) as url, Machines(folder, url, "") as machines:
        give_work(machines.owner, agents)
        with slow_model(seconds) as model:
            workers = [machines.run(machines.operator(), "worker", "--until-idle") for _ in range(count)]
            if kill:
                eventually(lambda: len(model.requests) > agents // 2)
                stop(workers[0], signal.SIGKILL)
            for worker in workers:
                worker.join()
        return rate(machines.owner)


def with_learners(count: int, agents: int, seconds: float, kill: bool = False) -> tuple[int, float]:
    """SQLite has no queue, but processes that run `learn` at once share the reviews."""
    with isolated(), Evolver.open() as evolver:
        give_work(evolver, agents)
        with slow_model(seconds) as model:
            arguments = (dict(os.environ), ["learn", os.environ["HOME"] + "/none"])
            os.mkdir(arguments[1][1])
            learners = [PROCESSES.Process(target=command, args=arguments) for _ in range(count)]
            for learner in learners:
                learner.start()
            if kill:
                eventually(lambda: len(model.requests) > agents // 2)
                stop(learners[0], signal.SIGKILL)
            for learner in learners:
                learner.join()
            if kill:
                evolver.learn()
        return rate(evolver)


def revocations(server: str, rounds: int = 20) -> list[float]:
    with isolated() as folder, database(server) as url, Machines(folder, url, "") as machines:
        names = [f"doomed-{number}x" for number in range(rounds)]
        machines.owner.submit(*(skill(f"Read {name}.", name) for name in names))
        replicas = [machines.agent() for _ in range(4)]
        for replica in replicas:
            machines.run(replica, "fleet", "follow")

        def serving(name: str) -> list[bool]:
            return [f"Read {name}." in replica.episode(id="probe").load_skill(name) for replica in replicas]

        eventually(lambda: all((replica.home / "catalog.db").exists() for replica in replicas))
        delays = []
        for name in names:
            time.sleep(Random(name).uniform(0, 2))
            eventually(lambda name=name: all(serving(name)))
            machines.owner.revoke(name)
            start = time.perf_counter()
            eventually(lambda name=name: not any(serving(name)))
            delays.append(time.perf_counter() - start)
        return delays


def costs(server: str, episodes: int = 200) -> Iterator[str]:
    """With no model, for episodes of 100 calls."""
    with isolated() as folder, database(server) as url, Machines(folder, url) as machines:
        laptop = machines.agent()
        laptop.publish()
        for number in range(episodes):
            live = stumble(laptop, agent=f"agent-{number}")
            for call in range(98):
                live.tool_succeeded(
                    "bash", {"command": f"cat src/{call}.py"}, Random(call).randbytes(200).hex()
                )
        laptop.drain()
        for queue in ("receive", "review"):
            start = time.perf_counter()
            Worker(machines.owner, [queue]).run(until_idle=True)
            yield f"| one `{queue}` job | | {(time.perf_counter() - start) / episodes * 1000:.0f} ms |"
        with psycopg.connect(url) as connection:
            [(size,)] = connection.execute("SELECT pg_total_relation_size('steps')")
        yield f"| one stored episode | | {size / episodes / 1000:.0f} kB |"
        start = time.perf_counter()
        for _ in range(100):
            laptop.publish()
        yield f"| one look by a replica | | {(time.perf_counter() - start) * 10:.0f} ms |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("postgres")
    parser.add_argument("--agents", type=int, default=48)
    parser.add_argument("--seconds", type=float, default=2)
    asked = parser.parse_args()
    print("| Measure | Target | Result |\n|---|---|---|")
    runs = {"workers, PostgreSQL": partial(with_workers, asked.postgres), "learners, SQLite": with_learners}
    for name, run in runs.items():
        (_, one), (_, four) = (run(count, asked.agents, asked.seconds) for count in (1, 4))
        print(f"| reviews a second, 4 against 1 {name} | 3.5x | {four / one:.2f}x |")
        done, _ = run(4, asked.agents, asked.seconds, kill=True)
        print(f"| reviews lost by killing 1 of 4 {name} | 0 | {asked.agents - done} |", flush=True)
    delays = revocations(asked.postgres)
    result = f"median {median(delays):.1f} s, longest {max(delays):.1f} s"
    print(f"| until a revocation has reached 4 replicas | 3 s | {result} |")
    print(*costs(asked.postgres), sep="\n")


if __name__ == "__main__":
    main()
