"""Training's part of `evolve forget`. The core erases the versions; here go the copies and the drafts."""

import shutil
from contextlib import suppress
from pathlib import Path

from evolve import Evolver
from evolve.errors import ConflictError, EvolveError
from evolve.model.store import Transaction
from evolve_training.benchmark import Benchmark, Dimension
from evolve_training.evaluation import Answer, Evaluation
from evolve_training.hunt.harvest import file_of
from evolve_training.hunt.sources import episode_source
from evolve_training.journal import EARLIER, LOG, SNAPSHOTS
from evolve_training.origins import Origins
from evolve_training.preparation import BENCHMARK, HUNT, KNOWHOW
from evolve_training.prompts import Said
from evolve_training.runs import Exam, Run
from evolve_training.standards import Standard
from evolve_training.trainee import TRAINER, Trainee, alone_with, subject_of

ERASED = Benchmark(
    dimensions=(Dimension(name="erased", weight=100, rubric="It came from an episode that was forgotten."),),
    tasks=(),
)
"""Nothing can pass it, and it keeps the plan and the added dimensions for the next Digest."""


def erase_copies(evolver: Evolver, episode: str) -> None:
    for copy in evolver.home.glob(f"*/*/{HUNT}/crawl_data/{file_of(episode_source(episode))}"):
        top = copy.parent.with_name("toplist.md")
        copy.unlink()
        with suppress(FileNotFoundError):
            lines = top.read_text("utf-8").splitlines(keepends=True)
            top.write_text("".join(line for line in lines if copy.name not in line), "utf-8")


def erase_derived(evolver: Evolver) -> bool:
    """Whether anything had come of what is now forgotten. If this breaks off, the next call finishes it."""
    with evolver.read() as tx:
        found = [(each, gone) for each in tx.records.find(Origins) if (gone := each.forgotten(tx))]
    for origins, gone in found:
        _erase(evolver, origins.key, gone)
        # A run that is going on may write more, so it erases again when it ends.
        with suppress(ConflictError), alone_with(evolver, origins.key), evolver.write() as tx:
            tx.records.put(
                origins.replace(episodes=origins.episodes - gone, versions=origins.versions - gone)
            )
    return bool(found)


def _erase(evolver: Evolver, name: str, gone: set[str]) -> None:
    paths: list[Path | str] = [SNAPSHOTS, EARLIER, LOG]
    with evolver.write() as tx:
        if standard := tx.records.get(Standard, name):
            if not gone.isdisjoint(standard.knowhow_from):
                standard = standard.replace(knowhow="", knowhow_from=(), hunted="")
                paths.append(KNOWHOW)
            if not gone.isdisjoint(standard.benchmark_from):
                standard = standard.replace(benchmark=ERASED, benchmark_from=(), hunted="")
                paths.append(BENCHMARK)
            tx.records.put(standard)
        # In both places, since a skill that was trained alone may have become an agent's.
        for path in (evolver.home / kind / name / path for kind in ("training", "agents") for path in paths):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        exams = [exam for exam in tx.records.find(Exam) if exam.name == name]
        for record in filter(None, (tx.records.get(Run, name), *exams)):
            tx.records.delete(record)
        _erase_answers(tx)
        tx.ledger.erase(evolver.event("training.forgotten", subject_of(name), actor=TRAINER))
    if any(exam.passed for exam in exams):
        with suppress(EvolveError):  # A name that can no longer be trained has no agent to take off work.
            Trainee.named(evolver, name).require_skill()


def _erase_answers(tx: Transaction) -> None:
    """Every trainee's, since they are stored by content and do not say whose they are."""
    for kind in (Said, Answer, Evaluation):
        for record in tx.records.find(kind):
            tx.records.delete(record)
