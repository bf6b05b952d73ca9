"""An auditor's questions, one call each."""

from collections import deque
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from evolve.audit import backup, erasure, recall
from evolve.audit.lineage import Provenance, ancestry
from evolve.audit.recall import Recall
from evolve.audit.verification import Verification, verify
from evolve.errors import EvolveError, StoreError
from evolve.gate.gate import Gate
from evolve.gate.names import resolve
from evolve.ingest.spool import drain
from evolve.model.deliveries import Delivery
from evolve.model.differences import diff
from evolve.model.ledger import Entry, Head
from evolve.model.skills import SkillStatus, SkillVersion, version_id
from evolve.model.store import Transaction
from evolve.model.transcripts import Forgotten, fingerprint
from evolve.workspace import Workspace


class Difference(NamedTuple):
    before: SkillVersion | None
    after: SkillVersion
    text: str


class Audit:
    def __init__(self, workspace: Workspace, gate: Gate) -> None:
        self._workspace = workspace
        self._gate = gate

    def head(self) -> Head:
        """A checkpoint. Kept elsewhere, it lets `verify` detect a history that was cut or rewritten."""
        with self._workspace.read() as tx:
            return tx.ledger.head()

    def verify(self, checkpoint: str | None = None) -> Verification:
        self._workspace.require_whole_view("verify the ledger")
        with self._workspace.read() as tx:
            verification = verify(tx, checkpoint)
        flaw = verification.flaw
        if not flaw and self._gate.publisher.flaw():
            # It may only lag behind another machine's change. Catching up mends nothing that was altered.
            self._gate.publisher.republish()
            flaw = self._gate.publisher.flaw()
        return verification.replace(ok=flaw is None, flaw=flaw)

    def why(self, ref: str) -> list[Provenance]:
        """The version, then its ancestors."""
        self._workspace.require_whole_view("trace a version")
        with self._workspace.read() as tx:
            return ancestry(tx, resolve(tx, ref))

    def entries(self) -> Iterator[Entry]:
        """A store that cannot be read fails at the call, before the first entry is asked for."""

        def read() -> Iterator[Entry]:
            with self._workspace.read() as tx:
                yield from tx.ledger.entries()

        self._workspace.require_whole_view("export the ledger")
        self.head()
        return read()

    def log(
        self,
        *,
        skill: str | None = None,
        episode: str | None = None,
        action: str = "",
        actor: str = "",
        since: datetime | None = None,
        until: datetime | None = None,
        limit: int | None = None,
    ) -> list[Entry]:
        """The last entries that match, oldest first. `action` and `actor` match either half, or the whole."""

        def matches(entry: Entry) -> bool:
            return (
                action in ("", entry.action, *entry.action.split("."))
                and actor in ("", str(entry.actor), *entry.actor)
                and (since or entry.at) <= entry.at <= (until or entry.at)
            )

        self._workspace.require_whole_view("read the log")
        with self._workspace.read() as tx:
            subjects = [*subjects_of(tx, skill), *filter(None, [episode])] or None
            just_the_end = limit and not any((subjects, action, actor, since, until))
            after = tx.ledger.head().position - limit if limit and just_the_end else 0
            return list(deque(filter(matches, tx.ledger.entries(after=after, subjects=subjects)), limit))

    def diff(self, ref: str, other: str | None = None) -> Difference:
        """From `ref` to `other`; or with no `other`, from the first parent of `ref` to it."""
        with self._workspace.read() as tx:
            after = resolve(tx, other or ref)
            before = resolve(tx, ref) if other else tx.skills.version(next(iter(after.version.parents), ""))
            old = tx.skills.folder(before.version.digest) if before else None
            return Difference(before, after, diff(old, tx.skills.folder(after.version.digest)))

    def served_to(self, episode: str) -> list[tuple[Delivery, SkillVersion | None]]:
        """Each delivery, with its version unless that has been forgotten."""
        self._drain("list deliveries")
        with self._workspace.read() as tx:
            recall.require_episode(tx, episode)
            deliveries = sorted(tx.records.find(Delivery, episode=episode), key=lambda delivery: delivery.at)
            return [(delivery, tx.skills.version(delivery.version)) for delivery in deliveries]

    def recipients(self, ref: str) -> list[tuple[Delivery, SkillVersion]]:
        """Each delivery of the version, or of any version if `ref` is a bare name."""
        self._drain("list deliveries")
        with self._workspace.read() as tx:
            found = [(each, s) for s in versions_of(tx, ref) for each in recall.deliveries_of(tx, s)]
        return sorted(found, key=lambda pair: pair[0].at)

    def served_at(self, time: datetime) -> list[SkillVersion]:
        """The versions that were live at the time, as they stand today."""
        last = {entry.subject: entry.facts for entry in self.log(action="skill", until=time)}
        served = (SkillStatus.ACTIVE, SkillStatus.STALE)
        live = (version_id(id, int(f["live"] or 0)) for id, f in last.items() if f.get("status") in served)
        with self._workspace.read() as tx:
            return sorted(filter(None, map(tx.skills.version, live)), key=lambda subject: subject.name)

    def recall(self, *, episode: str | None = None, source: str | None = None, reason: str = "") -> Recall:
        """Revoke all that descends from the episode or source, and learn from its episodes no more."""
        self._drain("recall a source")
        with self._gate.change() as change:
            return recall.withdraw(change, trace(change.tx, episode, source), reason or "It was recalled.")

    def trace(self, *, episode: str | None = None, source: str | None = None) -> Recall:
        """What `recall` would revoke."""
        self._drain("trace a source")
        with self._workspace.read() as tx:
            return trace(tx, episode, source)

    def derived(self, episode: str) -> Recall:
        """What `forget` would erase."""
        self._drain("trace an episode")
        with self._workspace.read() as tx:
            return nothing(episode) if is_forgotten(tx, episode) else erasure.derived(tx, episode)

    def forget(self, episode: str) -> Recall:
        self._workspace.actor.require_person("forget an episode")
        self._drain("forget an episode")
        with self._gate.change() as change:
            erased = nothing(episode) if is_forgotten(change.tx, episode) else erasure.forget(change, episode)
        try:
            self._workspace.store.scrub()
        except StoreError as error:
            raise StoreError(
                f"{error} The episode is gone, but not yet its old bytes. Run this again."
            ) from error
        return erased

    def back_up(self, path: Path) -> Verification:
        """Safe while others write."""
        self._drain("back up the store")
        return backup.back_up(self._workspace.store, path)

    def restore(self, path: Path) -> Verification:
        """Into an empty store only, and only if the backup passes `verify`."""
        self._workspace.actor.require_person("restore a backup")
        verification = backup.restore(self._workspace.store, path)
        self._gate.publisher.republish()
        return verification

    def _drain(self, act: str) -> None:
        """An answer must cover the whole store, and what still waits in the spool."""
        self._workspace.require_whole_view(act)
        drain(self._workspace)


def versions_of(tx: Transaction, ref: str) -> list[SkillVersion]:
    subject = resolve(tx, ref)
    return (
        [subject] if "@" in ref else [subject.replace(version=v) for v in tx.skills.history(subject.skill.id)]
    )


def subjects_of(tx: Transaction, ref: str | None) -> list[str]:
    if ref is None:
        return []
    versions = versions_of(tx, ref)
    return [subject.version.id for subject in versions] + ([] if "@" in ref else [versions[0].skill.id])


def trace(tx: Transaction, episode: str | None, source: str | None) -> Recall:
    if episode and not source:
        return recall.of_episode(tx, episode)
    if source and not episode:
        return recall.of_source(tx, source)
    raise EvolveError("Name an episode or a source, and not both.")


def is_forgotten(tx: Transaction, episode: str) -> bool:
    return bool(tx.records.get(Forgotten, fingerprint(episode))) and not tx.episodes.get(episode, steps=False)


def nothing(episode: str) -> Recall:
    return Recall(episodes=(episode,), versions=(), served=())
