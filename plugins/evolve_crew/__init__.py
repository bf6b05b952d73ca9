"""A reference host: a coordinator, and workers in git worktrees, that learn rules and routing as they go.

Read it in this order: `plan`, `board`, `coordinator`, `attempt`, `landing`, then `outside` and `agent`.
"""

from evolve import hookimpl
from evolve.model.commands import Command


@hookimpl
def evolve_commands() -> list[Command]:
    return [Command("crew", "evolve_crew.cli:app", "Have a crew of agents work through a plan.")]
