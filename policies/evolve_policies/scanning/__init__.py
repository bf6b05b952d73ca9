"""The rule scanner: what a skill's sentences and commands ask an agent to do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl

if TYPE_CHECKING:
    from evolve import Evolver, Scanner


@hookimpl
def evolve_scanners(evolver: Evolver) -> list[Scanner]:
    from evolve_policies.scanning.scanner import RuleScanner

    return [RuleScanner(evolver.home / "rules")]
