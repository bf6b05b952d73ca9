"""From files to stored episodes: recognise, read, redact, and count nothing twice."""

import os
import stat
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import cached_property
from typing import ClassVar, Self

from pydantic import Field

from evolve.errors import ConflictError
from evolve.ingest import workers
from evolve.ingest.copies import begins, lookalikes
from evolve.ingest.discovery import files_in
from evolve.ingest.reading import Ended, Found, Reading, unreadable
from evolve.ingest.trails import Trail, Trails
from evolve.model.episodes import Episode, StepKind
from evolve.model.ledger import Event
from evolve.model.store import Transaction
from evolve.model.transcripts import Forgotten, fingerprint
from evolve.model.value import Record, Value
from evolve.serve.episode import id_within
from evolve.workspace import Workspace

BATCH = 2000
"""Steps in one transaction: enough to make commits cheap, few enough that other writers barely wait."""
PARALLEL = 16 << 20
"""Bytes from which other processes repay their start."""

Progress = Callable[[int, int], None]


class Skipped(Value):
    path: str
    reason: str


class Intake(Value):
    """What was new."""

    files: int = 0
    episodes: int = 0
    failures: int = 0
    calls: int = 0
    broken_lines: int = 0
    hosts: dict[str, int] = Field(default_factory=dict)
    """New episodes, by host."""
    skipped: tuple[Skipped, ...] = ()

    def __add__(self, other: Self) -> Self:
        sums = {name: count + getattr(other, name) for name, count in self if name != "hosts"}
        return self.replace(**sums, hosts=dict(Counter(self.hosts) + Counter(other.hosts)))


class Read(Record):
    """The file whose path has this fingerprint has been read in this state."""

    namespace: ClassVar[str] = "ingest.read"

    state: str


class Ingest:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def read(
        self,
        paths: Iterable[str | os.PathLike[str]],
        *,
        project: str | None = None,
        progress: Progress | None = None,
    ) -> Intake:
        """Store what is new in these files and folders. `progress` is told the bytes done and the total."""
        return Run(self._workspace, progress or (lambda done, total: None)).read(paths, project)

    def store(self, tx: Transaction, episodes: Sequence[Episode]) -> Intake:
        """The one way in, for episodes that are already redacted."""
        changed = tx.episodes.add(_not_forgotten(tx, [_kept_apart(tx, episode) for episode in episodes]))
        if changed:
            tx.ledger.append(*(self._event(episode, new) for episode, new in changed))
        steps = [step for episode, _ in changed for step in episode.steps]
        hosts = Counter(episode.host for episode, new in changed if new)
        return Intake(
            episodes=hosts.total(),
            failures=sum(step.signature is not None for step in steps),
            calls=sum(step.kind is StepKind.CALL for step in steps),
            hosts=dict(hosts),
        )

    def _event(self, episode: Episode, new: bool) -> Event:
        facts = {"steps": len(episode.steps), "success": episode.success, "learnable": episode.learnable}
        return self._workspace.event("episode.stored" if new else "episode.grew", episode.id, facts=facts)


