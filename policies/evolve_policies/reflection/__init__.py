"""Learning with a model. It offers nothing until a person names one under `[model]`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve import Evolver
    from evolve.model.language import LanguageModel


@hookimpl
def evolve_models(evolver: Evolver) -> list[LanguageModel]:
    from evolve_policies.reflection.settings import ModelSettings

    settings = ModelSettings.load(evolver.home)
    if not settings.name:
        return []
    from evolve_policies.reflection.metered import MeteredModel

    return [MeteredModel(evolver, settings, settings.budget)]
