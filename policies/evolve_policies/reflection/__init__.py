"""Learning with a model. It offers nothing until a person names one under `[model]`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve import EvolutionPolicy, Evolver, Scanner
    from evolve.model.language import LanguageModel
    from evolve.model.ledger import Entry
    from evolve.model.status import StatusPart
    from evolve_policies.reflection.settings import ModelSettings


@hookimpl
def evolve_models(evolver: Evolver) -> list[LanguageModel]:
    if not (settings := _settings(evolver)).name:
        return []
    from evolve_policies.reflection.metered import MeteredModel

    return [MeteredModel(evolver, settings, settings.budget)]


@hookimpl
def evolve_policies(evolver: Evolver) -> list[EvolutionPolicy]:
    if not (model := evolver.plugins.model):
        return []
    from evolve_policies.reflection.policy import MemoryPolicy, ReflectionPolicy

    tokens = _settings(evolver).excerpt_tokens
    return [ReflectionPolicy(evolver, model, tokens), MemoryPolicy(evolver, model, tokens)]


@hookimpl
def evolve_scanners(evolver: Evolver) -> list[Scanner]:
    if not (model := evolver.plugins.model):
        return []
    from evolve_policies.reflection.review import ModelReview

    return [ModelReview(evolver, _settings(evolver), model)]


@hookimpl
def evolve_status(evolver: Evolver) -> list[StatusPart]:
    if not (model := evolver.plugins.model):
        return []
    from evolve_policies.reflection.status import status

    return [status(evolver, _settings(evolver), model.name)]


@hookimpl
def evolve_event(evolver: Evolver, entry: Entry) -> None:
    if entry.action == "version.quarantined" and entry.actor.name in ("reflection", "memory"):
        from evolve_policies.reflection.policy import hand_over

        hand_over(evolver, entry.subject)


def _settings(evolver: Evolver) -> ModelSettings:
    from evolve_policies.reflection.settings import ModelSettings

    return ModelSettings.load(evolver.home)
