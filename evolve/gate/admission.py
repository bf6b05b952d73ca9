"""What may go live: the table, and the checks that it names. Every row also needs the rule scan to pass."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from evolve.gate.names import load
from evolve.model.folders import Folder
from evolve.model.scans import Candidate, Finding, ScanLevel
from evolve.model.skills import Authorship, Origin, SkillStatus, SkillTrustLevel, SkillVersion, version_id
from evolve.model.store import Transaction
from evolve.workspace import Workspace


class Case(NamedTuple):
    workspace: Workspace
    tx: Transaction
    draft: SkillVersion
    folder: Folder


def evidence_holds(case: Case) -> Iterator[Finding]:
    version = case.draft.version
    doubts = set()
    for evidence in version.evidence:
        try:
            doubts.add(case.workspace.plugins.verifiers[evidence.kind].doubt(evidence, version, case.tx))
        except Exception as error:
            doubts.add(f"Evidence of the kind {evidence.kind!r} cannot be verified: {error!r}")
    failures = [evidence for evidence in version.evidence if evidence.kind == "failure"]
    advises = version.fix or version.authorship is Authorship.MACHINE
    if not version.evidence:
        doubts.add("It cites no evidence.")
    elif version.authorship is Authorship.TEMPLATE and not failures:
        doubts.add("The lesson cites no failure as evidence.")
    elif advises and all(cited.kind == "failure" and not cited.refs[1:] for cited in version.evidence):
        doubts.add("It cites only failures, so there is no evidence that this works.")
    elif version.authorship is Authorship.TEMPLATE and advises and not any(f.refs[1:] for f in failures):
        doubts.add("The lesson names a fix, and cites no step that used it.")
    return (Finding(rule="gate.evidence", reason=doubt) for doubt in sorted(filter(None, doubts)))


def cannot_execute(case: Case) -> Iterator[Finding]:
    return iter(case.folder.powers())


def overrules_no_person(case: Case) -> Iterator[Finding]:
    if case.draft.skill.status is SkillStatus.ARCHIVED:
        yield Finding(rule="gate.protected", reason="It would bring an archived skill back.")
    for parent in (load(case.tx, parent) for parent in case.draft.version.parents):
        merged = case.draft.version.origin is Origin.MERGED
        if parent.skill.pinned or parent.version.trust is SkillTrustLevel.TRUSTED:
            yield Finding(
                rule="gate.protected", reason=f"It replaces {parent.ref}, which is pinned or trusted."
            )
        elif merged and parent.version.origin is Origin.IMPORTED:
            yield Finding(rule="gate.protected", reason=f"It merges {parent.ref}, which a person added.")


class Row(NamedTuple):
    level: ScanLevel
    checks: tuple[Callable[[Case], Iterator[Finding]], ...]
    model_review: bool = False


MACHINE_CHECKS = (evidence_holds, cannot_execute, overrules_no_person)

ADMISSION = {
    Authorship.TEMPLATE: Row(ScanLevel.LEARNED, MACHINE_CHECKS),
    Authorship.MERGE: Row(ScanLevel.LEARNED, MACHINE_CHECKS),
    Authorship.MACHINE: Row(ScanLevel.LEARNED, MACHINE_CHECKS, model_review=True),
    Authorship.RELAYED: Row(ScanLevel.LEARNED, (cannot_execute,)),
    Authorship.PERSON: Row(ScanLevel.IMPORTED, ()),
}


def obstacles(case: Case) -> list[Finding]:
    """All that holds a draft, apart from the scans."""
    version = case.draft.version
    findings = [finding for check in ADMISSION[version.authorship].checks for finding in check(case)]
    if case.workspace.settings.approval == "always":
        findings.append(Finding(rule="gate.approval", reason="The settings ask for approval of everything."))
    return [*version.concerns, *findings]


def candidate_of(tx: Transaction, subject: SkillVersion) -> Candidate:
    version = subject.version
    replaced = tx.skills.version(version_id(version.skill, version.replaces)) if version.replaces else None
    return Candidate(
        folder=tx.skills.folder(version.digest),
        level=ADMISSION[version.authorship].level,
        fix=version.fix,
        previous=tx.skills.folder(replaced.version.digest) if replaced else None,
    )
