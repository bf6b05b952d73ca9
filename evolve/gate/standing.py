"""What can be done to a version once it is stored, and who may do it."""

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


def approve(change: Change, ref: str, reason: str = "") -> SkillVersion:
    """Approving waives whatever holds the version. What the scan rejects must be waived by name."""
    change.actor.require_person("approve a version")
    draft = require(resolve(change.tx, ref, Status.HELD), "approved", Status.HELD)
    earlier = [finding for finding in draft.version.findings if finding.rule != UNSCANNED]
    findings = tuple(dict.fromkeys([*draft.version.concerns, *earlier, *rule_findings(change, draft)]))
    standing = draft.version.replace(findings=findings).open_findings
    if fatal := [finding for finding in standing if finding.verdict is Verdict.REJECT]:
        raise EvolveError(
            f"The scan rejects {draft.ref}: {fatal[0].reason} If that is a false alarm, run: "
            f"evolve waive {draft.ref} {fatal[0].rule} --reason TEXT"
        )
    waivers = waived(change, draft, standing, reason or "Approved.")
    return change.activate(draft, "approved", reason, findings=findings, waivers=waivers)


def waive(change: Change, ref: str, finding: str, reason: str) -> SkillVersion:
    """`finding` is a rule, or one finding's key. The version goes live when nothing else holds it."""
    change.actor.require_person("waive a finding")
    waiting = (Status.HELD, Status.REJECTED)
    draft = require(resolve(change.tx, ref, *waiting), "waived", *waiting)
    standing = draft.version.open_findings
    if not (chosen := [found for found in standing if finding in (found.rule, found.key)]):
        known = ", ".join(found.key for found in standing) or "none"
        raise NotFoundError(f"{draft.ref} has no open finding {finding!r}. It has: {known}.")
    if finding.startswith(UNSCANNED) or not reason.strip():
        raise EvolveError("A waiver needs a reason, and a finding from a scan that finished.")
    verdict = strictest(found for found in standing if found not in chosen)
    status = Status.REJECTED if verdict is Verdict.REJECT else Status.HELD
    waivers = waived(change, draft, chosen, reason)
    draft = change.version(draft, "waived", f"{finding}: {reason}", status=status, waivers=waivers)
    return change.activate(draft, "activated") if verdict is Verdict.PASS and not change.conflict(draft) else draft


def reject(change: Change, ref: str, reason: str = "") -> SkillVersion:
    subject = require(resolve(change.tx, ref, Status.HELD), "rejected", Status.HELD, Status.LIVE)
    return change.withdraw(subject, "rejected", reason, status=Status.REJECTED)


def revoke(change: Change, ref: str, reason: str = "") -> SkillVersion:
    """For good. A merge holds its parents' text, so it goes too, and its other parents come back."""
    subject = resolve(change.tx, ref)
    if subject.version.status is Status.REVOKED:
        return subject
    change.withdraw(subject, "revoked", reason, status=Status.REVOKED)
    for child in change.tx.skills.linked(Link.PARENT, subject.version.id):
        if Origin.MERGED in (child.version.origin, subject.version.origin) or subject.skill.merged_into:
            revoke_merge(change, child, subject)
    return load(change.tx, subject.version.id)


def revoke_merge(change: Change, merge: SkillVersion, parent: SkillVersion) -> None:
    merge = revoke(change, merge.ref, f"It contains {parent.ref}.")
    if merge.skill.live is None:
        release(change, merge)


def rollback(change: Change, ref: str, reason: str = "") -> SkillVersion:
    """Serve the version before the live one, or the one named. A merge with no earlier version is undone."""
    named = resolve(change.tx, ref)
    live = live_version(change.tx, named.skill)
    earlier = [
        version
        for version in change.tx.skills.history(named.skill.id)
        if version.status is Status.SUPERSEDED and version.trust > SkillTrustLevel.DRAFT
        if (version == named.version if "@" in ref else not live or version.number < live.version.number)
    ]
    if not earlier and live == named and change.tx.skills.merged_into(named.skill.id):
        release(change, named)
        return change.skill(named, "archived", reason or "The merge was undone.", status=SkillStatus.ARCHIVED)
    if not earlier:
        raise EvolveError(
            f"{ref} has no earlier version that may be served. To withdraw it, run: evolve revoke {named.name}"
        )
    target = named.replace(version=earlier[-1])
    if stopped := target.version.replace(findings=tuple(rule_findings(change, target))).open_findings:
        raise EvolveError(f"{target.ref} does not pass today's scan: {stopped[0].reason} Add it again to review it.")
    if live:
        release(change, live, keep=target.version.number)
    return change.swap(target, "restored", reason)


