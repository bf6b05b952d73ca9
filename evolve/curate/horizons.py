"""How far the episodes reached when the curator acted.

`--now` can date its ledger entries years ahead, so their own times cannot say what came after them.
"""

from bisect import bisect_left
from datetime import datetime

from pydantic import AwareDatetime

from evolve.model.ledger import Entry
from evolve.model.store import Transaction
from evolve.model.value import Record


class Horizon(Record):
    """Keyed by the ledger's position before the curator's entries."""

    namespace = "evolve.curation.horizon"

    at: AwareDatetime


def mark(tx: Transaction, position: int, at: datetime) -> None:
    tx.records.put(Horizon(key=f"{position:012}", at=at))


class Horizons:
    def __init__(self, tx: Transaction) -> None:
        self._horizons = tx.records.find(Horizon)

    def of(self, entry: Entry) -> datetime:
        """When an entry of the curator's was made, by the episodes' clock."""
        place = bisect_left(self._horizons, entry.position, key=lambda horizon: int(horizon.key))
        return self._horizons[place - 1].at if place else entry.at
