"""Each skill with its versions, read in a few passes however many there are."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from evolve.audit.lineage import Provenance, history
from evolve.curate.facts import grouped
from evolve.curate.impact import Impact
from evolve.errors import StoreError
from evolve.model.episodes import Episode
from evolve.model.skills import SkillVersion, Version, VersionStatus, version_id
from evolve.model.store import Transaction
from evolve.report.changes import Changes, between

EPISODES = 3
"""How many of a version's episodes are quoted: the last that it cites."""


class Edition(NamedTuple):
    subject: Provenance
    episodes: list[str]
    """The ids of all that it cites. `subject` has only those that are quoted."""
    parents: list[SkillVersion]
    base: SkillVersion | None
    """What `changes` starts from."""
    changes: Changes


class Sheet(NamedTuple):
    current: SkillVersion
    editions: list[Edition]
    """Oldest first."""
    impact: Impact | None


def sheets(tx: Transaction, impacts: Mapping[str, Impact]) -> list[Sheet]:
    versions = {subject.version.id: subject for subject in tx.skills.every()}
    histories = grouped((subject.skill.id, subject) for subject in versions.values())
    children = grouped((parent, s) for s in versions.values() for parent in s.version.parents)
    ledger = tx.ledger.entries(subjects=[*versions, *histories])
    entries = grouped((entry.subject.partition("@")[0], entry) for entry in ledger)
    quoted = quotations(tx, (subject.version for subject in versions.values()))
    folder = lru_cache(maxsize=2)(tx.skills.folder)

    def edition(subject: SkillVersion) -> Edition:
        version, live = subject.version, subject.skill.live
        parents = [versions[id] for id in version.parents if id in versions]
        base = next((parent for parent in parents if parent.skill.id == version.skill), None)
        if version.status is VersionStatus.HELD:  # What approving it would change.
            base = versions.get(version_id(version.skill, live)) if live else None
        try:
            changes = between(folder(base.version.digest) if base else None, folder(version.digest))
        except StoreError as error:
            changes = Changes(problem=str(error))
        ids = citations(version)
        refs = {ref for each in version.evidence for ref in each.refs}
        episodes = tuple(
            episode.replace(steps=tuple(step for step in episode.steps if step.id in refs))
            for episode in filter(None, map(quoted.get, ids[-EPISODES:]))
        )
        provenance = Provenance(
            **vars(subject),
            episodes=episodes,
            entries=history(subject, entries[version.skill]),
            children=tuple(children[version.id]),
        )
        return Edition(provenance, ids, parents, base, changes)

    return [
        Sheet(current, [edition(each) for each in histories[current.skill.id]], impacts.get(current.skill.id))
        for current in tx.skills.current()
    ]


def citations(version: Version) -> list[str]:
    return list(dict.fromkeys(each.episode for each in version.evidence if each.episode))


def quotations(tx: Transaction, versions: Iterable[Version]) -> dict[str, Episode]:
    """Each episode that is quoted, read once, with the steps that any version cites."""
    refs: dict[str | None, list[str]] = {}
    for version in versions:
        ids = citations(version)[-EPISODES:]
        for each in (each for each in version.evidence if each.episode in ids):
            refs.setdefault(each.episode, []).extend(each.refs)
    episodes = [episode for episode in tx.episodes.all() if episode.id in refs]
    return {e.id: e.replace(steps=tuple(tx.episodes.steps(e.id, refs[e.id]))) for e in episodes}
