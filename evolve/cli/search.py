"""`evolve search`."""

from typing import Annotated

import typer

from evolve.cli.kit import AsJson, print_json, print_table, say, suggest
from evolve.evolver import Evolver


def search(
    text: Annotated[list[str], typer.Argument(help="A task or a few words.", show_default=False)],
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="Show at most this many.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Find served skills, in any scope, best match first."""
    with Evolver.open() as evolver:
        skills = evolver.search(" ".join(text), limit=limit)
    if as_json:
        print_json(skills)
    elif skills:
        rows = ((skill["name"], skill["trust"], shorten(skill["description"])) for skill in skills)
        print_table(("name", "trust", "description"), rows)
        suggest(f"evolve show {skills[0]['name']}")
    else:
        say("No served skill has any of those words.")
        suggest("evolve list --all")


def shorten(description: str) -> str:
    line = " ".join(description.split())
    return line if len(line) <= 160 else f"{line[:157]}..."
