"""The time, memory and database size of a whole `evolve learn`, beside a plain `json.loads` loop.

python benchmarks/learning.py CLAUDE_CODE_LOGS [--rounds 3]
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

LOOP = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.jsonl"):
    for line in path.open("rb", buffering=1 << 17):
        try:
            json.loads(line)
        except ValueError:
            pass
"""
EVOLVE = str(Path(sys.executable).with_name("evolve"))
IDS = re.compile(rb'("(?:sessionId|uuid|agentId)": ?")')


class Run(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def memory(process: int) -> float:
    """Megabytes of a process and its children, a shared page counted once."""
    with suppress(OSError, IndexError):
        kilobytes = int(Path(f"/proc/{process}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        return kilobytes * 1024 / 1e6 + sum(memory(int(child)) for child in children)
    return 0


def run(command: list[str], home: Path, *, watch: bool = False) -> Run:
    """Watching the memory costs time, so it has a run of its own."""
    environment = {"HOME": str(home), "EVOLVE_HOME": str(home), "PATH": os.environ["PATH"]}
    start, peak = time.perf_counter(), 0.0
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(process.pid, os.WNOHANG if watch else 0))[0]:
        peak = max(peak, memory(process.pid))
        time.sleep(0.02)
    _, process.returncode, usage = ended
    if process.returncode:
        sys.exit(f"{command} failed")
    peak = max(peak, usage.ru_maxrss * 1024 / 1e6)
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def learn(logs: Path, home: Path, *, fresh: bool = True, watch: bool = False) -> Run:
    if fresh:
        shutil.rmtree(home, ignore_errors=True)
    return run([EVOLVE, "learn", str(logs), "--json"], home, watch=watch)


def multiply(files: list[Path], folder: Path, times: int) -> Path:
    """The files, `times` over, each time as other conversations."""
    folder.mkdir()
    for number, file in enumerate(files):
        data = file.read_bytes()
        for copy in range(times):
            (folder / f"{copy}-{number}.jsonl").write_bytes(IDS.sub(rb"\g<1>%d" % copy, data))
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    files = sorted(given.logs.rglob("*.jsonl"))
    size = sum(file.stat().st_size for file in files)

    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        loop_command = [sys.executable, "-c", LOOP, str(given.logs)]
        pairs = [(run(loop_command, home), learn(given.logs, home)) for _ in range(given.rounds)]
        loop, whole = map(min, zip(*pairs, strict=True))
        peak = learn(given.logs, home, watch=True).megabytes
        database = sum(file.stat().st_size for file in home.glob("evolve.db*"))
        again = learn(given.logs, home, fresh=False)
        one, ten = (multiply(files[::10], Path(scratch, str(times)), times) for times in (1, 10))
        pairs = [(learn(one, home), learn(ten, home)) for _ in range(given.rounds)]
        small, large = map(min, zip(*pairs, strict=True))

    print(
        f"{len(files)} files, {size / 1e6:.0f} MB: loop {loop.seconds:.2f} s, learn {whole.seconds:.2f} s.\n"
    )
    print("| Measure | Target | Result |\n|---|---|---|")
    for row in (
        ("time, against the loop", "1.5x; aim 0.5x", f"{whole.seconds / loop.seconds:.2f}x"),
        ("CPU time of all processes, against the loop", "", f"{whole.cpu / loop.cpu:.2f}x"),
        ("peak memory of all processes", "150 MB", f"{peak:.0f} MB"),
        ("database, against the input", "5%", f"{database / size:.1%}"),
        ("time for ten times the input", "11x", f"{large.seconds / small.seconds:.1f}x"),
        ("a second run, with nothing new", "", f"{again.seconds:.2f} s"),
    ):
        print("| " + " | ".join(row) + " |")


if __name__ == "__main__":
    main()
