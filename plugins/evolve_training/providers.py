"""What training offers the gate and the agents. Both load the rest of it only when they are used."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evolve import Evolver
    from evolve.model.proposals import Proposal
    from evolve.model.skills import Evidence, SkillVersion, Version
    from evolve.model.store import Transaction
    from evolve_agents import Agent


class BenchmarkVerifier:
    """A passing score for these very bytes, on the benchmark that is in force."""

    name = "benchmark"

    def doubt(self, evidence: Evidence, version: Version, tx: Transaction) -> str | None:
        from evolve_training.graduation import doubt

        return doubt(evidence, version, tx)


class HuntedVerifier:
    """An episode from which Digest drew the know-how or the benchmark."""

    name = "hunted"

    def doubt(self, evidence: Evidence, version: Version, tx: Transaction) -> str | None:
        from evolve_training.origins import are_learnable

        return None if are_learnable(tx, [evidence.episode or ""]) else "It draws on a revoked episode."


@dataclass
class TrainingBreeder:
    """An agent's second loop: variants of one of its skills, scored on that skill's benchmark."""

    evolver: Evolver
    name: str = "training"

    def breed(self, agent: Agent, skill: SkillVersion) -> Proposal | None:
        from evolve_training.trainee import Trainee
        from evolve_training.trainer import Trainer

        own = Trainee.named(self.evolver, agent.name).live
        return Trainer(self.evolver).improve(agent.name if own and own.name == skill.name else skill.name)
