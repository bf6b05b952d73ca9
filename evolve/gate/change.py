"""The only writer of skills and versions. Each write takes its ledger entry with it."""

from collections.abc import Iterator
from typing import Any

from evolve.errors import ConflictError
from evolve.gate.guarding import permit
from evolve.gate.names import live_version, load
from evolve.model.actors import Actor
from evolve.model.folders import Folder
from evolve.model.ledger import seal
from evolve.model.skills import Origin, Skill, SkillStatus, SkillTrustLevel, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.text.redaction import redact
from evolve.workspace import Workspace


class Change:
    """One actor's transaction, from `Gate.change`."""

    def __init__(self, workspace: Workspace, tx: Transaction, actor: Actor) -> None:
        self.workspace = workspace
        self.tx = tx
        self.actor = actor
        self.touched: set[str] = set()

    def by(self, actor: Actor) -> "Change":
        """The same transaction, for entries in another actor's name."""
        change = Change(self.workspace, self.tx, actor)
        change.touched = self.touched
        return change

    def add(self, subject: SkillVersion, folder: Folder) -> None:
        self._permit("quarantined", subject, *self._merged(subject))
        if subject.version.number == 1:
            self._save_skill(subject.skill, "created", "")
        self.tx.skills.add(subject.version, folder)
        self._record_version(subject, "quarantined", "")

    def version(self, subject: SkillVersion, action: str, reason: str = "", **standing: Any) -> SkillVersion:
        self._permit(action, subject)
        subject = subject.replace(version=subject.version.replace(**standing))
        self.tx.skills.update(subject.version)
        self._record_version(subject, action, reason)
        return subject

    def skill(self, subject: SkillVersion, action: str, reason: str = "", **changes: Any) -> SkillVersion:
        self._permit(action, subject)
        subject = subject.replace(skill=subject.skill.replace(**changes))
        self._save_skill(subject.skill, action, reason)
        return subject

    def conflict(self, draft: SkillVersion) -> str | None:
        """Why the draft can no longer go live, if what it builds on has moved."""
        if draft.outdated:
            now = f"version {draft.skill.live} is" if draft.skill.live else "no version is"
            return f"{draft.ref} was written before the last change to the skill, and {now} live now."
        for parent in self._merged(draft):
            if not parent.is_served:
                return f"{draft.ref} merges {parent.ref}, which is no longer served."
        return None

    def activate(self, draft: SkillVersion, action: str, reason: str = "", **standing: Any) -> SkillVersion:
        """Compare and swap the live version."""
        if conflict := self.conflict(draft):
            raise ConflictError(f"{conflict} Submit it again, or reject it.")
        for parent in self._merged(draft):
            self.skill(parent, "merged", status=SkillStatus.ARCHIVED, merged_into=draft.skill.id)
        return self.swap(draft, action, reason, trust=SkillTrustLevel.VALIDATED, **standing)

    def swap(self, subject: SkillVersion, action: str, reason: str = "", **standing: Any) -> SkillVersion:
        if previous := live_version(self.tx, subject.skill):
            self.version(previous, "superseded", status=VersionStatus.SUPERSEDED, withheld=0.0)
        subject = self.version(subject, action, reason, status=VersionStatus.LIVE, **standing)
        number = subject.version.number
        return self.skill(subject, "activated", live=number, status=SkillStatus.ACTIVE, merged_into=None)

    def withdraw(self, subject: SkillVersion, action: str, reason: str = "", **standing: Any) -> SkillVersion:
        """Take away a version's trust, and its place if it is live."""
        if subject.skill.live == subject.version.number:
            subject = self.skill(subject, "withdrawn", live=None, status=SkillStatus.PENDING)
            standing["replaces"] = None
        return self.version(subject, action, reason, trust=SkillTrustLevel.DRAFT, withheld=0.0, **standing)

    def _permit(self, action: str, subject: SkillVersion, *others: SkillVersion) -> None:
        def affected() -> Iterator[SkillVersion]:
            yield subject
            yield from others
            # It may be served to others than the subject is.
            if subject.skill.live != subject.version.number and (
                live := live_version(self.tx, subject.skill)
            ):
                yield live

        permit(self.workspace, self.tx, self.actor, action, affected())

    def _merged(self, draft: SkillVersion) -> list[SkillVersion]:
        if draft.version.origin is not Origin.MERGED:
            return []
        parents = (load(self.tx, parent) for parent in draft.version.parents)
        return [parent for parent in parents if parent.skill.id != draft.skill.id]

    def _save_skill(self, skill: Skill, action: str, reason: str) -> None:
        self.tx.skills.put(skill)
        facts = {"status": skill.status, "live": skill.live}
        self._record(skill, f"skill.{action}", skill.id, facts, seal(skill), reason)

    def _record_version(self, subject: SkillVersion, action: str, reason: str) -> None:
        version = subject.version
        facts = {"status": version.status, "trust": version.trust.name, "origin": version.origin}
        self._record(subject.skill, f"version.{action}", version.id, facts, seal(version), reason)

    def _record(
        self, skill: Skill, action: str, id: str, facts: dict[str, Any], seal: str, reason: str
    ) -> None:
        detail = {"name": skill.name, "seal": seal} | ({"reason": redact(reason)} if reason else {})
        self.tx.ledger.append(self.workspace.event(action, id, facts=facts, detail=detail, actor=self.actor))
        self.touched.add(skill.id)
