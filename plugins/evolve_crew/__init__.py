"""A reference host: a coordinator, and workers in git worktrees, that learn rules and routing as they go.

Read it in this order: `plan`, `board`, `coordinator`, `attempt`, `landing`, then `outside` and `agent`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl
from evolve.model.commands import Command

if TYPE_CHECKING:
    from evolve import Evolver
    from evolve.model.ledger import Entry


@hookimpl
def evolve_commands() -> list[Command]:
    return [Command("crew", "evolve_crew.cli:app", "Have a crew of agents work through a plan.")]


@hookimpl
def evolve_event(evolver: Evolver, entry: Entry) -> None:
    if entry.action == "steps.expired":
        from evolve_crew.records import expire

        expire(evolver)
