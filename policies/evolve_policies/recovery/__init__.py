"""Learns how a failed call was repaired, with no model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve import EvolutionPolicy, Evolver
    from evolve.model.proposals import Template


@hookimpl
def evolve_policies(evolver: Evolver) -> list[EvolutionPolicy]:
    from evolve_policies.recovery.policy import RecoveryPolicy

    return [RecoveryPolicy(evolver.settings.pattern_episodes)]


@hookimpl
def evolve_templates() -> list[Template]:
    import tomllib
    from importlib.resources import files

    from evolve.model.proposals import Template

    wordings = tomllib.loads(files(__name__).joinpath("templates.toml").read_text("utf-8"))
    ending = wordings.pop("repair_body")
    return [
        Template(name=f"recovery.{name}", **{"body": wording["description"] + ending} | wording)
        for name, wording in wordings.items()
    ]
