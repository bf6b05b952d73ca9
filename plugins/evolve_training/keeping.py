"""Records that are addressed by their content, and so are written once."""

from evolve import Evolver
from evolve.model.store import R


def keep(evolver: Evolver, record: R) -> R:
    """Store the record, unless another thread or machine has been quicker. Returns the one that stands."""
    with evolver.write() as tx:
        return tx.records.get(type(record), record.key) or tx.records.put(record)
