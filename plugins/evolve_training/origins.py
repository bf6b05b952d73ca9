"""What a trainee's files and records may quote, so that `evolve forget` can reach them."""

from collections.abc import Iterable

from evolve import Evolver
from evolve.model.store import Transaction
from evolve.model.value import Record


class Origins(Record):
    """Under the trainee's name, for all its runs."""

    namespace = "training.origins"

    episodes: frozenset[str] = frozenset()
    """Those that Digest's model has read."""
    versions: frozenset[str] = frozenset()
    """The skills that runs started from, and the constitutions that they ran under."""

    def forgotten(self, tx: Transaction) -> set[str]:
        episodes = {id for id in self.episodes if not tx.episodes.get(id, steps=False)}
        return episodes | {id for id in self.versions if not tx.skills.version(id)}


def draw_on(evolver: Evolver, name: str, episodes: Iterable[str] = (), versions: Iterable[str] = ()) -> None:
    """Call it before anything is made of them."""
    with evolver.write() as tx:
        old = tx.records.get(Origins, name) or Origins(key=name)
        tx.records.put(
            old.replace(episodes=old.episodes.union(episodes), versions=old.versions.union(versions))
        )


def are_learnable(tx: Transaction, ids: Iterable[str]) -> bool:
    """False once one of them has been revoked or forgotten."""
    return all((episode := tx.episodes.get(id, steps=False)) and episode.learnable for id in ids)
