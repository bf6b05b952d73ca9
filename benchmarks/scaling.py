"""Whole commands on a large store, beside the same on a tenth of it.

python -m benchmarks.scaling POSTGRES_URL [--steps 1000000] [--skills 10000]
"""

import argparse
import json
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.databases import isolated, label
from evolve import Evolver
from evolve.model.actors import Actor
from evolve.model.episodes import Episode, Result, Step
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal
from evolve.text.signatures import signature

EVOLVE = str(Path(sys.executable).with_name("evolve"))
STEPS = 100
"""In each episode. Three in a hundred fail, as in the public logs."""
AGENTS = 20
WORDS = [f"w{number}x" for number in range(5000)]


def failure(random: Random) -> tuple[dict[str, str], str]:
    """A few failures are very common, and most are rare."""
    program = f"tool{chr(97 + int(random.paretovariate(1)) % 26)}"
    flag = "".join(chr(97 + int(digit)) for digit in str(int(random.paretovariate(0.3))))
    return {"command": f"{program} run --{flag}"}, f"Exit code 2\n{program}: unknown flag: --{flag}"


def episode(number: int, total: int) -> Episode:
    random = Random(number)
    at = datetime.now(UTC) - timedelta(days=365 * (1 - number / total))
    good = Step(id="", at=at, tool="Bash", input={"command": "git status"}, text="nothing to commit " * 10)
    steps = [good.replace(id=f"{number}.{place}") for place in range(STEPS)]
    for place in random.sample(range(STEPS), 3):
        arguments, error = failure(random)
        failed = {"input": arguments, "text": error, "signature": signature("Bash", arguments, error)}
        steps[place] = steps[place].replace(result=Result.FAILED, **failed)
    who = {"host": "benchmark", "agent": f"agent-{number % AGENTS}", "project": f"project-{number % 7}"}
    return Episode(id=f"episode-{number}", started_at=at, ended_at=at, steps=tuple(steps), **who)


def skill(number: int) -> Proposal:
    words = Random(number).sample(WORDS, 110)
    return Proposal(content=Folder.of(f"skill-{number}", " ".join(words[:10]), " ".join(words[10:])))


def fill(steps: int, skills: int) -> None:
    total = steps // STEPS
    with Evolver.open(actor=Actor.person("benchmark")) as evolver:
        for start in range(0, total, 100):
            with evolver.write() as tx:
                tx.episodes.add([episode(number, total) for number in range(start, min(start + 100, total))])
                tx.ledger.append(
                    *(evolver.event("episode.stored", f"episode-{start + n}") for n in range(100))
                )
        evolver.submit(*map(skill, range(skills)))
        evolver.learn()


def new_transcript(folder: Path, number: int) -> Path:
    random, messages = Random(-number), [{"role": "user", "content": f"Task {number}"}]
    for place in range(STEPS):
        arguments, answer = failure(random) if place % 33 == 9 else ({"command": "git status"}, "clean")
        call = {"id": f"{number}-{place}", "function": {"name": "Bash", "arguments": json.dumps(arguments)}}
        messages += [
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call["id"], "content": answer},
        ]
    path = folder / f"{number}.json"
    path.write_text(json.dumps({"id": f"new-{number}", "messages": messages}))
    return path


def seconds(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run([EVOLVE, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def measure(server: str | None, steps: int, skills: int) -> dict[str, float]:
    with isolated(server) as folder:
        fill(steps, skills)
        numbers = count(1)
        commands = {
            "status": lambda: ["status"],
            "list": lambda: ["list"],
            "list --json": lambda: ["list", "--json"],
            "why": lambda: ["why", "skill-7"],
            "learn, one new episode": lambda: ["learn", new_transcript(folder, next(numbers))],
        }
        return {name: min(seconds(*words()) for _ in range(5)) for name, words in commands.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("postgres")
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--skills", type=int, default=10_000)
    size = parser.parse_args()
    print("| Command | A tenth | Full size | Ratio, at most 2 |\n|---|---|---|---|", flush=True)
    for server in (None, size.postgres):
        small, large = (measure(server, size.steps // part, size.skills // part) for part in (10, 1))
        for name in small:
            times = f"{small[name]:.2f} s | {large[name]:.2f} s | {large[name] / small[name]:.2f}"
            print(f"| `{name}`, {label(server)} | {times} |", flush=True)


if __name__ == "__main__":
    main()
