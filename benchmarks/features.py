"""Each feature through each interface that offers it, on a small store and a large one.

python -m benchmarks.features [--steps 200000] [--skills 2000]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from benchmarks.databases import isolated
from benchmarks.scaling import EVOLVE, fill, new_transcript, seconds, skill
from evolve import Evolver
from evolve.model.actors import Actor
from evolve_routing import Router
from tests.builders import stumble
from tests.exchange.trees import write_skill

HOOK = str(Path(sys.executable).with_name("evolve-hook"))
INTERFACES = ("CLI", "Python", "Hook", "MCP")
ROUNDS = 3
MISTAKE, ERROR = {"command": "make tests"}, "make: *** No rule to make target 'tests'.  Stop."
TASK = skill(7).content.manifest.description

Ways = dict[str, Callable[[], object]]


@contextmanager
def mcp_tools() -> Iterator[Callable[..., object]]:
    server = StdioServerParameters(command=EVOLVE, args=["mcp"], env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:

        def call(tool: str, /, **arguments: object) -> None:
            if (result := portal.call(client.call_tool, tool, arguments)).is_error:
                raise SystemExit(result)

        yield call


def features(evolver: Evolver, folder: Path, mcp: Callable[..., object]) -> dict[str, Ways]:
    numbers, live, router = count(1), evolver.episode(), Router(evolver)
    audit, curation, exchange = evolver.audit, evolver.curation, evolver.exchange

    def hook(event: str, **fields: object) -> None:
        payload = {"hook_event_name": event, "session_id": f"s{next(numbers)}", "cwd": str(folder), **fields}
        subprocess.run([HOOK], input=json.dumps(payload), text=True, check=True, stdout=subprocess.DEVNULL)

    def new(what: str) -> Path:
        number = next(numbers)
        makers = {"log": new_transcript, "skill": lambda at, n: write_skill(at, f"new-{n}")}
        return makers[what](folder, number) if what in makers else folder / f"{number}.{what}"

    def each(
        words: list[object], call: Callable[..., object], fresh: Callable[[], object] | None = None
    ) -> Ways:
        """The same act as a command and as a call, on something fresh each time if need be."""
        subject = (lambda: [fresh()]) if fresh else list
        return {"CLI": lambda: seconds(*words, *subject()), "Python": lambda: call(*subject())}

    skills, episodes = (f"skill-{n}" for n in count(10)), (f"episode-{n}" for n in count())
    return {
        "learn one new episode": each(["learn"], evolver.learn, lambda: new("log")),
        "status": each(["status"], evolver.status),
        "list": each(["list"], evolver.skills),
        "patterns": each(["patterns"], evolver.patterns),
        "start a task": {
            "Python": lambda: evolver.episode(TASK).context(),
            "Hook": lambda: hook("SessionStart", source="startup"),
            "MCP": lambda: mcp("start_task", task=TASK),
        },
        "search": each(["search"], evolver.search, lambda: TASK)
        | {
            "Hook": lambda: hook("UserPromptSubmit", prompt=TASK),
            "MCP": lambda: mcp("search_skills", query=TASK),
        },
        "read a skill": each(["show"], live.load_skill, lambda: "skill-7")
        | {"MCP": lambda: mcp("load_skill", name="skill-7")},
        "answer a failure": {
            "Python": lambda: live.tool_failed("bash", MISTAKE, ERROR),
            "Hook": lambda: hook("PostToolUseFailure", tool_name="Bash", tool_input=MISTAKE, error=ERROR),
            "MCP": lambda: mcp("report_call", tool="bash", arguments=MISTAKE, output=ERROR, failed=True),
        },
        "scan a skill": {"CLI": lambda: seconds("scan", new("skill"))},
        "add a skill": each(["add"], exchange.add, lambda: new("skill")),
        "remember": each(["remember"], evolver.remember, lambda: f"Use port {next(numbers)}."),
        "revoke": each(["revoke", "--yes"], evolver.revoke, lambda: next(skills)),
        "impact": each(["impact"], curation.impact),
        "curate": each(["curate"], curation.run),
        "why": each(["why"], audit.why, lambda: "skill-7"),
        "audit verify": each(["audit", "verify"], audit.verify),
        "report": {"CLI": lambda: seconds("report", "-o", new("html"))},
        "backup": each(["backup"], audit.back_up, lambda: new("db")),
        "forget": each(["forget", "--yes"], audit.forget, lambda: next(episodes)),
        "route": each(["route", "choose"], router.choose, lambda: "api")
        | {"MCP": lambda: mcp("route_choose", task_type="api")},
        "sync, no change": each(["sync"], exchange.sync, lambda: folder / "skills"),
    }


def timed(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def measure(steps: int, skills: int) -> dict[str, dict[str, float]]:
    with isolated() as folder, Evolver.open(actor=Actor.person("benchmark")) as evolver:
        fill(steps, skills)
        for _ in range(3):
            stumble(evolver, project=folder)
        evolver.learn()
        for unit in range(10):
            Router(evolver).register(f"unit-{unit}", model=f"m{unit}")
        with mcp_tools() as mcp:
            return {
                name: {way: median(timed(act) for _ in range(ROUNDS)) for way, act in ways.items()}
                for name, ways in features(evolver, folder, mcp).items()
            }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--skills", type=int, default=2_000)
    size = parser.parse_args()
    small, large = measure(2_000, 20), measure(size.steps, size.skills)
    print(f"| Milliseconds, small / large | {' | '.join(INTERFACES)} |\n|---|---|---|---|---|")
    for name, ways in small.items():
        cells = (
            f"{ways[i] * 1e3:,.0f} / {large[name][i] * 1e3:,.0f}" if i in ways else "" for i in INTERFACES
        )
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
