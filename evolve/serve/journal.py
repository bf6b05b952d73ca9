"""One episode's side of the spool: what it tells the store, and what it remembers between processes."""

from __future__ import annotations

import os
import time

from evolve.serve.spool import Spool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from evolve.serve.catalog import Listing


class Journal:
    """It remembers ids and never a skill's text, so nothing that was withdrawn can be served from it."""

    def __init__(self, home: str, id: str, thread: str, complain: Callable[[Exception], None]) -> None:
        self.id = id
        self.thread = thread
        self._spool = Spool(home)
        self._complain = complain
        self.header: dict[str, Any] = {}
        """The episode's `host`, `agent`, `project`, `cwd` and `learnable`."""

    @property
    def project(self) -> str:
        return str(self.header["project"])

    @property
    def agent(self) -> str:
        return str(self.header["agent"])

    def earlier_header(self) -> dict[str, Any] | None:
        return next((record["header"] for record in self._recall() if "header" in record), None)

    def keep_header(self) -> None:
        self._remember(header=self.header)

    def tell(self, **news: Any) -> None:
        """Send `steps`, `deliveries` or `success` to the store."""
        self._write(self._spool.send, {"episode": self.id, **self.header, "at": time.time(), **news})

    def deliver(self, deliveries: Iterable[dict[str, Any]]) -> None:
        given = self.given()
        if new := [each for each in deliveries if (each["version"], each["layer"]) not in given]:
            self.tell(deliveries=new)
            self._remember(given=[(each["version"], each["layer"]) for each in new])

    def given(self) -> set[tuple[str, str]]:
        """Each version and layer that is in this thread's context, or would be but for a trial."""
        return {(version, layer) for record in self._context() for version, layer in record.get("given", ())}

    def opening(self) -> dict[str, list[str]] | None:
        return next((record["opening"] for record in self._context() if "opening" in record), None)

    def keep_opening(self, skills: Iterable[Listing]) -> None:
        by_kind: dict[str, list[str]] = {}
        for skill in skills:
            by_kind.setdefault(skill.kind, []).append(skill.id)
        self._remember(opening=by_kind)

    def matches(self, task: str) -> list[str] | None:
        key = checksum(task)
        return next((record["matches"] for record in self._context() if record.get("task") == key), None)

    def keep_matches(self, task: str, skills: list[str]) -> None:
        self._remember(task=checksum(task), matches=skills)

    def clear_context(self) -> None:
        self._remember(cleared=True)

    def has_review(self, id: str) -> bool:
        return any(record.get("review") == id for record in self._recall())

    def keep_review(self, id: str) -> None:
        self._remember(review=id)

    def _context(self) -> list[dict[str, Any]]:
        """What this thread has remembered since its context was last cleared."""
        records = [record for record in self._recall() if record.get("thread") == self.thread]
        start = max((place for place, record in enumerate(records) if "cleared" in record), default=0)
        return records[start:]

    def _recall(self) -> list[dict[str, Any]]:
        try:
            return self._spool.recall(self.id)
        except OSError as error:
            self._complain(error)
            return []

    def _remember(self, **record: Any) -> None:
        self._write(self._spool.remember, {"thread": self.thread, **record})

    def _write(self, write: Callable[[str, dict[str, Any]], None], record: dict[str, Any]) -> None:
        try:
            write(self.id, record)
        except OSError as error:  # A full disk is no reason to keep a lesson from the agent.
            self._complain(error)


def checksum(text: str) -> str:
    from zlib import crc32

    return f"{crc32(text.encode(errors='backslashreplace')):08x}{len(text):x}"


def new_id() -> str:
    return os.urandom(16).hex()
