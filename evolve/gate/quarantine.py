"""Store a proposal as a DRAFT, unless it is nothing new; and keep the queue of held versions short."""

import secrets
from datetime import UTC, datetime, timedelta
from itertools import count

from evolve.errors import EvolveError, NotAllowedError
from evolve.gate.change import Change
from evolve.gate.drafting import Draft
from evolve.gate.guarding import confined, refusal
from evolve.gate.names import free_name
from evolve.model.proposals import Decision, Proposal, Submission
from evolve.model.skills import (
    Authorship,
    Link,
    Origin,
    Skill,
    SkillTrustLevel,
    SkillVersion,
    Version,
    VersionStatus,
    version_id,
)
from evolve.model.store import Transaction

TURNED_DOWN = (VersionStatus.REJECTED, VersionStatus.REVOKED)
LONG_AGO = datetime.min.replace(tzinfo=UTC)


def quarantine(change: Change, proposal: Proposal) -> Submission:
    """HELD means that there is a new draft, which `Gate.settle` has yet to scan."""
    tx = change.tx
    try:
        draft = Draft(change, confined(change.workspace, tx, change.actor, proposal))
        if known := turned_down(tx, draft) or twin(tx, draft):
            return Submission(decision=Decision.UNCHANGED, subject=known)
        if draft.base:
            skill = draft.base.skill
        else:
            skill = Skill(id=secrets.token_hex(8), name=free_name(tx, draft.name), kind=proposal.kind)
        history = tx.skills.history(skill.id)
        subject = SkillVersion(skill=skill, version=draft.version(skill, next_number(tx, history)))
        change.add(subject, draft.folder)
    except EvolveError as error:
        if isinstance(error, NotAllowedError):
            tx.ledger.append(refusal(change.workspace, change.actor, error))
        return Submission(decision=Decision.INVALID, error=str(error))
    for older in history:
        restated = older.id in subject.version.parents if proposal.base else older.source == draft.source
        if older.status is VersionStatus.HELD and restated:
            change.version(subject.replace(version=older), "folded", status=VersionStatus.SUPERSEDED)
    return Submission(decision=Decision.HELD, subject=subject)


def next_number(tx: Transaction, history: list[Version]) -> int:
    """A forgotten version's number is not used again, since the ledger still speaks of it."""
    if not history:
        return 1
    numbers = count(history[-1].number + 1)
    return next(n for n in numbers if not list(tx.ledger.entries(subjects=[version_id(history[0].skill, n)])))


def turned_down(tx: Transaction, draft: Draft) -> SkillVersion | None:
    """A rejection is remembered by signature and fix, as well as by content."""
    answers = tx.skills.linked(Link.SIGNATURE, *draft.proposal.signatures)
    same = [subject for subject in answers if subject.version.fix == draft.proposal.fix]
    same += tx.skills.linked(Link.DIGEST, draft.folder.digest)
    return next((subject for subject in same if subject.version.status in TURNED_DOWN), None)


def twin(tx: Transaction, draft: Draft) -> SkillVersion | None:
    """A version that already says this, to the same agents."""

    def stands(subject: SkillVersion) -> bool:
        if subject.version.status is not VersionStatus.SUPERSEDED:
            # A person's add is not answered by a machine's draft of the same bytes.
            return draft.origin is not Origin.IMPORTED or subject.version.origin is Origin.IMPORTED
        # A machine may not undo a rollback, but may propose again what only expired.
        return draft.origin is not Origin.IMPORTED and subject.version.trust > SkillTrustLevel.DRAFT

    if draft.authorship is Authorship.TEMPLATE and draft.base:
        # Higher counts alone are no reason for a new version.
        same = [
            draft.base.replace(version=version)
            for version in tx.skills.history(draft.base.skill.id)
            if version.fix == draft.proposal.fix
            and set(version.signatures) >= set(draft.proposal.signatures)
            and set(version.scope.projects) >= set(draft.scope.projects)
        ]
    else:
        same = [
            subject
            for subject in tx.skills.linked(Link.DIGEST, draft.folder.digest)
            if (subject.version.scope, subject.skill.kind) == (draft.scope, draft.proposal.kind)
            and (draft.base is None or subject.skill.id == draft.base.skill.id)
        ]
    return next(filter(stands, reversed(same)), None)


def expire(change: Change, *, by_age: bool) -> None:
    """Set aside machine-written drafts that have waited too long, or that overflow the queue."""
    settings = change.workspace.settings
    held = change.tx.skills.having(VersionStatus.HELD)
    waiting = [subject for subject in held if subject.version.origin is not Origin.IMPORTED]
    deadline = change.workspace.now() - timedelta(days=settings.queue_days) if by_age else LONG_AGO
    if len(waiting) <= settings.queue_limit and all(s.version.created_at >= deadline for s in waiting):
        return
    # A version that was put back in the queue has waited only since then.
    since = {e.subject: e.at for e in change.tx.ledger.entries(subjects=[s.version.id for s in waiting])}
    waiting.sort(key=lambda subject: (not subject.outdated, since[subject.version.id]), reverse=True)
    for place, subject in enumerate(waiting):
        if place >= settings.queue_limit or since[subject.version.id] < deadline:
            change.version(subject, "expired", status=VersionStatus.SUPERSEDED)