def release(change: Change, umbrella: SkillVersion, keep: int = 0) -> None:
    """Bring back the skills that were merged into the umbrella after its version `keep`."""
    kept = {
        parent.partition("@")[0]
        for version in change.tx.skills.history(umbrella.skill.id)
        for parent in version.parents
        if version.number <= keep
    }
    for skill in change.tx.skills.merged_into(umbrella.skill.id):
        if skill.id not in kept:
            status = SkillStatus.ACTIVE if skill.live else SkillStatus.PENDING
            change.skill(resolve(change.tx, skill.name), "restored", status=status, merged_into=None)


def restore(change: Change, ref: str, reason: str = "") -> SkillVersion:
    """Serve an archived or stale skill again, or put a rejected or expired version back in the queue."""
    subject = resolve(change.tx, ref)
    if subject.version.status is Status.LIVE and subject.skill.status is not SkillStatus.ACTIVE:
        return change.skill(subject, "restored", reason, status=SkillStatus.ACTIVE, merged_into=None)
    subject = resolve(change.tx, ref, Status.REJECTED)
    expired = subject.version.status is Status.SUPERSEDED and subject.version.trust is SkillTrustLevel.DRAFT
    if not expired:
        require(subject, "restored", Status.REJECTED)
    change.actor.require_person("undo a rejection")
    return change.version(subject, "requeued", reason, status=Status.HELD)


def archive(change: Change, ref: str, reason: str = "") -> SkillVersion:
    subject = require(resolve(change.tx, ref), "archived", Status.LIVE)
    return change.skill(subject, "archived", reason, status=SkillStatus.ARCHIVED)


def trust(change: Change, ref: str, reason: str = "") -> SkillVersion:
    if not (change.actor.kind is ActorKind.EVOLVE and change.workspace.settings.auto_trust):
        change.actor.require_person("grant TRUSTED")
    subject = require(resolve(change.tx, ref), "trusted", Status.LIVE)
    return change.version(subject, "trusted", reason, trust=SkillTrustLevel.TRUSTED)


def demote(change: Change, ref: str, reason: str = "") -> SkillVersion:
    subject = require(resolve(change.tx, ref), "demoted", Status.LIVE)
    return change.version(subject, "demoted", reason, trust=SkillTrustLevel.VALIDATED)


def pin(change: Change, ref: str, reason: str = "") -> SkillVersion:
    return change.skill(resolve(change.tx, ref), "pinned", reason, pinned=True)


def unpin(change: Change, ref: str, reason: str = "") -> SkillVersion:
    return change.skill(resolve(change.tx, ref), "unpinned", reason, pinned=False)


def set_scope(change: Change, ref: str, scope: Scope, reason: str = "") -> SkillVersion:
    change.actor.require_person("change where a skill is served")
    return change.skill(resolve(change.tx, ref), "scoped", reason, scope=scope)


def require(subject: SkillVersion, done: str, *statuses: Status) -> SkillVersion:
    if subject.version.status not in statuses:
        raise EvolveError(
            f"{subject.ref} is {subject.version.status}, and only a {' or '.join(statuses)} version can be "
            f"{done}. `evolve show {subject.name}` lists its versions."
        )
    return subject


def rule_findings(change: Change, subject: SkillVersion) -> list[Finding]:
    return scan(change.workspace.plugins, candidate_of(change.tx, subject))


def waived(change: Change, draft: SkillVersion, findings: list[Finding], reason: str) -> tuple[Waiver, ...]:
    keys = dict.fromkeys(finding.key for finding in findings)
    return (*draft.version.waivers, *(Waiver(finding=k, reason=redact(reason), actor=change.actor) for k in keys))
