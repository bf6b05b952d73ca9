"""Agents in a hierarchy, which improve their own work and cannot rewrite their own constitution."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl
from evolve.lazy import exports
from evolve.model.commands import Command
from evolve.model.jobs import Job

if TYPE_CHECKING:
    from collections.abc import Iterable

    from evolve import Evolver
    from evolve.model.guards import Guard
    from evolve.model.ledger import Entry
    from evolve.model.proposals import Template
    from evolve.model.report import ReportSection
    from evolve.model.status import StatusPart
    from evolve_agents.agents import Agents as Agents
    from evolve_agents.breeders import Breeder as Breeder
    from evolve_agents.roster import Agent as Agent
    from evolve_agents.tables import Loop as Loop
    from evolve_agents.tables import Rank as Rank
    from evolve_agents.tables import Status as Status
    from evolve_routing.vetoes import Veto
else:
    _MODULES = {
        "Agent": "roster",
        "Agents": "agents",
        "Breeder": "breeders",
        "Loop": "tables",
        "Rank": "tables",
        "Status": "tables",
    }
    __getattr__ = exports(__name__, _MODULES)


@hookimpl
def evolve_guards() -> list[Guard]:
    from evolve_agents.boundary import Boundary

    return [Boundary()]


@hookimpl
def evolve_vetoes() -> list[Veto]:
    from evolve_agents.boundary import OffWork

    return [OffWork()]


@hookimpl
def evolve_templates() -> list[Template]:
    from evolve_agents.wording import FINDING

    return [FINDING]


@hookimpl
def evolve_jobs(evolver: Evolver) -> list[Job]:
    def check() -> None:
        from evolve.model.actors import Actor
        from evolve_agents.agents import Agents

        Agents(evolver, Actor.evolve("bottlenecks")).bottlenecks()

    return [Job("bottlenecks", check)]


@hookimpl
def evolve_status(evolver: Evolver) -> Iterable[StatusPart]:
    from evolve_agents.overview import status

    return status(evolver)


@hookimpl
def evolve_sections(evolver: Evolver) -> Iterable[ReportSection]:
    from evolve_agents.overview import sections

    return sections(evolver)


@hookimpl
def evolve_event(evolver: Evolver, entry: Entry) -> None:
    if entry.action == "episode.forgotten":
        from evolve_agents.suggestions import erase_citing

        erase_citing(evolver, entry.subject)


@hookimpl
def evolve_commands() -> list[Command]:
    return [Command("agent", "evolve_agents.commands:app", "Create and oversee agents that earn their job.")]
