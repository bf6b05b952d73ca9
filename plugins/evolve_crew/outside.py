"""A worker that is a program: it reads the task on stdin, and changes the files in its folder."""

import json
import os
import shutil
from contextlib import suppress

from evolve_crew.processes import execute
from evolve_crew.prompts import prompt
from evolve_crew.shift import Shift

COUNTED = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


async def work(shift: Shift, minutes: float) -> str:
    """Returns why the work is unfinished, if it is."""
    board, task = shift.board, shift.task
    mail = board.mail(task.brief.id)
    told = prompt("outside", **vars(shift), skills=shift.episode.context(), text=task.brief.text, mail=mail)
    shift.transcribe([("user", told)])
    program, *arguments = shift.worker.command
    command = [os.path.abspath(shutil.which(program) or program), *arguments]
    ran = await execute(command, shift.folder, task.worker, minutes, told)
    shift.transcribe([("assistant", ran.output)])
    board.discard(letter.key for letter in mail)
    shift.tokens.work += reported_tokens(ran.output)
    return ran.failure and f"The worker {ran.failure}.\n{ran.output}".strip()


def reported_tokens(output: str) -> int:
    """From the last line of JSON with a `usage`, which Claude Code and Codex both print."""
    for line in reversed(output.split("\n")):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            event = json.loads(line)
            usage = (event[-1] if isinstance(event, list) else event)["usage"]
            return sum(int(usage.get(key) or 0) for key in COUNTED)
    return 0
