"""A plugin's say in who may change which skill."""

from typing import NamedTuple, Protocol

from evolve.model.actors import Actor
from evolve.model.proposals import Proposal
from evolve.model.skills import SkillVersion
from evolve.model.store import Transaction

GATE = Actor.evolve("gate")
"""Decides on drafts that the guards have already let in."""


class Attempt(NamedTuple):
    actor: Actor
    action: str
    """As the ledger would have it: `quarantined` for a new version, `revoked`, `archived` and so on."""
    subject: SkillVersion
    """The version acted on, or one that it would replace or merge. Each is an attempt of its own."""


class Guard(Protocol):
    """Asked inside the gate's transaction, about every actor but a person and the gate. Raising refuses."""

    name: str

    def confine(self, actor: Actor, proposal: Proposal, tx: Transaction) -> Proposal:
        """The proposal as it is to be drafted, for example with a narrower scope."""
        return proposal

    def objection(self, attempt: Attempt, tx: Transaction) -> str | None:
        """Why the attempt is refused, or None if it may go ahead."""
