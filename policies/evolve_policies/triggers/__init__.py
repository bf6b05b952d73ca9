"""When a review is due."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve import EvolutionTrigger, Evolver


@hookimpl
def evolve_triggers(evolver: Evolver) -> list[EvolutionTrigger]:
    from evolve_policies.triggers.thresholds import (
        EnoughCalls,
        EnoughTurns,
        NewFeedback,
        PatternSeen,
        Thresholds,
    )

    thresholds = Thresholds.load(evolver.home)
    return [PatternSeen(), NewFeedback(), EnoughCalls(thresholds.calls), EnoughTurns(thresholds.turns)]
