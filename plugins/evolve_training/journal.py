"""A run as it is written down: its record, its snapshots, and `evolve_log.md`."""

import shutil
from collections.abc import Callable
from typing import Any

from evolve.model.folders import Folder
from evolve_training.executors import write_folder
from evolve_training.markdown import quoted, table
from evolve_training.runs import Run, RunStatus, Trial
from evolve_training.trainee import TRAINER, Trainee, subject_of

SNAPSHOTS = "evolve"
EARLIER = "earlier"
LOG = "evolve_log.md"


class Journal:
    """The last run's scores stand until this one has a score of its own."""

    def __init__(self, trainee: Trainee, course: str, pass_line: float, tell: Callable[[str], None]) -> None:
        self._trainee, self._evolver, self._tell = trainee, trainee.evolver, tell
        self._folder = trainee.folder
        self._course, self._pass_line = course, pass_line
        with self._evolver.read() as tx:
            last = tx.records.get(Run, trainee.name)
        self.run = last or Run(
            key=trainee.name, at=self._evolver.now(), folder=str(self._folder), pass_line=pass_line
        )
        self._last_log = render_log(self.run)
        self.update("started", status=RunStatus.TRAINING, reason="")

    def note(self, trial: Trial, skill: Folder) -> None:
        if trial.number == 0:
            self._start_afresh()
        snapshot = self._folder / SNAPSHOTS / f"v{trial.number}"
        shutil.rmtree(snapshot, ignore_errors=True)
        write_folder(skill, snapshot)
        self.update(trials=(*self.run.trials, trial), evaluations=trial.evaluations)
        fate = "kept" if trial.kept else "dropped"
        self._tell(f"v{trial.number:<3}{trial.result:>14}  {fate:<8} {trial.change[:80]}")

    def update(self, action: str = "", **changes: Any) -> Run:
        """With an `action`, the ledger is told."""
        evolver, run = self._evolver, self.run.replace(at=self._evolver.now(), **changes)
        with evolver.write() as tx:
            self.run = tx.records.put(run)
            if action:
                exam = run.exam if action == run.status != RunStatus.ERROR else None
                facts = {"course": self._course, "exam": exam and exam.key, "score": exam and exam.score}
                detail = {"name": run.key, "reason": run.reason}
                actor = evolver.actor if action == "started" else TRAINER
                subject = subject_of(run.key)
                tx.ledger.append(
                    evolver.event(f"training.{action}", subject, facts=facts, detail=detail, actor=actor)
                )
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / LOG).write_text(render_log(self.run), "utf-8")
        return self.run

    def _start_afresh(self) -> None:
        """A resumed run writes the same snapshots again. Another run's are moved aside."""
        last = self.run
        if last.course != self._course and (self._folder / SNAPSHOTS).exists():
            place = self._folder / EARLIER / f"{last.revision:05}-{last.course[:8]}"
            place.mkdir(parents=True, exist_ok=True)
            shutil.move(self._folder / SNAPSHOTS, place)
            (place / LOG).write_text(self._last_log, "utf-8")
        fresh = Run(
            key=last.key, at=last.at, folder=str(self._folder), course=self._course, pass_line=self._pass_line
        )
        self.run = fresh.replace(revision=last.revision)


def render_log(run: Run) -> str:
    rows = (
        (
            f"v{trial.number}",
            quoted(trial.change),
            trial.result,
            "kept" if trial.kept else "dropped",
            quoted(", ".join(f"{name} {mean:.0f}" for name, mean in trial.dimensions.items())),
            trial.evaluations,
        )
        for trial in run.trials
    )
    headers = "Version", "Change", "Selection score", "Fate", "By dimension", "Evaluations"
    exam = f"\nExam: {run.exam}.\n" if run.exam else ""
    return (
        f"# Evolving: {run.key}\n\nStatus: {run.status}. {quoted(run.reason)}\n\n{table(headers, rows)}{exam}"
    )
