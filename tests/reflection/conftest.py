import pytest

from tests.scripted_model import ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel(default={"reason": "Routine work.", "action": "nothing"}) as server:
        yield server


@pytest.fixture
def configure(server, home, monkeypatch):
    """Names the scripted model, and makes every episode due for a review that only the model answers."""
    monkeypatch.setenv("EVOLVE_TRIGGERS_CALLS", "1")
    monkeypatch.setenv("EVOLVE_DISABLED", '["recovery"]')
    return lambda **settings: server.configure(home, **settings)