class Run:
    """One pass over files. A file counts as read in the transaction that stores the last of it."""

    def __init__(self, workspace: Workspace, progress: Progress) -> None:
        self._workspace = workspace
        self._progress = progress
        self._files: dict[str, os.stat_result] = {}
        self._ended: dict[str, bool] = {}
        """Whether each file was read in full."""
        self._episodes: list[Episode] = []
        self._records: list[Read | Trail] = []
        self._skipped: list[Skipped] = []
        self._unsaved = self._broken = self._done = self._total = 0
        self._intake = Intake()

    def read(self, paths: Iterable[str | os.PathLike[str]], project: str | None) -> Intake:
        self._files = self._changed(files_in(paths, self._unreadable))
        sizes = {path: status.st_size for path, status in self._files.items()}
        self._total = sum(sizes.values())
        longer = lookalikes(sizes)
        reading = Reading(self._workspace.plugins.readers, project)

        def work(path: str) -> Iterable[Found | Ended]:
            return () if path in longer and begins(longer[path], path) else reading.of(path)

        count = workers.available() if self._total > PARALLEL and len(sizes) > 1 else 0
        with closing(workers.flat_map(work, sorted(sizes, key=longer.__contains__), count)) as results:
            self._take(results)
        # What is left are beginnings, which have been read with the longer file, unless that went wrong.
        for path in [path for path in longer if path not in self._ended]:
            self._take([Ended(path)] if self._ended.get(longer[path]) else reading.of(path))
        self._save()
        return self._intake.replace(
            files=sum(self._ended.values()), broken_lines=self._broken, skipped=tuple(self._skipped)
        )

    def _changed(self, paths: list[str]) -> dict[str, os.stat_result]:
        if not paths:
            return {}
        with self._workspace.read() as tx:
            # A hook names one file, and must not pay for every file that was ever read.
            prefix = fingerprint(paths[0]) if len(paths) == 1 else ""
            known = {read.key: read.state for read in tx.records.find(Read, prefix=prefix)}
        changed = {}
        for path in paths:
            try:
                status = os.stat(path)
            except OSError as error:
                self._unreadable(error)
                continue
            if not stat.S_ISREG(status.st_mode):
                self._skip(path, "not a regular file")
            elif known.get(fingerprint(path)) != _state(status):
                changed[path] = status
        return changed

    def _take(self, results: Iterable[Found | Ended]) -> None:
        for result in results:
            if isinstance(result, Ended):
                self._end(result)
                continue
            self._episodes.append(self._identified(result) if result.trail else result.episode)
            self._unsaved += len(result.episode.steps)
            if self._unsaved >= BATCH:
                self._save()

    def _end(self, file: Ended) -> None:
        status = self._files[file.path]
        self._ended[file.path] = not file.fault
        if file.fault:
            self._skip(file.path, file.fault)
        else:
            self._records.append(Read(key=fingerprint(file.path), state=_state(status)))
        self._broken += file.broken_lines
        self._done += status.st_size
        self._progress(self._done, self._total)

    def _identified(self, found: Found) -> Episode:
        id, trail = self._trails.follow(found.trail)
        if trail:
            self._records.append(trail)
        steps = tuple(step.replace(id=fingerprint(id, step.id)) for step in found.episode.steps)
        return found.episode.replace(id=id, steps=steps)

    @cached_property
    def _trails(self) -> Trails:
        with self._workspace.read() as tx:
            return Trails(tx.records.find(Trail))

    def _save(self) -> None:
        if not self._episodes and not self._records:
            return
        with self._workspace.write() as tx:
            self._intake += Ingest(self._workspace).store(tx, self._episodes)
            for record in self._records:
                try:
                    tx.records.put(record)
                except ConflictError:
                    stored = tx.records.get(type(record), record.key) or record
                    tx.records.put(record.replace(revision=stored.revision))
        self._episodes, self._records, self._unsaved = [], [], 0

    def _unreadable(self, error: OSError) -> None:
        self._skip(error.filename, unreadable(error))

    def _skip(self, path: str, reason: str) -> None:
        self._skipped.append(Skipped(path=os.fsencode(path).decode(errors="replace"), reason=reason))


def _kept_apart(tx: Transaction, episode: Episode) -> Episode:
    """One project's calls must not join another's episode because two machines chose the same id."""
    if episode.source or not any(step.kind is StepKind.CALL for step in episode.steps):
        return episode
    stored = tx.episodes.get(episode.id, steps=False)
    clashes = stored and not stored.source and stored.project != episode.project
    return episode.replace(id=id_within(episode.id, episode.project)) if clashes else episode


def _not_forgotten(tx: Transaction, episodes: Sequence[Episode]) -> Sequence[Episode]:
    forgotten = {tombstone.key for tombstone in tx.records.find(Forgotten)}
    if not forgotten:
        return episodes
    kept = []
    for episode in episodes:
        steps = tuple(step for step in episode.steps if fingerprint(step.id) not in forgotten)
        if fingerprint(episode.id) not in forgotten and (steps or not episode.steps):
            kept.append(episode.replace(steps=steps))
    return kept


def _state(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
