"""A new agent earns its job, offline, in a home of its own: python examples/training/run.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

from evolve import Evolver
from evolve.model.actors import Actor
from evolve_agents import Agents
from evolve_training import Trainer

with TemporaryDirectory() as home, Evolver.open(home, actor=Actor.person("you")) as evolver:
    agents = Agents(evolver)
    agents.create("scribe", purpose="You write the changelog.")

    # The only question is whether `python changelog.py` may run.
    trainer = Trainer(evolver, consent=lambda question: True, tell=print)
    run, skill = trainer.train("scribe", Path(__file__).parent / "plan.yaml")
    print(f"\nThe exam gave {run.exam}.")

    # A machine wrote the skill and no model has reviewed it, so the gate holds it for a person.
    print(f"{skill.ref} is {skill.version.status}, and scribe is {agents.get('scribe').status}.")
    evolver.approve(skill.ref, reason="I have read it.")
    print(f"After your approval, scribe is {agents.get('scribe').status}.")
