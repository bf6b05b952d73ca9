"""Each skill with its versions, read in a few passes however many there are."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from evolve.audit.lineage import Provenance
from evolve.curate.facts import grouped
from evolve.curate.impact import Impact
from evolve.errors import StoreError
from evolve.gate.names import cited
from evolve.model.skills import SkillVersion, VersionStatus, version_id
from evolve.model.store import Transaction
from evolve.report.changes import Changes, between

EPISODES = 3
"""How many of a version's episodes are quoted: the last that it cites."""


class Edition(NamedTuple):
    subject: Provenance
    episodes: list[str]
    """The ids of all that it cites. `subject` has only those that are quoted."""
    parents: list[SkillVersion]
    children: list[SkillVersion]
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
    entries = grouped((entry.subject, entry) for entry in tx.ledger.entries(subjects=versions))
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
        ids = list(dict.fromkeys(each.episode for each in version.evidence if each.episode))
        quoted = tuple(each for each in version.evidence if each.episode in ids[-EPISODES:])
        episodes = tuple(cited(tx, version.replace(evidence=quoted))) if quoted else ()
        provenance = Provenance(**vars(subject), episodes=episodes, entries=tuple(entries[version.id]))
        return Edition(provenance, ids, parents, children[version.id], base, changes)

    return [
        Sheet(current, [edition(each) for each in histories[current.skill.id]], impacts.get(current.skill.id))
        for current in tx.skills.current()
    ]
