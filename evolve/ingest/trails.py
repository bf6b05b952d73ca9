"""Ids for conversations whose logs have none."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from evolve.model.transcripts import fingerprint
from evolve.model.value import Record


class Trail(Record):
    """How far the episode `key` has been read. It holds only digests, and outlives `forget` on purpose."""

    namespace: ClassVar[str] = "ingest.trail"

    marks: tuple[str, ...]


class Trails:
    """Two logs are one conversation if one is the beginning of the other. Opening alike is not enough."""

    def __init__(self, known: Iterable[Trail]) -> None:
        self._passed: dict[str, str] = {}
        self._ends: dict[str, str] = {}
        for trail in known:
            self._note(trail.key, trail.marks)

    def follow(self, marks: Sequence[str]) -> tuple[str, Trail | None]:
        """The conversation's id, and its trail if that is new or longer."""
        if marks[-1] in self._passed:
            return self._passed[marks[-1]], None
        end = next((mark for mark in reversed(marks) if mark in self._ends), None)
        id = self._ends.pop(end) if end else fingerprint("episode", marks[-1])
        self._note(id, marks)
        return id, Trail(key=id, marks=tuple(marks))

    def _note(self, id: str, marks: Sequence[str]) -> None:
        self._passed.update(dict.fromkeys(marks, id))
        self._ends[marks[-1]] = id
