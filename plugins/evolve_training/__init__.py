"""Train an agent or a skill on a benchmark: Hunt, Digest, Evolving, and an exam on unseen tasks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl
from evolve.lazy import exports
from evolve.model.commands import Command

if TYPE_CHECKING:
    from evolve import Evolver
    from evolve.model.evidence import Verifier
    from evolve.model.ledger import Entry
    from evolve.model.report import ReportSection
    from evolve.model.status import StatusPart
    from evolve_agents import Breeder
    from evolve_training.benchmark import Benchmark as Benchmark
    from evolve_training.benchmark import Dimension as Dimension
    from evolve_training.benchmark import Task as Task
    from evolve_training.evaluation import Evaluation as Evaluation
    from evolve_training.evaluation import Evaluator as Evaluator
    from evolve_training.evaluation import Request as Request
    from evolve_training.evaluation import evaluate as evaluate
    from evolve_training.plan import Plan as Plan
    from evolve_training.trainer import Trainer as Trainer
else:
    _MODULES = {
        **dict.fromkeys(("Benchmark", "Dimension", "Task"), "benchmark"),
        **dict.fromkeys(("Evaluation", "Evaluator", "Request", "evaluate"), "evaluation"),
        "Plan": "plan",
        "Trainer": "trainer",
    }
    __getattr__ = exports(__name__, _MODULES)


@hookimpl
def evolve_commands() -> list[Command]:
    return [
        Command(
            "train", f"{__name__}.commands:train", "Train an agent or a skill until it passes its benchmark."
        ),
        Command("benchmark", f"{__name__}.commands:benchmark", "Show a benchmark, or add a dimension to it."),
    ]


@hookimpl
def evolve_verifiers() -> list[Verifier]:
    from evolve_training.providers import BenchmarkVerifier, HuntedVerifier

    return [BenchmarkVerifier(), HuntedVerifier()]


@hookimpl(optionalhook=True)
def evolve_breeders(evolver: Evolver) -> list[Breeder]:
    from evolve_training.providers import TrainingBreeder

    return [TrainingBreeder(evolver)]


@hookimpl
def evolve_status(evolver: Evolver) -> list[StatusPart]:
    from evolve_training.overview import status

    return status(evolver)


@hookimpl
def evolve_sections(evolver: Evolver) -> list[ReportSection]:
    from evolve_training.overview import section

    return [section(evolver)]


@hookimpl
def evolve_event(evolver: Evolver, entry: Entry) -> None:
    if entry.action.startswith("version.") and entry.facts.get("origin") == "trained":
        from evolve_training.trainee import version_changed

        version_changed(evolver, entry)
    elif entry.action == "episode.forgotten":
        from evolve_training.erasure import erase_copies, erase_derived

        erase_copies(evolver, entry.subject)
        erase_derived(evolver)
