"""Quarantine, scan, decide. Scans run between transactions, since one may call a model."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress

from evolve.errors import EvolveError, NotAllowedError
from evolve.gate.admission import ADMISSION, Case, candidate_of, obstacles
from evolve.gate.change import Change
from evolve.gate.governance import Governance
from evolve.gate.guarding import refusal
from evolve.gate.names import load
from evolve.gate.publisher import Publisher
from evolve.gate.quarantine import expire, quarantine
from evolve.gate.scanning import UNSCANNED, scan
from evolve.model.actors import Actor
from evolve.model.guards import GATE
from evolve.model.proposals import Decision, Proposal, Submission
from evolve.model.scans import Finding, ScanRole, Verdict, strictest
from evolve.model.skills import SkillVersion, VersionStatus
from evolve.model.value import Record
from evolve.workspace import Workspace

DECIDED = {
    VersionStatus.LIVE: Decision.ACTIVATED,
    VersionStatus.HELD: Decision.HELD,
    VersionStatus.REJECTED: Decision.REJECTED,
    VersionStatus.REVOKED: Decision.REJECTED,
    VersionStatus.SUPERSEDED: Decision.CONFLICT,
}


class RulesInForce(Record):
    namespace = "evolve.gate"

    key: str = "rules"
    revisions: dict[str, str] | None = None


def is_unscanned(subject: SkillVersion) -> bool:
    version = subject.version
    return version.status is VersionStatus.HELD and any(f.rule == UNSCANNED for f in version.open_findings)


class Gate:
    def __init__(self, workspace: Workspace, changed: Callable[[set[str]], None]) -> None:
        """`changed` is given the ids of the skills that a change touched, once it has committed."""
        self._workspace = workspace
        self._changed = changed
        self.publisher = Publisher(workspace)

    @contextmanager
    def change(self, actor: Actor | None = None) -> Iterator[Governance]:
        """A transaction whose skills leave the catalog before it commits, and return as it left them."""
        workspace = self._workspace
        actor = actor or workspace.actor
        publishing = nullcontext() if workspace.rehearsing else self._publishing()
        with self._recording_refusals(actor), workspace.write(publishing) as tx:
            change = Governance(workspace, tx, actor)
            yield change
            if touched := None if workspace.rehearsing else change.touched:
                self.publisher.withdraw(touched)
        if touched:
            self._changed(touched)

    def submit(self, proposals: Sequence[Proposal], actor: Actor | None = None) -> list[Submission]:
        """One answer for each proposal, in order. A bad one does not stop the rest."""
        with self.change(actor) as change:
            submissions = [quarantine(change, proposal) for proposal in proposals]
        drafts = [s.subject.version.id for s in submissions if s.subject and is_unscanned(s.subject)]
        settled = dict(zip(drafts, self.settle(drafts), strict=True)) if drafts else {}
        return [settled.get(s.subject.version.id, s) if s.subject else s for s in submissions]

    def settle(
        self, drafts: Sequence[str], conclude: Callable[[Change, list[Submission]], None] | None = None
    ) -> list[Submission]:
        """Scan the drafts and decide on each. `conclude` runs in the same transaction, and can veto it."""
        scans = {id: self._scan(id) for id in drafts}
        with self.change(GATE) as change:
            submissions = [self._decide(change, load(change.tx, id), scans[id]) for id in drafts]
            expire(change, by_age=False)
            if conclude:
                conclude(change, submissions)
        return submissions

    def rescan(self) -> list[Submission]:
        """Finish the scans that broke off, and hold each live version that changed rules now stop."""
        revisions = {
            scanner.name: getattr(scanner, "revision", "")
            for scanner in self._workspace.plugins.scanners
            if getattr(scanner, "role", ScanRole.RULES) == ScanRole.RULES
        }
        with self._workspace.read() as tx:
            unscanned = [s.version.id for s in tx.skills.having(VersionStatus.HELD) if is_unscanned(s)]
            changed = (tx.records.get(RulesInForce, "rules") or RulesInForce()).revisions != revisions
        held = self._scan_live(revisions) if changed else []
        # Only here, or a merge under `curate --now` would age the whole queue by its clock.
        settled = self.settle(unscanned, lambda change, _: expire(change, by_age=True))
        return held + [s for s in settled if s.decision is not Decision.HELD]

    @contextmanager
    def _recording_refusals(self, actor: Actor) -> Iterator[None]:
        """In a transaction of its own, since the refused one is rolled back."""
        try:
            yield
        except NotAllowedError as error:
            # The refusal may be the database's, of any write at all.
            with suppress(EvolveError), self._workspace.write() as tx:
                tx.ledger.append(refusal(self._workspace, actor, error))
            raise

    @contextmanager
    def _publishing(self) -> Iterator[None]:
        with self.publisher.lock:
            try:
                yield
            finally:
                self.publisher.republish()

    def _scan(self, id: str) -> list[Finding]:
        workspace = self._workspace
        with workspace.read() as tx:
            draft = load(tx, id)
            candidate = candidate_of(tx, draft)
            due = ADMISSION[draft.version.authorship].model_review
            due = due and not obstacles(Case(workspace, tx, draft, candidate.folder))
        findings = scan(workspace.plugins, candidate)
        if ADMISSION[draft.version.authorship].model_review and strictest(findings) is Verdict.PASS:
            skipped = Finding(rule="gate.unreviewed", reason="No model has reviewed this text.")
            findings += scan(workspace.plugins, candidate, ScanRole.REVIEW) if due else [skipped]
        return findings

    def _decide(self, change: Change, draft: SkillVersion, scanned: list[Finding]) -> Submission:
        if not is_unscanned(draft):  # Someone else decided while it was being scanned.
            return Submission(decision=DECIDED[draft.version.status], subject=draft)
        case = Case(self._workspace, change.tx, draft, change.tx.skills.folder(draft.version.digest))
        findings = tuple(dict.fromkeys(obstacles(case) + scanned))
        verdict = strictest(draft.version.replace(findings=findings).open_findings)
        conflict = change.conflict(draft)
        if verdict is Verdict.REJECT:
            draft = change.version(draft, "rejected", status=VersionStatus.REJECTED, findings=findings)
        elif verdict is Verdict.PASS and not conflict:
            draft = change.activate(draft, "activated", findings=findings)
        elif findings != draft.version.findings:
            draft = change.version(draft, "held", conflict or "", findings=findings)
        decision = Decision.CONFLICT if conflict and verdict is not Verdict.REJECT else None
        return Submission(
            decision=decision or DECIDED[draft.version.status], subject=draft, error=conflict or ""
        )

    def _scan_live(self, revisions: dict[str, str]) -> list[Submission]:
        with self._workspace.read() as tx:
            live = tx.skills.having(VersionStatus.LIVE)
            scans = {s.version.id: scan(self._workspace.plugins, candidate_of(tx, s)) for s in live}
        if any(finding.rule == UNSCANNED for findings in scans.values() for finding in findings):
            return []  # A broken scanner says nothing new about what has already passed.
        held = []
        with self.change(GATE) as change:
            for id in (id for id, findings in scans.items() if strictest(findings) is not Verdict.PASS):
                subject = load(change.tx, id)
                version = subject.version.replace(findings=tuple(scans[id]))
                if version.status is VersionStatus.LIVE and version.open_findings:
                    standing = {"status": VersionStatus.HELD, "findings": version.findings}
                    subject = change.withdraw(subject, "held", "The scan rules changed.", **standing)
                    held.append(Submission(decision=Decision.HELD, subject=subject))
            rules = change.tx.records.get(RulesInForce, "rules") or RulesInForce()
            change.tx.records.put(rules.replace(revisions=revisions))
        return held
