import pytest

from evolve import Evolver
from tests.builders import APPROVING_REVIEWER, TEMPLATE, plugin


@pytest.fixture
def evolver(home):
    """With a template, and a model review that passes everything."""
    with Evolver.open(home, plugins=[plugin(templates=[TEMPLATE], scanners=[APPROVING_REVIEWER])]) as evolver:
        yield evolver
