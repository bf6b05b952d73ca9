"""The time of an `evolve-hook` process for each kind of event, over that of a bare Python.

    python -m venv /tmp/bench && /tmp/bench/bin/pip install .
    /tmp/bench/bin/python benchmarks/hook.py SKILLS

Install it as a user would: an editable install starts more slowly, and may have no bytecode. SKILLS is a
folder of public skills, whose words are shuffled into libraries of the two sizes.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from evolve import EvolveError, Evolver
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.manifest import Manifest
from evolve.model.proposals import Proposal
from evolve.text.signatures import signature
from evolve_hosts.conversations import Conversations

TARGETS = {1500: 1.5, 15_000: 2.5}
BARE = [sys.executable, "-c", "import json, sqlite3"]
HOOK = [str(Path(sys.executable).with_name("evolve-hook"))]
MISTAKE, ERROR = {"command": "make test"}, "bash: make: command not found"
CALL = {"tool_name": "Bash", "tool_input": MISTAKE, "tool_use_id": "failed"}
PIPED = {"tool_name": "Bash", "tool_input": {"command": "pytest | tail -3"}, "tool_response": "3 passed"}


def manifests(folder):
    for path in sorted(folder.rglob("SKILL.md")):
        try:
            manifest = Manifest.parse(path.read_text("utf-8-sig", "replace"))
        except EvolveError:
            continue
        if manifest.description and len(manifest.body) > 2000:
            yield manifest


def stock(evolver, size, samples, rng):
    while missing := size - len(evolver.skills()):
        proposals = []
        for first, second in (rng.sample(samples, 2) for _ in range(missing)):
            description = " ".join(first.description.split()[:20] + second.description.split()[20:40])
            name = f"{first.name[:30]}-{rng.randrange(10**9)}"
            proposals.append(Proposal(content=Folder.of(name, description, first.body[:1000])))
        evolver.submit(*proposals)


def events(sample, rollout):
    codex = {**CALL, "turn_id": "1", "transcript_path": str(rollout), "tool_response": ERROR}
    return {
        "Start": ("SessionStart", {"source": "startup"}),
        "Prompt, one line": ("UserPromptSubmit", {"prompt": sample.description[:100]}),
        "Prompt, 2,000 characters": ("UserPromptSubmit", {"prompt": sample.body[:2000]}),
        "Claude Code: success": ("PostToolBatch", {"tool_calls": [{**CALL, "tool_response": "ok"}]}),
        "Claude Code: success in a pipe": ("PostToolBatch", {"tool_calls": [PIPED]}),
        "Claude Code: known failure": ("PostToolUseFailure", {**CALL, "error": f"Exit code 127\n{ERROR}"}),
        "Codex: success": ("PostToolUse", codex | {"tool_use_id": "passed"}),
        "Codex: known failure": ("PostToolUse", codex),
        "End": ("SessionEnd", {}),
    }


def timed(command, payload, home):
    """Wall time and CPU time. The learner is given a bad setting, so that it stops as soon as it starts."""
    environment = {"HOME": str(home.parent), "EVOLVE_HOME": str(home), "EVOLVE_APPROVAL": "stop"}
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    ran = subprocess.run(command, input=json.dumps(payload), env=environment, capture_output=True, text=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    assert not ran.stderr, ran.stderr
    return wall, sum(after[:2]) - sum(before[:2]), "additionalContext" in ran.stdout


def measure(home, size, samples, rollout, rounds):
    ratios = {}
    for number, sample in enumerate(samples[:rounds]):
        session = {"session_id": f"s-{size}-{number}", "cwd": str(home.parent)}
        for name, (event, fields) in events(sample, rollout).items():
            payload = {"hook_event_name": event, **session, **fields}
            bare, hook = timed(BARE, payload, home), timed(HOOK, payload, home)
            ratios.setdefault(name, []).append((hook[0] / bare[0], hook[1] / bare[1], hook[2]))
        while Conversations(home).learner_is_at_work():
            time.sleep(0.05)
    for name, rows in ratios.items():
        wall, cpu, answered = zip(*rows, strict=True)
        result = f"{median(wall):.2f}x | {median(cpu):.2f}x | {sum(answered)} of {len(rows)}"
        print(f"| {size:,} | {name} | {TARGETS[size]}x | {result} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("skills", type=Path)
    parser.add_argument("--rounds", type=int, default=21, help="conversations at each size")
    options, rng = parser.parse_args(), random.Random(0)
    samples = list(manifests(options.skills))
    rng.shuffle(samples)
    print("| Skills | Event | Target | Wall time | CPU time | Answered |\n|---|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        home, rollout = Path(folder, "home"), Path(folder, "rollout-1.jsonl")
        items = [{"text": "x" * 1000}] * 10_000 + [
            {"id": "passed", "exit_code": 0},
            {"id": "failed", "exit_code": 127},
        ]
        rollout.write_text("".join(json.dumps({"payload": {"item": item}}) + "\n" for item in items))
        lesson = Folder.of("use-gmake", "Use gmake here.", "Run `gmake test`.")
        key = signature("Bash", MISTAKE, f"Exit code 127\n{ERROR}").key
        for size in TARGETS:
            with Evolver.open(home, actor=Actor.person("benchmark")) as evolver:
                evolver.submit(Proposal(content=lesson, signatures=(key,)))
                stock(evolver, size, samples, rng)
            measure(home, size, samples, rollout, options.rounds)


if __name__ == "__main__":
    main()
