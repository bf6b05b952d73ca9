"""On a machine that may not write to its store, episodes are read into a local one and sent on from there."""

from collections.abc import Iterator
from contextlib import contextmanager

from evolve.home import sqlite_url
from evolve.model.deliveries import Delivery
from evolve.model.relays import Parcel, Relay
from evolve.model.store import Transaction
from evolve.workspace import Workspace

PARCEL_STEPS = 2000


class Outbox(Workspace):
    """It keeps an episode only until that is sent. What stays is which files were read."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.home, actor=workspace.actor, clock=workspace.now)
        self.plugins = workspace.plugins

    @property
    def database_url(self) -> str:
        return sqlite_url(self.home / "outbox.db")

    @contextmanager
    def write(self, within: object = None) -> Iterator[Transaction]:
        """Plugins hear of an episode where it is received."""
        with self.store.write() as tx:
            yield tx

    def empty_into(self, relay: Relay) -> None:
        with self.read() as tx:
            waiting = [episode.id for episode in tx.episodes.all()]
            waiting += [delivery.episode for delivery in tx.records.find(Delivery)]
        for id in dict.fromkeys(waiting):
            with self.write() as tx:
                for parcel in parcels(tx, id):
                    relay.send(parcel)
                for delivery in tx.records.find(Delivery, episode=id):
                    tx.records.delete(delivery)
                tx.episodes.erase(id)


def parcels(tx: Transaction, id: str) -> Iterator[Parcel]:
    if episode := tx.episodes.get(id):
        for start in range(0, len(episode.steps) or 1, PARCEL_STEPS):
            yield Parcel(id=id, episode=episode.replace(steps=episode.steps[start : start + PARCEL_STEPS]))
    if deliveries := tx.records.find(Delivery, episode=id):
        yield Parcel(id=id, deliveries=tuple(delivery.replace(revision=0) for delivery in deliveries))
