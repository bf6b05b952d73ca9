import pytest

from tests.scripted_model import ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel(default={"reason": "Routine work.", "action": "nothing"}) as server:
        yield server
