"""Forget an episode, and let old step text expire."""

from datetime import timedelta

from pydantic import AwareDatetime

from evolve.audit.lineage import descendants
from evolve.audit.recall import Recall, of_episode, trace
from evolve.gate.governance import Governance
from evolve.learn.progress import Progress
from evolve.model.actors import Actor
from evolve.model.skills import SkillVersion
from evolve.model.store import Transaction
from evolve.model.transcripts import Forgotten
from evolve.model.value import Record
from evolve.serve.spool import Spool
from evolve.workspace import Workspace


def derived(tx: Transaction, episode: str) -> Recall:
    """What `forget` erases. A first version gives its skill its name, so it takes the whole skill."""
    versions = list(of_episode(tx, episode).versions)
    while True:
        named = [subject for subject in versions if subject.version.number == 1]
        siblings = [
            SkillVersion(skill=s.skill, version=v) for s in named for v in tx.skills.history(s.skill.id)
        ]
        before, versions = versions, descendants(tx, versions + siblings)
        if len(versions) == len(before):
            return trace(tx, [episode], versions)


def forget(change: Governance, id: str) -> Recall:
    change.actor.require_person("forget an episode")
    tx, workspace = change.tx, change.workspace
    erased = derived(tx, id)
    change.erase(erased.versions)
    if episode := tx.episodes.get(id):
        for tombstone in Forgotten.covering(episode):
            if not tx.records.get(Forgotten, tombstone.key):
                tx.records.put(tombstone)
    tx.records.erase(id)
    tx.episodes.erase(id)
    tx.ledger.erase(workspace.event("episode.forgotten", id, actor=change.actor))
    end = tx.episodes.position()
    for progress in tx.records.find(Progress):
        # A model's error may quote the episode; and a restored backup numbers new steps from `end`.
        tidy = progress.replace(
            error="", cursors={topic: min(at, end) for topic, at in progress.cursors.items()}
        )
        if tidy != progress:
            tx.records.put(tidy)
    if not workspace.rehearsing:
        Spool(workspace.home).erase(id)
        names = {subject.name.encode() for subject in erased.versions}
        for report in workspace.home.glob("reports/*"):
            if any(name in report.read_bytes() for name in names):
                report.unlink()
    return erased


class Watermarks(Record):
    """How far the steps had come on each day. Text ages from when it was stored, however old the log was."""

    namespace = "evolve.retention"

    key: str = "steps"
    marks: tuple[tuple[AwareDatetime, int], ...] = ()
    expired: int = 0


def expire(workspace: Workspace) -> None:
    now = workspace.now()
    with workspace.read() as tx:
        marks = (tx.records.get(Watermarks, "steps") or Watermarks()).marks
    if marks and now - marks[-1][0] < timedelta(days=1):
        return
    deadline = now - timedelta(days=workspace.settings.retention_days)
    with workspace.write() as tx:
        record = tx.records.get(Watermarks, "steps") or Watermarks()
        until = max([record.expired, *(position for at, position in record.marks if at <= deadline)])
        if until > record.expired:
            keep = {
                ref for s in tx.skills.every() for evidence in s.version.evidence for ref in evidence.refs
            }
            facts = {"steps": tx.episodes.expire(record.expired, until, keep)}
            tx.ledger.append(
                workspace.event("steps.expired", "steps", facts=facts, actor=Actor.evolve("retention"))
            )
        marks = (*(mark for mark in record.marks if mark[0] > deadline), (now, tx.episodes.position()))
        tx.records.put(record.replace(marks=marks, expired=until))
