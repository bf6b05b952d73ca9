import pytest

from evolve.testing import StoreContract


class TestSqlStore(StoreContract):
    @pytest.fixture
    def store(self, database_url, evolver):
        return evolver.store
