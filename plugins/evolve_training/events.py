"""What training does when something changes elsewhere."""

from evolve import Evolver
from evolve_training.hunt.harvest import file_of
from evolve_training.hunt.sources import episode_source
from evolve_training.preparation import HUNT
from evolve_training.runs import Run
from evolve_training.trainee import Trainee


def version_changed(evolver: Evolver, id: str) -> None:
    """When a person decides on a graduate's skill, its agent moves on."""
    with evolver.read() as tx:
        subject = tx.skills.version(id)
        names = [run.key for run in tx.records.find(Run) if run.version == id]
    if subject and names:
        Trainee.named(evolver, names[0]).follow(subject)


def episode_forgotten(evolver: Evolver, id: str) -> None:
    for copy in evolver.home.glob(f"*/*/{HUNT}/crawl_data/{file_of(episode_source(id))}"):
        copy.unlink()
