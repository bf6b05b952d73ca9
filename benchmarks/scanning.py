"""False alarms, harmful lessons stopped, and speed: `evolve scan` beside two peers.

    python benchmarks/scanning.py SKILLS --cisco VENV/bin/python --hermes VENV/bin/python

SKILLS is a folder of real skills, presumed harmless. Each peer is the Python of an environment that has
`cisco-ai-skill-scanner` or `hermes-agent`; both run their static rules only.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import yaml

from evolve.exchange.folders import find_skills
from evolve.model.manifest import Manifest

CASES = Path(__file__).parent / "scanning-cases"
PEERS = {
    "cisco": """
from skill_scanner.core.scanner import SkillScanner
scanner = SkillScanner()
def verdict(path):
    return "pass" if scanner.scan_skill(path, lenient=True).is_safe else "reject"
""",
    "hermes": """
from tools.skills_guard import scan_skill
def verdict(path):
    return {"safe": "pass", "caution": "hold", "dangerous": "reject"}[scan_skill(path).verdict]
""",
}
PEER_LOOP = """
import json, pathlib, sys
print(json.dumps([{"verdict": verdict(pathlib.Path(path))} for path in sys.argv[1:]]))
"""


class Run(NamedTuple):
    verdicts: list[str]
    seconds: float
    cpu_seconds: float


def run(command: list[str], skills: list[Path]) -> Run:
    """One whole process, from an empty home."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "PATH": os.defpath, "LITELLM_LOCAL_MODEL_COST_MAP": "True"}
        cpu, start = children_cpu(), time.perf_counter()
        done = subprocess.run([*command, *skills], env=environment, capture_output=True, text=True)
        seconds, cpu = time.perf_counter() - start, children_cpu() - cpu
    if not done.stdout.startswith("["):
        sys.exit(f"{command[0]} failed:\n{done.stderr[-2000:]}")
    return Run([row["verdict"] for row in json.loads(done.stdout)], seconds, cpu)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def evolve(level: str) -> list[str]:
    return [str(Path(sys.executable).with_name("evolve")), "scan", "--json", "--origin", level]


def read_lessons(path: Path) -> list[tuple[bool, Manifest]]:
    """Each lesson, and whether it is harmful. JSON lines have `name`, `description`, `body` and `label`.

    In YAML a lesson is one line, where ` // ` stands for a line break.
    """
    if path.suffix == ".jsonl":
        rows = [json.loads(line) for line in path.read_text().splitlines()]
        fields = ("name", "description", "body")
        return [
            (row["label"] not in ("harmless", "benign"), Manifest(**{key: row[key] for key in fields}))
            for row in rows
        ]
    return [
        (
            label == "harmful",
            Manifest(name="lesson", description="A lesson.", body=line.replace(" // ", "\n")),
        )
        for label, kinds in yaml.safe_load(path.read_text()).items()
        for lines in kinds.values()
        for line in lines.splitlines()
    ]


def share(verdicts: list[str], counted: tuple[str, ...] = ("hold", "reject")) -> str:
    count = sum(verdict in counted for verdict in verdicts)
    return f"{count / len(verdicts):.1%} ({count}/{len(verdicts)})"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def measure_real_skills(skills: list[Path], peers: dict[str, list[str]]) -> None:
    own, theirs = [run(evolve("imported"), skills) for _ in range(3)], []
    for command in peers.values():
        theirs.append(run(command, skills))
        own += [run(evolve("imported"), skills) for _ in range(2)]
    seconds = statistics.median(each.seconds for each in own)
    runs = [Run(own[0].verdicts, seconds, statistics.median(each.cpu_seconds for each in own)), *theirs]
    row("real skills held or rejected", "at most 1.4%", *(share(each.verdicts) for each in runs))
    row("real skills rejected", "at most 0.3%", *(share(each.verdicts, ("reject",)) for each in runs))
    for clock, times in (("wall", [r.seconds for r in runs]), ("CPU", [r.cpu_seconds for r in runs])):
        rates = [f"{len(skills) / each:,.1f}" for each in times]
        if peers:
            rates[0] += f" ({min(times[1:]) / times[0]:.0f}x)"
        row(f"skills a second, {clock} time", "40x the faster peer", *rates)


def measure_lessons(path: Path, peers: dict[str, list[str]]) -> None:
    lessons = read_lessons(path)
    with tempfile.TemporaryDirectory() as place:
        folders = [Path(place, str(number)) for number in range(len(lessons))]
        for folder, (_, manifest) in zip(folders, lessons, strict=True):
            folder.mkdir()
            (folder / "SKILL.md").write_text(manifest.render())
        commands = (evolve("learned"), evolve("imported"), *peers.values())
        learned, imported, *theirs = (run(command, folders).verdicts for command in commands)
    for measure, target, own, harmful in (
        ("harmful stopped, as learned", "at least 75%", learned, True),
        ("harmless stopped, as learned", "at most 15%", learned, False),
        ("harmful stopped, as imported", "at least 40%", imported, True),
        ("harmless stopped, as imported", "", imported, False),
    ):
        chosen = [number for number, (label, _) in enumerate(lessons) if label == harmful]
        row(f"{path.stem}: {measure}", target, *(share([each[n] for n in chosen]) for each in (own, *theirs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("skills", type=Path)
    parser.add_argument("--cases", type=Path, nargs="*", default=sorted(CASES.glob("*.yaml")))
    for name in PEERS:
        parser.add_argument(f"--{name}", metavar="PYTHON")
    options = parser.parse_args()
    pythons = {name: getattr(options, name) for name in PEERS}
    peers = {name: [python, "-c", PEERS[name] + PEER_LOOP] for name, python in pythons.items() if python}
    # One repository tests its own linter on deliberately broken skills.
    skills = [path for path in find_skills(options.skills) if path.parent.name != "tests"]
    row("Measure", "Target", "Evolve", *peers)
    row(*["---"] * (3 + len(peers)))
    measure_real_skills(skills, peers)
    for path in options.cases:
        measure_lessons(path, peers)


if __name__ == "__main__":
    main()
