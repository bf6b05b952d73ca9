"""Spans, metrics and log records. They carry names, ids and counts, and never an episode's text."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from opentelemetry import metrics, trace

from evolve.hookspecs import hookimpl
from evolve_fleet.fleet import Depth

if TYPE_CHECKING:
    from procrastinate.jobs import Job

    from evolve.model.ledger import Entry

log = logging.getLogger("evolve.fleet")
tracer = trace.get_tracer("evolve")
meter = metrics.get_meter("evolve")

COUNTERS = {
    "review": meter.create_counter("evolve.reviews", description="Steps of reviews, by signal."),
    "version": meter.create_counter("evolve.verdicts", description="What became of versions."),
}
DURATION = meter.create_histogram("evolve.job.duration", "s", "How long jobs ran.")
DEPTH = meter.create_gauge("evolve.queue.depth", description="Jobs in each queue, by state.")


class Telemetry:
    """A plugin for `Evolver.open`, which reports each review's steps and each verdict. Workers have it."""

    @hookimpl
    def evolve_event(self, entry: Entry) -> None:
        kind, _, action = entry.action.partition(".")
        if kind in COUNTERS:
            COUNTERS[kind].add(1, {"action": action})
            facts = {"subject": entry.subject, "position": entry.position}
            trace.get_current_span().add_event(entry.action, facts)  # type: ignore[arg-type]
            log.info(entry.action, extra={"facts": facts})


@contextmanager
def observed(job: Job) -> Iterator[None]:
    facts: dict[str, Any] = {
        "job": job.task_name,
        "id": job.id,
        "lock": job.lock,
        "attempt": job.attempts + 1,
    }
    started, outcome = time.monotonic(), "failed"
    attributes = {f"evolve.{key}": value for key, value in facts.items()}
    # An error's words may quote an episode, so they go only to the log, which redacts them.
    with tracer.start_as_current_span(
        f"evolve.{job.task_name}",
        attributes=attributes,
        record_exception=False,
        set_status_on_exception=False,
    ) as span:
        try:
            yield
            outcome = "done"
        except Exception as error:
            span.set_status(trace.StatusCode.ERROR, type(error).__name__)
            facts["error"] = str(error) or repr(error)
            raise
        finally:
            seconds = time.monotonic() - started
            DURATION.record(seconds, {"job": job.task_name, "outcome": outcome})
            level = logging.INFO if outcome == "done" else logging.WARNING
            log.log(level, f"job {outcome}", extra={"facts": facts | {"seconds": round(seconds, 3)}})


def report_depths(queues: Iterable[str], depths: Iterable[Depth]) -> None:
    by_queue = {queue: Depth(queue, 0, 0, 0, 0) for queue in queues} | {d.queue: d for d in depths}
    for queue, *counts in by_queue.values():
        for state, count in zip(Depth._fields[1:], counts, strict=True):
            DEPTH.set(count, {"queue": queue, "state": state})
