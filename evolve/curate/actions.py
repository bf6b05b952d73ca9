"""Carry out curators' advice. New text goes through the gate like any other."""

from collections.abc import Sequence

from evolve.curate import horizons
from evolve.curate.facts import CURATOR
from evolve.curate.library import StoredLibrary
from evolve.curate.report import Deed
from evolve.gate.gate import Gate
from evolve.gate.governance import Governance
from evolve.gate.merges import losses
from evolve.model.curation import Action, Advice, Dossier
from evolve.model.findings import Finding
from evolve.model.ledger import digest
from evolve.model.proposals import Decision, Merge, Proposal, Submission
from evolve.model.skills import SkillStatus, SkillVersion, VersionStatus
from evolve.model.store import Transaction
from evolve.text.redaction import redact

RESULTS = {
    Action.STALE: SkillStatus.STALE,
    Action.ARCHIVE: SkillStatus.ARCHIVED,
    Action.REVIVE: SkillStatus.ACTIVE,
}


def follow(gate: Gate, library: StoredLibrary, advice: Sequence[Advice]) -> list[Deed]:
    """Advice on a skill that was not shown, or that has changed since, is dropped."""
    if not advice:
        return []
    deeds, merges = [], []
    with gate.change(CURATOR) as change:
        position = change.tx.ledger.head().position
        for each in advice:
            skills = library.find(each.skills)
            if not all(is_unchanged(change.tx, skill) for skill in skills):
                continue
            if each.action is not Action.MERGE:
                done = [deed for skill in skills if (deed := restand(change, skill, each))]
                library.set_aside(deed.skill for deed in done)
                deeds += done
            elif len(skills) > 1 and all(skill.is_served and skill.mergeable for skill in skills):
                library.set_aside(each.skills)
                merges.append((each, skills))
        if deeds:
            horizons.mark(change.tx, position, library.horizon)
    submissions = gate.submit([propose(library, *merge) for merge in merges], CURATOR) if merges else []
    for (each, _), submission in zip(merges, submissions, strict=True):
        deeds += outcome_of(each, submission)
    return deeds


def is_unchanged(tx: Transaction, skill: Dossier) -> bool:
    return tx.skills.version(skill.version.id) == SkillVersion(skill=skill.skill, version=skill.version)


def propose(library: StoredLibrary, advice: Advice, skills: list[Dossier]) -> Proposal:
    proposal = Proposal(
        content=Merge(name=advice.umbrella),
        merges=tuple(skill.ref for skill in skills),
        base=next((skill.ref for skill in skills if skill.name == advice.umbrella), None),
        kind=skills[0].skill.kind,
        # By its parents, or a second cluster with the same name would overwrite the first.
        source=f"merge:{digest(*sorted(skill.version.id for skill in skills))[:16]}",
    )
    if advice.rewritten and not any(losses(advice.rewritten, library.parents(skills))):
        return proposal.replace(content=advice.rewritten, model=advice.model)
    return proposal


def outcome_of(advice: Advice, submission: Submission) -> list[Deed]:
    umbrella = submission.subject
    if umbrella and submission.decision is Decision.ACTIVATED:
        reason = f"Merged into {umbrella.name}. {advice.reason}"
        return [Deed(skill=name, action=Action.MERGE, reason=reason) for name in advice.skills]
    if umbrella and submission.decision is Decision.HELD:
        why = " ".join(dict.fromkeys(finding.reason for finding in umbrella.version.open_findings))
        reason = f"A merge of {', '.join(advice.skills)} waits for a person. {why}"
        return [Deed(skill=umbrella.name, action="hold", reason=reason)]
    return []


def restand(change: Governance, skill: Dossier, advice: Advice) -> Deed | None:
    if RESULTS.get(advice.action) is skill.skill.status:
        return None
    if advice.action is Action.REVIVE:
        change.restore(skill.ref, advice.reason)
    elif not skill.is_served:
        return None
    elif advice.action is Action.STALE:
        change.mark_stale(skill.ref, advice.reason)
    elif advice.action is Action.ARCHIVE:
        change.archive(skill.ref, advice.reason)
    else:
        findings = (*skill.version.findings, Finding(rule="curator.demoted", reason=redact(advice.reason)))
        change.withdraw(skill, "demoted", advice.reason, status=VersionStatus.HELD, findings=findings)
    return Deed(skill=skill.name, action=advice.action, reason=advice.reason)
