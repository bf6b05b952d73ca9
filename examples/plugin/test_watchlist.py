from contextlib import closing

import pytest
from evolve_watchlist import EveryPrompt, TimedStores, Watchlist

from evolve import Evolver
from evolve.testing import PolicyContract, StoreContract, TriggerContract


class TestTrigger(TriggerContract):
    @pytest.fixture
    def trigger(self):
        return EveryPrompt()


class TestPolicy(PolicyContract):
    @pytest.fixture
    def policy(self):
        return Watchlist()


class TestStore(StoreContract):
    @pytest.fixture
    def store(self, tmp_path):
        stores = TimedStores(Evolver.open(tmp_path))
        with closing(stores.open(f"timed+sqlite:///{tmp_path}/evolve.db")) as store:
            yield store
