"""What can be done to a version once it is stored, and who may do it. Each `ref` is `NAME[@VERSION]`."""

from collections.abc import Sequence
from contextlib import suppress

from evolve.errors import EvolveError, NotFoundError
from evolve.gate.admission import candidate_of
from evolve.gate.change import Change
from evolve.gate.names import live_version, load, resolve
from evolve.gate.scanning import UNSCANNED, scan
from evolve.model.actors import ActorKind
from evolve.model.scans import Finding, Verdict, strictest
from evolve.model.skills import Link, Origin, Scope, SkillStatus, SkillTrustLevel, SkillVersion, Waiver
from evolve.model.skills import VersionStatus as Status
from evolve.text.redaction import redact


class Governance(Change):
    def approve(self, ref: str, reason: str = "") -> SkillVersion:
        """Approving waives whatever holds the version. What the scan rejects must be waived by name."""
        self.actor.require_person("approve a version")
        draft = require(resolve(self.tx, ref, Status.HELD), "approved", Status.HELD)
        earlier = [finding for finding in draft.version.findings if finding.rule != UNSCANNED]
        findings = tuple(dict.fromkeys([*draft.version.concerns, *earlier, *self._scan(draft)]))
        standing = draft.version.replace(findings=findings).open_findings
        if fatal := [finding for finding in standing if finding.verdict is Verdict.REJECT]:
            raise EvolveError(
                f"The scan rejects {draft.ref}: {fatal[0].reason} If that is a false alarm, run: "
                f"evolve waive {draft.ref} {fatal[0].rule} --reason TEXT"
            )
        waivers = self._waivers(draft, standing, reason or "Approved.")
        return self.activate(draft, "approved", reason, findings=findings, waivers=waivers)

    def waive(self, ref: str, finding: str, reason: str) -> SkillVersion:
        """`finding` is a rule, or one finding's key. The version goes live when nothing else holds it."""
        self.actor.require_person("waive a finding")
        waiting = (Status.HELD, Status.REJECTED)
        draft = require(resolve(self.tx, ref, *waiting), "waived", *waiting)
        standing = draft.version.open_findings
        if not (chosen := [found for found in standing if finding in (found.rule, found.key)]):
            known = ", ".join(found.key for found in standing) or "none"
            raise NotFoundError(f"{draft.ref} has no open finding {finding!r}. It has: {known}.")
        if finding.startswith(UNSCANNED) or not reason.strip():
            raise EvolveError("A waiver needs a reason, and a finding from a scan that finished.")
        waivers = self._waivers(draft, chosen, reason)
        verdict = strictest(draft.version.replace(waivers=waivers).open_findings)
        status = Status.REJECTED if verdict is Verdict.REJECT else Status.HELD
        draft = self.version(draft, "waived", f"{finding}: {reason}", status=status, waivers=waivers)
        return (
            self.approve(draft.ref, reason) if verdict is Verdict.PASS and not self.conflict(draft) else draft
        )

    def reject(self, ref: str, reason: str = "") -> SkillVersion:
        subject = require(resolve(self.tx, ref, Status.HELD), "rejected", Status.HELD, Status.LIVE)
        subject = self.withdraw(subject, "rejected", reason, status=Status.REJECTED)
        if subject.skill.live is None:
            self._release(subject)
        return subject

    def revoke(self, ref: str, reason: str = "") -> SkillVersion:
        """For good. A merge holds its parents' text, so it goes too, and its other parents come back."""
        subject = resolve(self.tx, ref)
        if subject.version.status is not Status.REVOKED:
            self.withdraw(subject, "revoked", reason, status=Status.REVOKED)
            children = self.tx.skills.linked(Link.PARENT, subject.version.id)
            for merge in (child for child in children if child.version.origin is Origin.MERGED):
                self._revoke_line(merge, "It contains a version that was revoked.")
        return load(self.tx, subject.version.id)

    def rollback(self, ref: str, reason: str = "") -> SkillVersion:
        """Serve the version before the live one, or the one named. A merge with no earlier one is undone."""
        named = resolve(self.tx, ref)
        live = live_version(self.tx, named.skill)
        earlier = [
            version
            for version in self.tx.skills.history(named.skill.id)
            if version.status is Status.SUPERSEDED and version.trust > SkillTrustLevel.DRAFT
            if (version == named.version if "@" in ref else not live or version.number < live.version.number)
        ]
        if not earlier and live == named and self.tx.skills.merged_into(named.skill.id):
            return self.reject(named.ref, reason or "The merge was undone.")
        if not earlier and (umbrella := self.tx.skills.get(named.skill.merged_into or "")):
            raise EvolveError(
                f"{named.name} was merged into {umbrella.name}. To undo that: evolve rollback {umbrella.name}"
            )
        if not earlier:
            raise EvolveError(
                f"{ref} has no earlier version to serve. To withdraw it, run: evolve reject {named.name}"
            )
        target = named.replace(version=earlier[-1])
        if stopped := target.version.replace(findings=tuple(self._scan(target))).open_findings:
            raise EvolveError(
                f"{target.ref} does not pass today's scan, so it stays out: {stopped[0].reason}"
            )
        self._release(target, keep=target.version.number)
        return self.swap(target, "restored", reason)

    def restore(self, ref: str, reason: str = "") -> SkillVersion:
        """Serve an archived or stale skill again, or put a rejected or expired version back in the queue."""
        subject = resolve(self.tx, ref)
        if subject.version.status is Status.LIVE and subject.skill.status is not SkillStatus.ACTIVE:
            return self.skill(subject, "restored", reason, status=SkillStatus.ACTIVE, merged_into=None)
        subject = resolve(self.tx, ref, Status.REJECTED)
        if (subject.version.status, subject.version.trust) != (Status.SUPERSEDED, SkillTrustLevel.DRAFT):
            require(subject, "restored", Status.REJECTED)
        self.actor.require_person("undo a rejection")
        return self.version(subject, "requeued", reason, status=Status.HELD)

    def archive(self, ref: str, reason: str = "") -> SkillVersion:
        return self.skill(self._live(ref, "archived"), "archived", reason, status=SkillStatus.ARCHIVED)

    def mark_stale(self, ref: str, reason: str = "") -> SkillVersion:
        subject = self._live(ref, "marked stale")
        return (
            self.skill(subject, "stale", reason, status=SkillStatus.STALE)
            if subject.skill.served
            else subject
        )

    def trust(self, ref: str, reason: str = "") -> SkillVersion:
        if not (self.actor.kind is ActorKind.EVOLVE and self.workspace.settings.auto_trust):
            self.actor.require_person("grant TRUSTED")
        return self.version(self._live(ref, "trusted"), "trusted", reason, trust=SkillTrustLevel.TRUSTED)

    def demote(self, ref: str, reason: str = "") -> SkillVersion:
        return self.version(self._live(ref, "demoted"), "demoted", reason, trust=SkillTrustLevel.VALIDATED)

    def withhold(self, ref: str, share: float, reason: str = "") -> SkillVersion:
        """Start a trial, or with a share of 0, end it."""
        action = "trial-started" if share else "trial-ended"
        return self.version(self._live(ref, "tried"), action, reason, withheld=share)

    def pin(self, ref: str, reason: str = "") -> SkillVersion:
        return self.skill(resolve(self.tx, ref), "pinned", reason, pinned=True)

    def unpin(self, ref: str, reason: str = "") -> SkillVersion:
        return self.skill(resolve(self.tx, ref), "unpinned", reason, pinned=False)

    def set_scope(self, ref: str, scope: Scope, reason: str = "") -> SkillVersion:
        self.actor.require_person("change where a skill is served")
        return self.skill(resolve(self.tx, ref), "scoped", reason, scope=scope)

    def erase(self, subjects: Sequence[SkillVersion]) -> None:
        """For `forget` alone. A skill that loses its live version goes back to an earlier one if it can."""
        self.actor.require_person("erase a version")
        for subject in subjects:
            self.revoke(subject.ref)
        for subject in subjects:
            self.tx.skills.erase(subject.version)
            self.tx.ledger.erase(
                self.workspace.event("version.forgotten", subject.version.id, actor=self.actor)
            )
        for subject in {subject.skill.id: subject for subject in subjects}.values():
            self.touched.add(subject.skill.id)
            if not self.tx.skills.get(subject.skill.id):
                self._release(subject)
                self.tx.ledger.erase(
                    self.workspace.event("skill.forgotten", subject.skill.id, actor=self.actor)
                )
        for subject in (subject for subject in subjects if subject.is_served):
            with suppress(EvolveError):
                self.rollback(subject.name, "The version after it was forgotten.")

    def _live(self, ref: str, done: str) -> SkillVersion:
        return require(resolve(self.tx, ref), done, Status.LIVE)

    def _revoke_line(self, merge: SkillVersion, reason: str) -> None:
        self.revoke(merge.ref, reason)
        for patch in self.tx.skills.linked(Link.PARENT, merge.version.id):
            if patch.version.status is not Status.REVOKED:
                self._revoke_line(patch, reason)
        if load(self.tx, merge.version.id).skill.live is None:
            self._release(merge)

    def _release(self, umbrella: SkillVersion, keep: int = 0) -> None:
        """Bring back the skills that were merged into the umbrella after its version `keep`."""
        history = (v for v in self.tx.skills.history(umbrella.skill.id) if v.number <= keep)
        kept = {parent.partition("@")[0] for version in history for parent in version.parents}
        for skill in self.tx.skills.merged_into(umbrella.skill.id):
            if skill.id not in kept:
                status = SkillStatus.ACTIVE if skill.live else SkillStatus.PENDING
                self.skill(resolve(self.tx, skill.name), "restored", status=status, merged_into=None)

    def _scan(self, subject: SkillVersion) -> list[Finding]:
        return scan(self.workspace.plugins, candidate_of(self.tx, subject))

    def _waivers(self, draft: SkillVersion, findings: list[Finding], reason: str) -> tuple[Waiver, ...]:
        keys = dict.fromkeys(finding.key for finding in findings)
        new = (Waiver(finding=key, reason=redact(reason), actor=self.actor) for key in keys)
        return (*draft.version.waivers, *new)


def require(subject: SkillVersion, done: str, *statuses: Status) -> SkillVersion:
    if subject.version.status not in statuses:
        raise EvolveError(
            f"{subject.ref} is {subject.version.status}, and only a {' or '.join(statuses)} version can be "
            f"{done}. `evolve show {subject.name}` lists its versions."
        )
    return subject
