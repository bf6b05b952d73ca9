import pytest

from tests.curate.world import World


@pytest.fixture
def world(home):
    world = World(home)
    with world.evolver:
        yield world
