"""`report`."""

import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from evolve.cli.kit import AsJson, counted, print_json, say, suggest, warn
from evolve.errors import EvolveError
from evolve.evolver import Evolver
from evolve.report.contents import gather
from evolve.report.page import render

NAME = "evolve-report.html"


def report(
    output: Annotated[Path, typer.Option("--output", "-o", help="A file, or its folder.")] = Path(NAME),
    show: Annotated[bool, typer.Option("--open", help="Then open it in a browser.")] = False,
    as_json: AsJson = False,
) -> None:
    """The page needs no server and makes no request. It quotes episodes, so share it with care."""
    path = (output / NAME if output.is_dir() else output).absolute()
    if not path.parent.is_dir():
        raise EvolveError(f"Cannot write {path}: its folder does not exist. Create it, or name another.")
    with Evolver.open() as evolver:
        contents = gather(evolver)
    page = render(contents)
    with open(path, "w", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
        file.write(page)
    skills, verification = len(contents.sheets), contents.verification
    if as_json:
        print_json({"path": path, "skills": skills, "waiting": contents.waiting, "verified": verification.ok})
    else:
        waiting = counted(contents.waiting, "decision waits", "decisions wait")
        say(f"Wrote {path}, with {counted(skills, 'skill')}. {waiting} for you.")
        if not verification.ok:
            warn(f"Verification failed. {verification.flaw}")
        if not show:
            suggest("evolve report --open")
    if show:
        typer.launch(path.as_uri())
