"""Agents in a hierarchy, which improve their own work and cannot rewrite their own constitution."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve.model.guards import Guard
    from evolve_agents.agents import Agents as Agents
    from evolve_agents.breeders import Breeder as Breeder
    from evolve_agents.roster import Agent as Agent
    from evolve_agents.tables import Loop as Loop
    from evolve_agents.tables import Rank as Rank
    from evolve_agents.tables import Status as Status
else:
    _MODULES = {
        "Agent": "roster",
        "Agents": "agents",
        "Breeder": "breeders",
        "Loop": "tables",
        "Rank": "tables",
        "Status": "tables",
    }

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


@hookimpl
def evolve_guards() -> list[Guard]:
    from evolve_agents.boundary import Boundary

    return [Boundary()]
