"""How the gate checks what a proposal cites."""

from typing import Protocol

from evolve.model.skills import Evidence, Version
from evolve.model.store import Transaction


class Verifier(Protocol):
    name: str
    """The kind of evidence that it checks."""

    def doubt(self, evidence: Evidence, version: Version, tx: Transaction) -> str | None:
        """Why the evidence does not support the version, or None if it does."""
