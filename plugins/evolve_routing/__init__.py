"""Capability routing: remember which agent is good at what. Every command loads this, so it is lazy."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evolve_routing.decisions import Choice
    from evolve_routing.registry import Registry
    from evolve_routing.reviews import Finding, Reviewed
    from evolve_routing.router import Router
    from evolve_routing.strategies import Strategy
    from evolve_routing.units import Standing, Status, Unit
else:
    MODULES = {
        "Choice": "decisions",
        "Finding": "reviews",
        "Registry": "registry",
        "Reviewed": "reviews",
        "Router": "router",
        "Standing": "units",
        "Status": "units",
        "Strategy": "strategies",
        "Unit": "units",
    }

    def __getattr__(name: str) -> object:
        if name not in MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{MODULES[name]}"), name)


__all__ = ["Choice", "Finding", "Registry", "Reviewed", "Router", "Standing", "Status", "Strategy", "Unit"]
