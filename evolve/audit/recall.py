"""Trace a bad episode or source to all that came of it, and to everyone who was served any of that."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from evolve.audit.lineage import descendants
from evolve.errors import EvolveError, NotFoundError
from evolve.gate.governance import Governance
from evolve.model.deliveries import Delivery
from evolve.model.skills import Link, SkillVersion
from evolve.model.store import Transaction
from evolve.model.value import Value

REMOTE = re.compile(r"(?:[\w+]+://(?:[^/]*@)?|[\w.-]+@)(?P<host>[^/:]+)(?::\d+(?=/))?[:/](?P<path>.*)")


class Recall(Value):
    episodes: tuple[str, ...]
    """The bad episodes."""
    versions: tuple[SkillVersion, ...]
    served: tuple[str, ...]
    """The episodes that were served any of the versions."""
    restored: tuple[str, ...] = ()
    """The earlier versions that are served again in their place."""


def of_episode(tx: Transaction, id: str) -> Recall:
    require_episode(tx, id)
    return trace(tx, [id])


def require_episode(tx: Transaction, id: str) -> None:
    """Until its transcript is read, an episode may be known only by what it was served."""
    if not (tx.episodes.get(id, steps=False) or tx.records.find(Delivery, episode=id)):
        raise NotFoundError(
            f"No episode has the id {id!r}. `evolve why NAME` shows those that a skill cites, "
            "and `evolve log --action episode` the latest."
        )


def of_source(tx: Transaction, wanted: str) -> Recall:
    """A source is a transcript, a folder or git URL that was added, or an author, policy or model."""
    spellings = (canonical(wanted), os.path.realpath(os.path.expanduser(wanted)))
    stems = {stem for spelling in spellings if (stem := spelling.rstrip("/"))}
    prefixes = tuple(stem + mark for stem in stems for mark in "/#")

    def inside(source: str) -> bool:
        return f"{canonical(source)}/".startswith(prefixes)

    episodes = [episode.id for episode in tx.episodes.all() if inside(episode.source)]
    roots = [
        subject
        for subject in tx.skills.every()
        if inside((version := subject.version).source)
        or wanted in (str(version.author), version.author.name, version.model)
    ]
    if not episodes and not roots:
        raise NotFoundError(f"Nothing came from {wanted!r}. `evolve why NAME` shows a source.")
    return trace(tx, episodes, roots)


def canonical(source: str) -> str:
    """A repository is one source, however it is reached, and with or without `.git` or credentials."""
    if remote := REMOTE.fullmatch(source):
        return re.sub(r"\.git(?=[/#]|$)", "", f"{remote['host'].lower()}/{remote['path']}")
    return source.removeprefix("file://")


def trace(tx: Transaction, episodes: Collection[str], roots: Iterable[SkillVersion] = ()) -> Recall:
    versions = descendants(tx, [*roots, *tx.skills.linked(Link.EPISODE, *episodes)])
    deliveries = (delivery for subject in versions for delivery in deliveries_of(tx, subject))
    served = sorted({delivery.episode for delivery in deliveries if not delivery.withheld})
    return Recall(episodes=tuple(episodes), versions=tuple(versions), served=tuple(served))


def deliveries_of(tx: Transaction, subject: SkillVersion) -> list[Delivery]:
    return tx.records.find(Delivery, prefix=f"{subject.version.id}/")


def withdraw(change: Governance, recall: Recall, reason: str) -> Recall:
    for subject in recall.versions:
        change.revoke(subject.ref, reason)
    for id in recall.episodes:
        if (episode := change.tx.episodes.get(id, steps=False)) and episode.learnable:
            change.tx.episodes.add([episode.replace(learnable=False)])
            change.tx.ledger.append(change.workspace.event("episode.recalled", id, actor=change.actor))
    restored = []
    for ref in predecessors(recall.versions):
        with suppress(EvolveError):  # It was turned down, or fails today's scan.
            restored.append(change.rollback(ref, "The version after it was recalled.").ref)
    versions = (change.tx.skills.version(subject.version.id) for subject in recall.versions)
    return recall.replace(versions=tuple(filter(None, versions)), restored=tuple(restored))


def predecessors(recalled: Collection[SkillVersion]) -> Iterator[str]:
    """For each that is served, the version that was live before the recalled ones."""
    replaced = {(subject.name, subject.version.number): subject.version.replaces for subject in recalled}
    for subject in (subject for subject in recalled if subject.is_served):
        number = subject.version.replaces
        while number and (subject.name, number) in replaced:
            number = replaced.pop((subject.name, number))
        if number:
            yield f"{subject.name}@{number}"
