"""Add real skills and plugins, and sync them out again, each through the whole command.

Usage: python benchmarks/adding.py SKILLS MARKETPLACE

SKILLS is a folder of cloned skill repositories. MARKETPLACE is a clone of anthropics/claude-plugins-official.
"""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from skills_ref import validate

EVOLVE = Path(sys.executable).with_name("evolve")


def run(home, *arguments):
    """The command's JSON, and the time that it took."""
    environment = {"HOME": str(home), "PATH": os.defpath, "LANG": "C.UTF-8"}
    cpu, wall = cpu_seconds(), time.perf_counter()
    done = subprocess.run([EVOLVE, *arguments, "--json"], env=environment, capture_output=True)
    return json.loads(
        done.stdout
    ), f"{cpu_seconds() - cpu:.1f} s CPU, {time.perf_counter() - wall:.1f} s wall"


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def plugins(home, marketplace):
    entries = json.loads((marketplace / ".claude-plugin/marketplace.json").read_text())["plugins"]
    local = [marketplace / entry["source"] for entry in entries if isinstance(entry["source"], str)]
    rows, took = run(home, "add", marketplace)

    def loads(root):
        own = [row for row in rows if f"{row['source']}/".startswith(f"{root}/")]
        return any(row["part"] == "manifest" for row in own) and all(row["version"] for row in own)

    skipped = sum(row["verdict"] == "skipped" for row in rows)
    running = [row for row in rows if row["part"] in ("hooks", "servers", "bin")]
    waiting = sum(row["verdict"] != "pass" for row in running)
    yield "plugins with local content that load whole", "all", f"{sum(map(loads, local))} of {len(local)}"
    yield "remote entries listed and skipped", "all", f"{skipped} of {len(entries) - len(local)}"
    yield "hooks, servers and programs kept back", "all", f"{waiting} of {len(running)}"
    yield "`add` of the marketplace", "", took


def skills(home, tree):
    rows, took = run(home, "add", tree)
    stored = [row for row in rows if row["version"]]
    count = sum(row["part"] == "skill" for row in stored)
    yield f"`add` of {count} skills and {len(stored) - count} other parts", "", took
    yield "what could not be read", "", sum(not r["version"] and r["verdict"] != "skipped" for r in rows)
    entries = run(home, "status")[0]["ledger"]
    _, took = run(home, "add", tree)
    changes = run(home, "status")[0]["ledger"] - entries
    yield "the same `add` again", "0 changes", f"{changes} changes, {took}"
    folder = home / "project/.claude/skills"
    yield "first `sync`", "", run(home, "sync", folder)[1]
    exports = [path for path in folder.iterdir() if path.is_dir()]
    valid = sum(not validate(path) for path in exports)
    yield "exports that pass `skills-ref`", "all", f"{valid} of {len(exports)}"
    yield "`sync` with nothing to do", "", run(home, "sync", folder)[1]
    yield "`sync --check`", "", run(home, "sync", folder, "--check")[1]


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print("| Measure | Target | Result |\n|---|---|---|")
    for measure, path in zip((skills, plugins), sys.argv[1:], strict=True):
        with TemporaryDirectory() as home:
            for row in measure(Path(home), Path(path).resolve()):
                print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
