"""The part of the store that curators are shown, and so the limit of what they can touch."""

from collections.abc import Iterable, Iterator, Sequence

from evolve.curate.betting import Conclusion
from evolve.curate.facts import CURATOR, Facts
from evolve.curate.scorer import SkillQualityScorer
from evolve.curate.trials import Trial
from evolve.gate.merges import join
from evolve.model.curation import Dossier
from evolve.model.folders import Folder
from evolve.model.skills import Authorship, Kind, Link, Origin, SkillTrustLevel, SkillVersion, Version
from evolve.model.store import Transaction
from evolve.workspace import Workspace

BATCH = 500
SHELVING = ("skill.archived", "skill.merged")


class StoredLibrary:
    def __init__(self, workspace: Workspace, scorer: SkillQualityScorer) -> None:
        self._workspace = workspace
        with workspace.read() as tx:
            facts = Facts(tx, workspace.now())
            self._skills = {dossier.name: dossier for dossier in dossiers(tx, facts, scorer)}
            self.horizon = facts.horizon

    @property
    def skills(self) -> list[Dossier]:
        return list(self._skills.values())

    def find(self, names: Sequence[str]) -> list[Dossier]:
        """All of them, or none."""
        found = [self._skills[name] for name in dict.fromkeys(names) if name in self._skills]
        return found if len(found) == len(set(names)) else []

    def set_aside(self, names: Iterable[str]) -> None:
        """They have been acted on, so later curators do not see them in this run."""
        for name in names:
            self._skills.pop(name, None)

    def folders(self, skills: Sequence[SkillVersion]) -> Iterator[Folder]:
        for start in range(0, len(skills), BATCH):
            with self._workspace.read() as tx:
                batch = [tx.skills.folder(skill.version.digest) for skill in skills[start : start + BATCH]]
            yield from batch

    def joined(self, name: str, skills: Sequence[SkillVersion]) -> Folder:
        return join(name, self.parents(skills))

    def parents(self, skills: Sequence[SkillVersion]) -> dict[str, Folder]:
        return dict(zip((skill.name for skill in skills), self.folders(skills), strict=True))

    def is_free(self, name: str) -> bool:
        with self._workspace.read() as tx:
            return tx.skills.named(name) is None


def dossiers(tx: Transaction, facts: Facts, scorer: SkillQualityScorer) -> Iterator[Dossier]:
    helpful = {trial.key for trial in tx.records.find(Trial) if trial.bets.conclusion is Conclusion.HELPS}
    learned = {subject.skill.id: subject for subject in facts.subjects if is_learned(tx, subject)}
    proposed = {
        parent
        for merge in tx.skills.linked(Link.PARENT, *(subject.version.id for subject in learned.values()))
        if merge.version.origin is Origin.MERGED
        for parent in merge.version.parents
    }
    for subject in learned.values():
        entries = facts.entries(subject)
        shelving = next((e for e in reversed(entries) if e.action in SHELVING), None)
        archived_at = None
        if not subject.skill.served:
            if not shelving or (shelving.action, shelving.actor) != ("skill.archived", CURATOR):
                continue
            archived_at = facts.horizons.of(shelving)
        # A pin on the old name of a merged skill protects the umbrella that serves it now.
        if any(id not in learned or is_protected(learned[id]) for id in facts.family(subject)):
            continue
        was_merged = any(entry.action == "skill.merged" for entry in entries)
        yield Dossier(
            **vars(subject),
            score=facts.score(subject, scorer),
            last_used_at=facts.last_used_at(subject),
            misfires=facts.misfires(subject),
            relapses=len(facts.failed_since(subject, archived_at)) if archived_at else 0,
            helps=subject.version.id in helpful,
            mergeable=not was_merged and subject.version.id not in proposed,
        )


def is_protected(subject: SkillVersion) -> bool:
    return subject.skill.pinned or subject.version.trust is SkillTrustLevel.TRUSTED


def is_learned(tx: Transaction, subject: SkillVersion) -> bool:
    """A person's skill stays theirs when a machine patches it."""
    version = subject.version
    history = tx.skills.history(subject.skill.id)[: version.number] if version.number > 1 else [version]
    return subject.skill.kind in (Kind.SKILL, Kind.NOTE) and all(map(is_machine_written, history))


def is_machine_written(version: Version) -> bool:
    return version.authorship not in (Authorship.PERSON, Authorship.RELAYED)
