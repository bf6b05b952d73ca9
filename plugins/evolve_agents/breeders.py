"""Where the variants of L2 come from. A plugin offers one from its hook `evolve_breeders`."""

from typing import Protocol

from evolve.model.proposals import Proposal
from evolve.model.skills import SkillVersion
from evolve_agents.roster import Agent


class Breeder(Protocol):
    name: str

    def breed(self, agent: Agent, skill: SkillVersion) -> Proposal | None:
        """The best variant with its evidence, or None if none beats the skill. It is not to be submitted."""
