"""Runs a worker's program, or the check, so that it never outlives the crew."""

import asyncio
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile
from typing import NamedTuple

from evolve_crew.git import environment

LIFELINE = 'exec 3<&0; (read _ <&3; kill -s KILL 0) & exec "$@" <"$0" 3<&-'
"""Kills the program and its children when our end of a pipe closes, as it does however we die."""
KEPT_BYTES = 1_000_000


class Ran(NamedTuple):
    failure: str
    """Empty if it succeeded."""
    output: str


async def execute(command: Sequence[str], folder: Path, agent: str, minutes: float, stdin: str = "") -> Ran:
    with NamedTemporaryFile("w", encoding="utf-8") as given, TemporaryFile() as printed:
        print(stdin, end="", file=given, flush=True)
        with subprocess.Popen(
            ["sh", "-c", LIFELINE, given.name, *command],
            cwd=folder,
            env=environment() | {"EVOLVE_AGENT": agent, "PWD": str(folder)},
            stdin=subprocess.PIPE,
            stdout=printed,
            stderr=printed,
            start_new_session=True,
        ) as process:
            try:
                code = await asyncio.wait_for(asyncio.to_thread(process.wait), minutes * 60)
                failure = f"exited with code {code}" if code else ""
            except TimeoutError:
                failure = f"did not end within {minutes:g} minutes"
        printed.seek(max(0, printed.seek(0, 2) - KEPT_BYTES))
        return Ran(failure, printed.read().decode(errors="replace").strip())
