"""What a reader is given and what it yields. Ingest does the redacting, for every reader."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self, TypeVar

from evolve.model.episodes import Episode, Result
from evolve.model.value import Record

T = TypeVar("T")

OWN_WORK = "[evolve:own-work]"
"""Evolve's own model calls and evaluations open with this, and are never learned from."""


def fingerprint(*parts: object) -> str:
    """An id made of whatever stays the same in a copy of a transcript, and differs in any other."""
    return sha256("\x1f".join(map(str, parts)).encode(errors="replace")).hexdigest()[:24]


@dataclass(slots=True, kw_only=True)
class Prompt:
    """What a person asked for."""

    id: str
    text: str
    at: datetime | None = None


@dataclass(slots=True, kw_only=True)
class Call:
    """A tool call. It is stored once it has an `output`, so a transcript may end in the middle of one."""

    id: str
    """The same in every copy or fork, and different in unrelated conversations: see `fingerprint`."""
    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)
    output: str | None = None
    result: Result | None = None
    """What the host says. Where it says nothing, the output decides."""
    at: datetime | None = None
    thread: str = ""
    batch: str = ""


@dataclass(slots=True, kw_only=True)
class Conversation:
    """One conversation, or one file's part of it."""

    id: str = ""
    """The host's session id. A log that has none gives a `trail`."""
    trail: Sequence[str] = ()
    """For each message, a fingerprint of everything up to it. It tells a grown log from a different one."""
    host: str
    agent: str = ""
    cwd: str = ""
    remote: str = ""
    """The git remote, if the log records it."""
    success: bool | None = None
    entries: list[Prompt | Call] = field(default_factory=list)


class Source(Protocol):
    """An open file."""

    @property
    def path(self) -> Path: ...

    @property
    def sample(self) -> Sequence[Any]:
        """Its first few JSON values, to recognise it by. Empty if it holds no JSON."""

    def lines(self) -> Iterator[bytes]:
        """Its lines, without a BOM, blank lines, or lines past the limit."""

    def values(self, shape: type[T]) -> Iterator[T]:
        """Its JSON values: one a line, the items of an array, or the one document.

        `shape` is any type that msgspec decodes. A value that does not fit is skipped and counted.
        """

    def skip(self, count: int = 1) -> None:
        """Count lines or values that the reader itself could make nothing of."""


class Reader(Protocol):
    """One transcript format."""

    name: str

    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterable[Conversation]: ...


class Forgotten(Record):
    """A tombstone. The episode or step whose id has this fingerprint is never stored again."""

    namespace: ClassVar[str] = "ingest.forgotten"

    @classmethod
    def covering(cls, episode: Episode) -> list[Self]:
        """What keeps the episode out, and its steps out of any copy or fork."""
        ids = dict.fromkeys([episode.id, *(step.id for step in episode.steps)])
        return [cls(key=fingerprint(id)) for id in ids]
