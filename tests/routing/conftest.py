import pytest

from evolve_routing import Router


@pytest.fixture
def router(evolver):
    """With two untried units."""
    router = Router(evolver, seed=0)
    router.register("careful", model="large", prompt="Test everything.", tools=["bash"])
    router.register("quick", model="small", prompt="Be brief.")
    return router


@pytest.fixture
def review(router):
    def review(unit, task_type, passes=0, failures=0):
        for passed in [False] * failures + [True] * passes:
            router.record(unit, task_type, passed=passed)
        return router.unit(unit)

    return review
