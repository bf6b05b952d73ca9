import pytest

from evolve import Evolver
from evolve.model.folders import File
from evolve.model.proposals import Merge, Proposal
from evolve.model.scans import Finding
from evolve.testing.samples import FAILURE
from tests.builders import AGENT, APPROVING_REVIEWER, plugin, skill, store_episodes


@pytest.fixture
def evolver(home):
    with Evolver.open(home, plugins=[plugin(scanners=[APPROVING_REVIEWER])]) as evolver:
        yield evolver


@pytest.fixture
def library(evolver):
    """`build` merges what the episodes `bad` and `good` taught; a person's `style` has two versions."""
    for id in ("bad", "good"):
        evidence = store_episodes(evolver, id, source=f"/logs/{id}/1.jsonl")
        notes = File(path=f"references/{id}.md", data=id.encode())
        learned = skill(f"Build it the {id} way.", f"build-{id}", notes, evidence=evidence, model="small")
        evolver.submit(learned.replace(signatures=(FAILURE.key,)), actor=AGENT)
    evolver.submit(Proposal(content=Merge(name="build"), merges=("build-bad", "build-good")), actor=AGENT)
    evolver.submit(skill("Use tabs.", "style", source="/skills/style"))
    evolver.submit(
        skill("Use spaces.", "style", base="style", concerns=(Finding(rule="doubt", reason="Odd."),))
    )
    evolver.approve("style", "We agreed on it.")
    with evolver.episode(id="later", project="shop") as episode:
        episode.load_skill("build")
    return evolver
