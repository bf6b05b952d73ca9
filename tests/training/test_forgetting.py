"""`why`, `revoke --episode` and `forget` reach through training."""

from contextlib import nullcontext

import pytest

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.actors import Actor
from evolve.model.skills import Evidence
from evolve_agents import Agents
from evolve_training import Plan, Trainer
from tests.builders import APPROVING_REVIEWER, plugin, skill
from tests.scripted_model import ScriptedModel
from tests.training.course import agreed, expert, plan, tasks

PRIVATE = "quokkafeather"
HUNTED = [{"episodes": "coder"}]


def episode(evolver, task):
    with evolver.episode(task, agent="coder", project="shop") as live:
        live.tool_succeeded("bash", {"command": "ls"}, "ok")
    evolver.drain()
    return live.id


def holding(home, text=PRIVATE):
    return [path for path in home.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


def parrot(request):
    """A model that repeats what it was told in all that it writes."""
    heard = PRIVATE if PRIVATE in str(request.data) else "nothing"
    dimensions = [{"name": f"{heard} {n}", "weight": 1, "rubric": heard} for n in range(5)]
    if "wanted" in request.data:
        return {"tasks": [{"input": f"{task.input} {heard}", "expected": None} for task in tasks()]}
    if "documents" in request.data:
        return {"knowhow": [f"Mind {heard}."], "dimensions": dimensions}
    return {"edits": [{"find": "", "replace": f"Mind {heard}."}]}


def heedful(instructions, task):
    return expert(instructions, task) if "Mind" in instructions else instructions


@pytest.fixture
def modelled(home):
    with ScriptedModel(default=parrot) as model:
        model.configure(home)
        with Evolver.open(home) as evolver:
            yield evolver


@pytest.fixture
def painter(modelled):
    """An agent that is ready by a rule which a model drew from an episode. Returns the episode's id."""
    private = episode(modelled, f"Paint the {PRIVATE}.")
    episode(modelled, "Paint the fence.")
    Agents(modelled).create("painter", purpose="You paint.")
    _, trained = Trainer(modelled).train("painter", plan(heedful, sources=HUNTED))
    assert trained.is_served
    assert PRIVATE in modelled.show("painter").folder.manifest.body
    return private


def test_why_names_the_episode_and_revoking_it_reaches_the_skill_and_the_know_how(cli, modelled, painter):
    assert f"episode {painter}" in cli("why", "painter").stdout

    cli("revoke", "--episode", painter, "--yes")

    assert modelled.show("painter").version.status == "revoked"
    assert Agents(modelled).get("painter").status == "needs_help"
    assert Trainer(modelled).prepare("painter", plan(heedful, sources=HUNTED)).knowhow == "- Mind nothing."


def test_forget_leaves_no_byte_and_the_agent_can_train_again(cli, modelled, painter, home):
    cli("forget", painter, "--yes")

    assert holding(home) == []
    assert modelled.audit.verify().ok
    assert Agents(modelled).get("painter").status == "needs_help"
    assert Trainer(modelled).train("painter", plan(heedful, sources=HUNTED)).run.status == "graduated"


def test_forget_erases_a_benchmark_that_a_model_drew_from_the_episode(cli, modelled, home):
    private = episode(modelled, f"Paint the {PRIVATE}.")
    episode(modelled, "Paint the fence.")
    course = Plan(goal="Paint.", executor=expert, sources=HUNTED)
    assert PRIVATE in Trainer(modelled).prepare("colours", course).benchmark.tasks[0].input

    cli("forget", private, "--yes")

    assert holding(home) == []
    with pytest.raises(EvolveError, match="has no benchmark"):
        Trainer(modelled).train("colours")
    assert len(Trainer(modelled, agreed).prepare("colours", course).benchmark.tasks) == 25


@pytest.mark.parametrize("during", [False, True])
def test_forget_erases_the_snapshots_and_answers_of_a_skill_that_was_learned_from_it(home, during):
    with Evolver.open(home, plugins=[plugin(scanners=[APPROVING_REVIEWER])]) as evolver:
        private = episode(evolver, f"Paint the {PRIVATE}.")
        cited = Evidence(kind="episode", episode=private)
        (learned,) = evolver.submit(
            skill(PRIVATE, "colours", evidence=(cited,)), actor=Actor.evolve("policy")
        )
        evolver.approve(learned.subject.ref)

        def forget(line):
            if during and line.startswith("v0"):
                evolver.audit.forget(private)

        with pytest.raises(EvolveError) if during else nullcontext():
            Trainer(evolver, tell=forget, iterations=1).train("colours", plan(heedful))
        if not during:
            assert home / "training/colours/evolve/v0/SKILL.md" in holding(home)
            evolver.audit.forget(private)
        assert holding(home) == []
