"""What is kept, merged, demoted or archived."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve import Evolver
    from evolve.model.curation import Curator
    from evolve.model.status import StatusPart


@hookimpl
def evolve_curators(evolver: Evolver) -> list[Curator]:
    from evolve_policies.curators.decay import DecayCurator, DecaySettings
    from evolve_policies.curators.merging import MergeSettings, PrefixClusterCurator

    model = None if evolver.rehearsing else evolver.plugins.model
    return [
        DecayCurator(DecaySettings.load(evolver.home)),
        PrefixClusterCurator(MergeSettings.load(evolver.home), model),
    ]


@hookimpl
def evolve_status(evolver: Evolver) -> list[StatusPart]:
    from evolve.model.status import StatusPart

    names = [subject.name for subject in evolver.curation.nominated()]
    lines = tuple(
        f"A trial shows that {name} helps. To mark it TRUSTED: evolve trust {name}" for name in names
    )
    return [StatusPart("nominated", names, lines)]
