import pytest

from evolve import Evolver
from evolve_agents import Agents
from tests.agents.team import graduate
from tests.builders import APPROVING_REVIEWER, plugin


@pytest.fixture
def reviewed(home):
    """An Evolver whose model review passes everything, so that only the boundary can stop a text."""
    with Evolver.open(home, plugins=[plugin(scanners=[APPROVING_REVIEWER])]) as evolver:
        yield evolver


@pytest.fixture
def agents(evolver):
    """boss > cto > (coder > linter, tester), all graduated."""
    agents = Agents(evolver)
    for name, rank, superior in [
        ("boss", "master", None),
        ("cto", "cxo", "boss"),
        ("coder", "role", "cto"),
        ("tester", "role", "cto"),
        ("linter", "skill", "coder"),
    ]:
        agents.create(name, rank, superior=superior, purpose=f"Do the work of the {name}.")
        graduate(evolver, name)
    return agents
