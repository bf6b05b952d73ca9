"""Training, as `evolve status` and `evolve report` show it."""

from typing import Any

from evolve import Evolver
from evolve.model.report import Block, LineChart, ReportSection, Series, Table
from evolve.model.status import StatusPart
from evolve_training.runs import Run, RunStatus


def summary(run: Run) -> dict[str, Any]:
    exam = run.exam and {
        "score": run.exam.score,
        "interval": run.exam.interval,
        "tasks": len(run.exam.evaluations),
        "dimensions": run.exam.dimensions,
    }
    shown = {"status", "stop", "reason", "pass_line", "evaluations", "paid", "folder"}
    return {
        "name": run.key,
        **run.model_dump(include=shown),
        "score": run.best and run.best.score,
        "exam": exam,
    }


def status(evolver: Evolver) -> list[StatusPart]:
    runs = _runs(evolver)
    lines = (
        f"Training of {run.key}: {run.status}. {run.reason or 'If it broke off, `evolve train` resumes it.'}"
        for run in runs
        if run.status is not RunStatus.GRADUATED
    )
    return [StatusPart("training", list(map(summary, runs)), tuple(lines))] if runs else []


def section(evolver: Evolver) -> ReportSection:
    runs = _runs(evolver)
    rows = [(run.key, run.status, run.evaluations, str(run.exam or run.reason)) for run in runs]
    blocks: list[Block] = (
        [Table(columns=("Trainee", "Status", "Evaluations", "Result"), rows=rows)] if runs else []
    )
    return ReportSection(
        name="training", title="Training", blocks=blocks + [_curve(r) for r in runs if r.trials]
    )


def _curve(run: Run) -> LineChart:
    best: dict[float, float] = {}
    score = 0.0
    for trial in run.trials:
        best[trial.evaluations] = score = trial.score if trial.kept else score
    series = [Series(name="best version, on the selection tasks", points=list(best.items()))]
    if run.exam:
        series.append(Series(name="exam, on unseen tasks", points=[(run.evaluations, run.exam.score)]))
    return LineChart(
        title=run.key, series=series, x_label="evaluations", y_label="score", threshold=run.pass_line
    )


def _runs(evolver: Evolver) -> list[Run]:
    with evolver.read() as tx:
        return tx.records.find(Run)
