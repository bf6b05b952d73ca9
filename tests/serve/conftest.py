import pytest

from evolve.model.deliveries import Delivery
from evolve.model.folders import Folder
from evolve.model.proposals import Decision, Proposal


@pytest.fixture
def add(evolver):
    """Puts a person's skill through the gate."""

    def add(name, description, body="", *files, **fields):
        content = Folder.of(name, description, body or f"Steps of {name}.", *files)
        (submission,) = evolver.submit(Proposal(content=content, **fields))
        assert submission.decision is Decision.ACTIVATED, submission
        return submission.subject

    return add


@pytest.fixture
def deliveries(evolver):
    def deliveries():
        evolver.drain()
        with evolver.read() as tx:
            return tx.records.find(Delivery)

    return deliveries


@pytest.fixture
def stored(evolver):
    def stored(id):
        evolver.drain()
        with evolver.read() as tx:
            return tx.episodes.get(id)

    return stored
