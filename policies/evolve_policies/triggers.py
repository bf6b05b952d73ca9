"""When a review is due."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve import EvolutionTrigger, Evolver
