"""Steps that many tests of agents take."""

from evolve.model.actors import Actor
from evolve.model.skills import Scope
from evolve_agents import Agents
from tests.builders import skill


def graduate(evolver, name):
    trainer = Agents(evolver, Actor.evolve("trainer"))
    trainer.move(name, "training")
    return trainer.move(name, "ready")


def acting(evolver, name):
    return Agents(evolver, Actor.agent(name))


def task(evolver, name, *findings):
    """One reviewed task in the project `shop`. Returns its episode's id."""
    with Agents(evolver).work(name, "build the project", project="shop") as episode:
        episode.context()
        episode.feedback(not findings, findings)
    return episode.id


def context(evolver, name, project="shop"):
    return evolver.episode("build the project", agent=name, project=project, learnable=False).context()


def give_skill(evolver, name, *files):
    scope = Scope(projects=("shop",), agents=(name,))
    return evolver.submit(skill("Run the build first.", f"{name}-build", *files, scope=scope))[0].subject


def entries(evolver, *actions):
    with evolver.read() as tx:
        return [entry for entry in tx.ledger.entries() if entry.action in actions]


def refusals(evolver):
    return entries(evolver, "agent.refused", "gate.refused")
