import pytest

from tests.builders import AGENT, skill, store_episodes


@pytest.fixture
def learned(evolver):
    """Makes a machine-written skill that a person has approved, in the project of its evidence or in all."""

    def learn(name, body, **episode):
        evidence = store_episodes(evolver, name, **episode) if episode else ()
        held = evolver.submit(skill(body, name, evidence=evidence), actor=AGENT)[0].subject
        return evolver.approve(held.ref)

    return learn
