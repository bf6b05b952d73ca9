"""Capability routing: remember which agent is good at what. Every command loads this, so it is lazy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl
from evolve.lazy import exports
from evolve.model.commands import Command

if TYPE_CHECKING:
    from collections.abc import Callable

    from evolve import Evolver
    from evolve.model.report import ReportSection
    from evolve_routing.decisions import Choice
    from evolve_routing.registry import Registry
    from evolve_routing.reviews import Finding, Reviewed
    from evolve_routing.router import Router
    from evolve_routing.strategies import Situation, Strategy
    from evolve_routing.units import Status, Unit
else:
    _MODULES = {
        "Choice": "decisions",
        "Finding": "reviews",
        "Registry": "registry",
        "Reviewed": "reviews",
        "Router": "router",
        "Situation": "strategies",
        "Status": "units",
        "Strategy": "strategies",
        "Unit": "units",
    }
    __getattr__ = exports(__name__, _MODULES)


__all__ = ["Choice", "Finding", "Registry", "Reviewed", "Router", "Situation", "Status", "Strategy", "Unit"]


@hookimpl
def evolve_commands() -> list[Command]:
    return [Command("route", "evolve_routing.commands:app", "Send each task to the agent that does it best.")]


@hookimpl
def evolve_tools(evolver: Evolver) -> list[Callable[..., object]]:
    from evolve_routing.tools import Tools

    return Tools(evolver).offered()


@hookimpl
def evolve_sections(evolver: Evolver) -> list[ReportSection]:
    from evolve_routing.router import Router
    from evolve_routing.views import section

    return [section(Router(evolver).units())]
