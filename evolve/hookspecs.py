"""Every extension point. A plugin is a module in the entry-point group `evolve` that implements some.

A hook returns providers, each with a `name`. Evolve calls every provider on its own, so that one which
fails cannot hide the others. A plugin's module loads on every command: import heavy things inside its hooks.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from evolve.evolver import Evolver
    from evolve.model.commands import Command
    from evolve.model.curation import Curator
    from evolve.model.evidence import Verifier
    from evolve.model.guards import Guard
    from evolve.model.jobs import Job
    from evolve.model.language import LanguageModel
    from evolve.model.ledger import Entry
    from evolve.model.proposals import Template
    from evolve.model.relays import Relay
    from evolve.model.report import ReportSection
    from evolve.model.reviews import EvolutionPolicy, EvolutionTrigger
    from evolve.model.scans import Scanner
    from evolve.model.status import StatusPart
    from evolve.model.store import StoreProvider
    from evolve.model.transcripts import Reader

hookspec = pluggy.HookspecMarker("evolve")
hookimpl = pluggy.HookimplMarker("evolve")


@hookspec
def evolve_readers(evolver: Evolver) -> Iterable[Reader]:
    """Transcript formats."""


@hookspec
def evolve_triggers(evolver: Evolver) -> Iterable[EvolutionTrigger]:
    """When an agent's work is reviewed."""


@hookspec
def evolve_policies(evolver: Evolver) -> Iterable[EvolutionPolicy]:
    """What a review proposes."""


@hookspec
def evolve_templates(evolver: Evolver) -> Iterable[Template]:
    """Fixed wordings that the gate fills with a lesson's slots."""


@hookspec
def evolve_scanners(evolver: Evolver) -> Iterable[Scanner]:
    """What a version must pass."""


@hookspec
def evolve_verifiers(evolver: Evolver) -> Iterable[Verifier]:
    """Kinds of evidence."""


@hookspec
def evolve_guards(evolver: Evolver) -> Iterable[Guard]:
    """Who may change which skill."""


@hookspec
def evolve_curators(evolver: Evolver) -> Iterable[Curator]:
    """What is kept, merged, demoted or archived."""


@hookspec
def evolve_models(evolver: Evolver) -> Iterable[LanguageModel]:
    """The model that a person has named, if any."""


@hookspec
def evolve_stores(evolver: Evolver) -> Iterable[StoreProvider]:
    """Other places to keep the data."""


@hookspec
def evolve_relays(evolver: Evolver) -> Iterable[Relay]:
    """Where a machine sends its episodes, if it may not store them."""


@hookspec
def evolve_jobs(evolver: Evolver) -> Iterable[Job]:
    """More for `evolve daemon` to do in each round."""


@hookspec
def evolve_commands() -> Iterable[Command]:
    """Commands of the CLI."""


@hookspec
def evolve_tools(evolver: Evolver) -> Iterable[Callable[..., object]]:
    """Typed, documented functions that `evolve mcp` offers to agents."""


@hookspec
def evolve_status(evolver: Evolver) -> Iterable[StatusPart]:
    """More for `evolve status` to say."""


@hookspec
def evolve_sections(evolver: Evolver) -> Iterable[ReportSection]:
    """More for `evolve report` to show."""


@hookspec
def evolve_event(evolver: Evolver, entry: Entry) -> None:
    """Called with each ledger entry that this process has committed."""
