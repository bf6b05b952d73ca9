"""Trace a bad episode or source to all that came of it, and to everyone who was served any of that."""

from collections.abc import Collection, Iterable

from evolve.audit.lineage import descendants
from evolve.errors import NotFoundError
from evolve.gate.governance import Governance
from evolve.model.deliveries import Delivery
from evolve.model.skills import Link, SkillVersion
from evolve.model.store import Transaction
from evolve.model.value import Value


class Recall(Value):
    episodes: tuple[str, ...]
    """The bad episodes."""
    versions: tuple[SkillVersion, ...]
    served: tuple[str, ...]
    """The episodes that were served any of the versions."""


def of_episode(tx: Transaction, id: str) -> Recall:
    if tx.episodes.get(id, steps=False) is None:
        raise NotFoundError(
            f"No episode has the id {id!r}. `evolve why NAME` shows the ids that a skill cites."
        )
    return trace(tx, [id])


def of_source(tx: Transaction, spellings: Collection[str]) -> Recall:
    """A source is a transcript, a folder or git URL that was added, or an author, policy or model."""

    def inside(source: str) -> bool:
        stems = (spelling.rstrip("/") for spelling in spellings)
        return any(source == stem or source.startswith((f"{stem}/", f"{stem}#")) for stem in stems if stem)

    episodes = [episode.id for episode in tx.episodes.all() if inside(episode.source)]
    roots = [
        subject
        for subject in tx.skills.every()
        if inside((version := subject.version).source)
        or any(
            name in spellings for name in (str(version.author), version.author.name, version.model) if name
        )
    ]
    if not episodes and not roots:
        raise NotFoundError(
            f"Nothing came from {min(spellings, key=len)!r}. `evolve why NAME` shows a source."
        )
    return trace(tx, episodes, roots)


def trace(tx: Transaction, episodes: Collection[str], roots: Iterable[SkillVersion] = ()) -> Recall:
    versions = descendants(tx, [*roots, *tx.skills.linked(Link.EPISODE, *episodes)])
    deliveries = (
        d for subject in versions for d in tx.records.find(Delivery, prefix=f"{subject.version.id}/")
    )
    served = sorted({delivery.episode for delivery in deliveries if not delivery.withheld})
    return Recall(episodes=tuple(episodes), versions=tuple(versions), served=tuple(served))


def withdraw(change: Governance, recall: Recall, reason: str) -> Recall:
    for subject in recall.versions:
        change.revoke(subject.ref, reason)
    for id in recall.episodes:
        if (episode := change.tx.episodes.get(id, steps=False)) and episode.learnable:
            change.tx.episodes.add([episode.replace(learnable=False)])
            change.tx.ledger.append(change.workspace.event("episode.recalled", id, actor=change.actor))
    versions = (change.tx.skills.version(subject.version.id) for subject in recall.versions)
    return recall.replace(versions=tuple(filter(None, versions)))
