"""What a curator is shown, and what it may advise."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Protocol

from pydantic import AwareDatetime

from evolve.model.folders import Folder
from evolve.model.skills import SkillVersion
from evolve.model.value import Value


class Score(Value):
    """How much a skill is used, and how lately. It says nothing of whether the skill helps."""

    value: float
    uses: int
    """Episodes that were given its body or used its fix."""
    idle_days: int
    """Days since its last use on which an agent worked in its scope."""
    explanation: str


class Dossier(SkillVersion):
    """A skill at its live version, with what has happened to it."""

    score: Score
    last_used_at: AwareDatetime | None = None
    misfires: int = 0
    """The latest episodes in a row in which every use of its fix met the failure that it answers."""
    relapses: int = 0
    """Episodes that have had its failure since it was archived."""
    helps: bool = False
    """A trial has shown it."""
    mergeable: bool = True
    """False once a merge of it has been proposed: that merge is waiting, was turned down or was undone."""

    @property
    def on_trial(self) -> bool:
        return self.version.withheld > 0


class Library(Protocol):
    @property
    def skills(self) -> Sequence[Dossier]:
        """All that a curator may touch, by name: learned skills that are served, or that a curator archived.

        What a person wrote, pinned, trusted or archived is never among them.
        """

    def folders(self, skills: Sequence[SkillVersion]) -> Iterable[Folder]: ...

    def joined(self, name: str, skills: Sequence[SkillVersion]) -> Folder:
        """What a mechanical merge of the skills would hold."""

    def is_free(self, name: str) -> bool: ...


class Action(StrEnum):
    STALE = "stale"
    ARCHIVE = "archive"
    REVIVE = "revive"
    DEMOTE = "demote"
    """Back to DRAFT, where it waits for a person."""
    MERGE = "merge"


class Advice(Value):
    action: Action
    skills: tuple[str, ...]
    """Names. A merge has two or more."""
    reason: str
    umbrella: str = ""
    """The name of a merge's result."""
    rewritten: Folder | None = None
    """Takes the place of the mechanical merge, unless it has lost something."""
    model: str = ""
    """The model that rewrote it."""


class Curator(Protocol):
    name: str

    def advise(self, library: Library) -> Iterable[Advice]:
        """No transaction is open, so this may call a model. A skill is acted on at most once in a run."""
