"""Forget an episode, and let old step text expire."""

import re
from collections.abc import Callable, Collection, Iterator
from datetime import timedelta
from itertools import filterfalse
from pathlib import Path

from pydantic import AwareDatetime

from evolve.audit.lineage import descendants
from evolve.audit.recall import Recall, of_episode, trace
from evolve.gate import rejections
from evolve.gate.governance import Governance
from evolve.learn.progress import Progress
from evolve.model.actors import Actor
from evolve.model.skills import SkillVersion
from evolve.model.store import Transaction
from evolve.model.transcripts import Forgotten, fingerprint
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
    for subject in erased.versions:
        rejections.remember(tx, subject.version)
    change.erase(erased.versions)
    episode = tx.episodes.get(id)
    for tombstone in Forgotten.covering(episode) if episode else [Forgotten(key=fingerprint(id))]:
        if not tx.records.get(Forgotten, tombstone.key):
            tx.records.put(tombstone)
    tx.records.erase(id)
    tx.episodes.erase(id)
    tx.ledger.erase(workspace.event("episode.forgotten", id, actor=change.actor))
    rewind(tx)
    if not workspace.rehearsing:
        Spool(workspace.home).erase(id)
        strike(workspace.home / "reports", {id, *(subject.name for subject in erased.versions)})
    return erased


def rewind(tx: Transaction) -> None:
    """A restored backup numbers new steps from the last one that is left, so no cursor may be past it."""
    end = tx.episodes.position()
    for progress in tx.records.find(Progress):
        cursors = {topic: min(at, end) for topic, at in progress.cursors.items()}
        tidy = progress.replace(cursors=cursors, error="")  # A model's error may quote the episode.
        if tidy != progress:
            tx.records.put(tidy)
    if record := tx.records.get(Watermarks, "steps"):
        marks = tuple((at, min(position, end)) for at, position in record.marks)
        tx.records.put(record.replace(marks=marks, expired=min(record.expired, end)))


def strike(folder: Path, names: Collection[str]) -> None:
    """Remove each line that names any of them from the saved reports, and keep the other lines."""
    mention = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, names))})(?![\w-])".encode())
    for report in filter(Path.is_file, folder.glob("*")):
        if mention.search(data := report.read_bytes()):
            report.write_bytes(b"".join(filterfalse(mention.search, data.splitlines(keepends=True))))


class Watermarks(Record):
    """How far the steps had come on each day. Text ages from when it was stored, however old the log was."""

    namespace = "evolve.retention"

    key: str = "steps"
    marks: tuple[tuple[AwareDatetime, int], ...] = ()
    expired: int = 0


def expire(workspace: Workspace, before: Callable[[], None]) -> None:
    """At most once a day. Age is measured to the last run, so one run with a wrong clock blanks nothing."""
    now = workspace.now()
    with workspace.read() as tx:
        marks = (tx.records.get(Watermarks, "steps") or Watermarks()).marks
    if marks and abs(now - marks[-1][0]) < timedelta(days=1):
        return
    if marks:
        before()
    with workspace.write() as tx:
        record = tx.records.get(Watermarks, "steps") or Watermarks()
        marks = tuple(mark for mark in record.marks if mark[0] < now)
        retention = timedelta(days=workspace.settings.retention_days)
        old = [position for at, position in marks if marks[-1][0] - at >= retention]
        until = max([record.expired, *old])
        if until > record.expired:
            facts = {"steps": tx.episodes.expire(record.expired, until, set(cited_steps(tx)))}
            tx.ledger.append(
                workspace.event("steps.expired", "steps", facts=facts, actor=Actor.evolve("retention"))
            )
        marks = (*marks[len(old) :], (now, tx.episodes.position()))
        tx.records.put(record.replace(marks=marks, expired=until))


def cited_steps(tx: Transaction) -> Iterator[str]:
    """Evidence that names an episode, and no step in it, cites them all."""
    for evidence in [each for subject in tx.skills.every() for each in subject.version.evidence]:
        yield from evidence.refs
        if evidence.episode and not evidence.refs and (episode := tx.episodes.get(evidence.episode)):
            yield from (step.id for step in episode.steps)
