"""An agent's automatic review: when it runs, what it sees, and what it answers."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Protocol

from evolve.model.episodes import Episode, Pattern, Sighting, Step
from evolve.model.proposals import Proposal
from evolve.model.value import Value


class Topic(StrEnum):
    """Each topic has its own cursor over an agent's steps."""

    SKILLS = "skills"
    MEMORY = "memory"


class Backlog(Value):
    """What an agent has done since its last review on a topic."""

    agent: str
    calls: int
    turns: int
    feedback: int
    patterns: tuple[Pattern, ...]
    """The patterns seen in an episode that is new or has grown."""
    position: int = 0
    """How far the store's steps had come. While it stays the same, no episode has grown."""


class Abstention(Value):
    """Why a policy learned nothing from a pattern."""

    signature: str
    reason: str


class Review(Protocol):
    """A policy's view of the store. No transaction stays open between its calls."""

    @property
    def backlog(self) -> Backlog: ...

    def patterns(self) -> Sequence[Pattern]:
        """Every pattern in the store. This costs more than `backlog.patterns`."""

    def episodes(self) -> Iterator[Episode]:
        """The agent's episodes that are new or have grown, each whole."""

    def successes(self, word: str, since: datetime) -> Sequence[Sighting]:
        """Their good calls from that time on, whose tool is the word or whose arguments hold it."""

    def sightings(self, pattern: Pattern) -> Sequence[Sighting]:
        """The pattern's most recent failures, by any agent, oldest first."""

    def following(self, sighting: Sighting, limit: int) -> Sequence[Step]:
        """The steps after a failure, in the same episode and thread."""


class EvolutionTrigger(Protocol):
    name: str
    topic: Topic = Topic.SKILLS

    def fires(self, backlog: Backlog) -> bool: ...


class EvolutionPolicy(Protocol):
    name: str
    topic: Topic = Topic.SKILLS

    def propose(self, review: Review) -> Iterable[Proposal | Abstention]:
        """Raising is a retryable failure, but see `ReviewBlockedError` and `ReviewPostponedError`."""
