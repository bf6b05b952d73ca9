"""From files to stored episodes: recognise, read, redact, and count nothing twice."""

import os
import stat
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import ClassVar, Self

from pydantic import Field

from evolve.errors import StoreError
from evolve.ingest.assembly import Assembler
from evolve.ingest.copies import beginnings
from evolve.ingest.discovery import files_in
from evolve.ingest.files import LIMIT, File
from evolve.ingest.trails import Trail, Trails
from evolve.model.episodes import Episode, StepKind
from evolve.model.ledger import Event
from evolve.model.store import Transaction
from evolve.model.transcripts import Forgotten, fingerprint
from evolve.model.value import Record, Value
from evolve.text.redaction import clip
from evolve.workspace import Workspace

BATCH = 4000
"""Steps in one transaction: enough to make commits cheap, few enough that other writers barely wait."""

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
        return Run(self._workspace, project).read(paths, progress or (lambda done, total: None))

    def store(self, tx: Transaction, episodes: Sequence[Episode]) -> Intake:
        """The one way in, for episodes that are already redacted."""
        changed = tx.episodes.add(_not_forgotten(tx, episodes))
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

    def __init__(self, workspace: Workspace, project: str | None) -> None:
        self._workspace = workspace
        self._assembler = Assembler(project, self._identify)
        self._episodes: list[Episode] = []
        self._records: list[Read | Trail] = []
        self._finished: set[str] = set()
        self._unsaved = self._broken = 0
        self._skipped: list[Skipped] = []
        self._intake = Intake()

    def read(self, paths: Iterable[str | os.PathLike[str]], progress: Progress) -> Intake:
        files = self._changed(files_in(paths, lambda error: self._skip(error.filename, _reason(error))))
        sizes = {path: status.st_size for path, status in files.items()}
        copies = beginnings(sizes)
        done, total = 0, sum(sizes.values())
        for path in sorted(files, key=copies.__contains__):
            if copies.get(path) in self._finished:
                self._finish(path, files[path])
            else:
                for episode in self._episodes_in(path, files[path]):
                    self._keep(episode)
            progress(done := done + sizes[path], total)
        self._save()
        return self._intake.replace(
            files=len(self._finished), broken_lines=self._broken, skipped=tuple(self._skipped)
        )

    def _changed(self, paths: list[str]) -> dict[str, os.stat_result]:
        changed = {}
        known = self._states(paths)
        for path in paths:
            try:
                status = os.stat(path)
            except OSError as error:
                self._skip(path, _reason(error))
                continue
            if not stat.S_ISREG(status.st_mode):
                self._skip(path, "not a regular file")
            elif known.get(fingerprint(path)) != _state(status):
                changed[path] = status
        return changed

    def _states(self, paths: list[str]) -> dict[str, str]:
        with self._workspace.read() as tx:
            # A hook names one file, and must not pay for every file that was ever read.
            prefix = fingerprint(paths[0]) if len(paths) == 1 else ""
            return {read.key: read.state for read in tx.records.find(Read, prefix=prefix)}

    def _episodes_in(self, path: str, status: os.stat_result) -> Iterator[Episode]:
        modified = datetime.fromtimestamp(status.st_mtime, UTC)
        try:
            with open(path, "rb", buffering=1 << 17) as stream:
                file = File(path, stream)
                reader = next((r for r in self._workspace.plugins.readers if r.recognises(file)), None)
                for conversation in reader.read(file) if reader else ():
                    if episode := self._assembler.episode(conversation, path, modified):
                        yield episode
        except StoreError:
            raise
        except Exception as error:  # A reader may be anyone's, and must not cost the other files.
            self._skip(path, _reason(error))
            return
        self._broken += file.broken if reader else 0
        if file.too_long:
            self._skip(path, f"a line or document is over the limit of {LIMIT >> 20} MiB, and was left out")
        elif reader:
            self._finish(path, status)
        else:
            self._skip(path, file.unrecognised())

    def _keep(self, episode: Episode) -> None:
        self._episodes.append(episode)
        self._unsaved += len(episode.steps)
        if self._unsaved >= BATCH:
            self._save()

    def _finish(self, path: str, status: os.stat_result) -> None:
        self._finished.add(path)
        self._records.append(Read(key=fingerprint(path), state=_state(status)))

    def _identify(self, marks: Sequence[str]) -> str:
        id, trail = self._trails.follow(marks)
        if trail:
            self._records.append(trail)
        return id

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
                stored = tx.records.get(type(record), record.key)
                tx.records.put(record.replace(revision=stored.revision) if stored else record)
        self._episodes, self._records, self._unsaved = [], [], 0

    def _skip(self, path: str, reason: str) -> None:
        self._skipped.append(Skipped(path=os.fsencode(path).decode(errors="replace"), reason=reason))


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


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"cannot be read: {error.strerror}"
    return clip(f"its reader failed: {type(error).__name__}: {error}", 200)
