"""What a scanner is asked, and what it answers."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Protocol

from evolve.model.findings import Finding as Finding
from evolve.model.findings import Verdict as Verdict
from evolve.model.findings import strictest as strictest
from evolve.model.folders import Folder
from evolve.model.value import Value


class ScanLevel(StrEnum):
    LEARNED = "learned"
    """Hold on any doubt."""
    IMPORTED = "imported"
    """Stop only on strong evidence."""


class Candidate(Value):
    folder: Folder
    level: ScanLevel
    fix: str = ""
    """The command or change that a lesson recommends."""
    previous: Folder | None = None
    """What a patch would replace."""


class ScanRole(StrEnum):
    RULES = "rules"
    """Sees every version. With no such scanner, everything is held."""
    REVIEW = "review"
    """Judges meaning. Sees only free text by a machine that has passed every other check."""


class Scanner(Protocol):
    name: str
    role: ScanRole = ScanRole.RULES
    revision: str = ""
    """When this changes, live skills are scanned again."""

    def scan(self, candidate: Candidate) -> Iterable[Finding]:
        """Raising holds the candidate."""
