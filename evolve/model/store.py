"""What a store must offer. `evolve.testing.StoreContract` tests it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import NamedTuple, Protocol, TypeVar

from evolve.model.episodes import Episode, Sighting, Step
from evolve.model.folders import Folder
from evolve.model.ledger import Entry, Event, Head
from evolve.model.skills import Link, Skill, SkillVersion, Version, VersionStatus
from evolve.model.value import Record
from evolve.text.signatures import Signature

R = TypeVar("R", bound=Record)


class Skills(Protocol):
    """Only the gate writes here."""

    def get(self, id: str) -> Skill | None: ...

    def named(self, name: str) -> Skill | None: ...

    def merged_into(self, id: str) -> list[Skill]: ...

    def version(self, id: str) -> SkillVersion | None: ...

    def history(self, id: str) -> list[Version]:
        """A skill's versions, oldest first."""

    def current(self) -> list[SkillVersion]:
        """Each skill at its live version, or else its newest, by name."""

    def every(self) -> Iterator[SkillVersion]:
        """Each version of each skill, a skill's together, without holding them all in memory."""

    def having(self, status: VersionStatus) -> list[SkillVersion]:
        """Oldest first."""

    def linked(self, link: Link, *values: str) -> list[SkillVersion]:
        """The versions with such a link to any of the values, oldest first."""

    def folder(self, digest: str) -> Folder: ...

    def counts(self) -> dict[str, int]:
        """How many skills have each status."""

    def undelivered(self) -> list[str]:
        """The names of the served skills whose live version has reached no agent, except in the index."""

    def put(self, skill: Skill) -> None: ...

    def add(self, version: Version, folder: Folder) -> None: ...

    def update(self, version: Version) -> None:
        """Write a version's standing. The rest of it is immutable."""

    def erase(self, version: Version) -> None:
        """With the files that no other version has, and with its skill if it was the last."""

    def flaw(self) -> str | None:
        """The first stored file or index that does not match its version, in words."""


class Recurrence(NamedTuple):
    """One signature in one episode."""

    signature: Signature
    episode: str
    project: str
    failures: int
    first_at: datetime
    last_at: datetime


class Growth(NamedTuple):
    """What one episode has gained since a cursor."""

    episode: str
    calls: int
    turns: int
    feedback: int


class Episodes(Protocol):
    """Each stored step takes the next position, so a position is a cursor."""

    def add(self, batch: Sequence[Episode]) -> list[tuple[Episode, bool]]:
        """Store the steps whose ids are unknown, and any outcome.

        Returns each episode that changed, with only its new steps, and whether it is new itself.
        """

    def get(self, id: str, *, steps: bool = True) -> Episode | None: ...

    def all(self) -> Iterator[Episode]:
        """Without their steps, oldest first."""

    def steps(self, episode: str, ids: Collection[str]) -> list[Step]:
        """Those of the ids that the episode has, in the order in which they happened."""

    def following(self, step: str, limit: int) -> list[Step]:
        """The next steps in the same episode and thread."""

    def successes(self, within: Collection[str], word: str, since: datetime) -> list[Sighting]:
        """The good calls of those episodes from that time on, with the word as tool or in an argument."""

    def sightings(self, signature: str, limit: int | None = None) -> list[Sighting]:
        """The most recent, oldest first. This and the next three cover learnable episodes only."""

    def recurrences(self, within: Collection[str] | None = None) -> list[Recurrence]:
        """Of every signature, or of those that occur in the given episodes."""

    def growth(self, agent: str, after: int, until: int) -> list[Growth]: ...

    def agents(self, after: int = 0) -> list[str]:
        """Those with a step past that position."""

    def position(self) -> int: ...

    def count(self) -> int: ...

    def expire(self, after: int, until: int, keep: Collection[str]) -> int:
        """Blank the input and text of the steps between two positions, but for those ids; count them."""

    def erase(self, id: str) -> None: ...


class Ledger(Protocol):
    def append(self, *events: Event) -> None: ...

    def head(self) -> Head: ...

    def entries(self, *, after: int = 0, subjects: Collection[str] | None = None) -> Iterator[Entry]: ...

    def erase(self, event: Event) -> None:
        """Append a `*.forgotten` event, and erase the detail of every earlier entry about its subject."""

    def seals(self) -> dict[str, str]:
        """For each subject, the last `seal` in its entries' detail."""

    def passes_through(self, hash: str) -> bool: ...

    def flaw(self) -> str | None:
        """The first place where the chain does not hold, in words."""


class Records(Protocol):
    def get(self, kind: type[R], key: str) -> R | None: ...

    def find(self, kind: type[R], *, prefix: str = "", episode: str | None = None) -> list[R]:
        """In the order of their keys."""

    def put(self, record: R) -> R:
        """Returns it at its next revision. Raises `ConflictError` unless it is at the stored one."""

    def delete(self, record: Record) -> None: ...

    def erase(self, episode: str) -> None:
        """Delete the episode's records, in every namespace."""


class Transaction(Protocol):
    @property
    def skills(self) -> Skills: ...

    @property
    def episodes(self) -> Episodes: ...

    @property
    def ledger(self) -> Ledger: ...

    @property
    def records(self) -> Records: ...


class EvolvedSkillStore(Protocol):
    def read(self) -> AbstractContextManager[Transaction]:
        """A consistent snapshot, which blocks no writer."""

    def write(self) -> AbstractContextManager[Transaction]:
        """One writer at a time. Commits on exit, and rolls back on an exception."""

    def rehearsal(self) -> AbstractContextManager["EvolvedSkillStore"]:
        """A view of the store whose writes are all undone on exit."""

    def scrub(self) -> None:
        """Remove from the disk whatever is left of erased rows."""

    def close(self) -> None: ...


class StoreProvider(Protocol):
    name: str

    @property
    def schemes(self) -> Collection[str]:
        """The `database_url` schemes that it opens."""

    def open(self, url: str) -> EvolvedSkillStore: ...
