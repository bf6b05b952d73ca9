import signal
import threading
import time
from random import Random
from types import SimpleNamespace

import psycopg
import pytest
from opentelemetry import metrics, trace
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from evolve import Evolver
from evolve_fleet import Fleet, Job, Worker, jobs
from tests.builders import plugin, stumble
from tests.fleet.machines import eventually, log_of, stop
from tests.scripted_model import ScriptedModel

NOTHING = {"reason": "Routine work.", "action": "nothing"}


@pytest.fixture
def slow_model(machines, monkeypatch):
    """It answers once `go` is set, and is asked once about each episode."""
    go = threading.Event()
    monkeypatch.setenv("EVOLVE_TRIGGERS_CALLS", "1")
    with ScriptedModel(default=lambda request: go.wait() and NOTHING) as model:
        monkeypatch.setenv("EVOLVE_MODEL_NAME", "scripted")
        monkeypatch.setenv("EVOLVE_MODEL_BASE_URL", model.url)
        model.go = go
        stumble(machines.owner)
        machines.owner.drain()
        yield model
        go.set()


def signals(evolver):
    return [e.action.removeprefix("review.") for e in evolver.audit.entries() if e.action[:7] == "review."]


def test_a_killed_workers_review_is_finished_by_another(machines, slow_model):
    doomed = machines.run(machines.operator(), "worker")
    eventually(lambda: slow_model.requests)
    stop(doomed, signal.SIGKILL)
    slow_model.go.set()
    survivor = machines.operator()
    assert machines.run(survivor, "worker", "--until-idle").join() is None
    assert signals(machines.owner) == ["start_review", "failure_retryable", "retry", "nothing_proposed"]
    assert "job rescued" in [line["message"] for line in log_of(survivor)]
    assert machines.owner.audit.verify().ok


def test_a_worker_that_is_told_to_stop_keeps_its_job_until_it_is_done(machines, slow_model):
    leaving = machines.run(machines.operator(), "worker")
    eventually(lambda: slow_model.requests)
    leaving.terminate()
    other = machines.run(machines.operator(), "worker", "--until-idle")
    other.join(3)  # Longer than a dead worker's silence.
    slow_model.go.set()
    other.join()
    assert (stop(leaving, 0), other.exitcode) == (0, 0)
    assert signals(machines.owner) == ["start_review", "nothing_proposed"]


def test_a_worker_whose_heartbeat_fails_once_keeps_its_job(machines, monkeypatch):
    alive = []

    def outlast(evolver):
        with psycopg.connect(machines.url, autocommit=True) as database:
            database.execute("ALTER FUNCTION procrastinate_update_heartbeat_v1 RENAME TO away")
            time.sleep(0.8)
            database.execute("ALTER FUNCTION away RENAME TO procrastinate_update_heartbeat_v1")
        time.sleep(2)  # A dead worker's silence.
        alive.append(Fleet(evolver).workers())

    job = Job("outlast", outlast)
    monkeypatch.setattr(jobs, "installed", lambda: [*jobs.OWN, job])
    Fleet(machines.owner).defer(job, lock="one")
    Worker(machines.owner, [job.name]).run(until_idle=True)
    assert alive == [1]


def test_a_worker_runs_as_many_jobs_at_once_as_it_is_told(machines, monkeypatch):
    everyone = threading.Barrier(33, timeout=60)  # One more than asyncio's threads can ever be.
    job = Job("meet", lambda evolver: everyone.wait())
    monkeypatch.setattr(jobs, "installed", lambda: [*jobs.OWN, job])
    with psycopg.connect(machines.url) as database:
        database.execute(
            "INSERT INTO procrastinate_jobs (queue_name, task_name) "
            "SELECT 'meet', 'meet' FROM generate_series(1, 33)"
        )
    worker = Worker(machines.owner, [job.name], everyone.parties)
    worker.run(until_idle=True)
    assert worker.done == {"meet": 33}


def test_a_job_behind_one_that_waits_for_a_retry_is_not_ready(machines):
    fleet = Fleet(machines.owner)
    for turn in range(2):
        fleet.defer(jobs.SWEEP, lock=Random(0).randbytes(4000).hex(), timestamp=turn)
    with psycopg.connect(machines.url) as database:
        database.execute("UPDATE procrastinate_jobs SET scheduled_at = now() + interval '1h' WHERE id = 1")
    [depth] = fleet.depths()
    assert (depth.ready, depth.retrying) == (0, 2)


def test_a_plugins_daemon_job_that_raises_stops_no_other(evolver, caplog):
    ran = []
    chores = [
        SimpleNamespace(name="faulty", run=lambda: 1 / 0),
        SimpleNamespace(name="sound", run=lambda: ran.append(1)),
    ]
    with Evolver.open(evolver.home, plugins=[plugin(jobs=chores)]) as opened:
        jobs.CURATE.function(opened)
    assert ran
    assert "The job faulty failed: division by zero" in caplog.text


def test_a_failed_review_is_retried(machines):
    failures = [RuntimeError("not yet")] * 2

    def propose(review):
        if failures:
            raise failures.pop()
        return []

    flaky = plugin(policies=[SimpleNamespace(name="flaky", propose=propose)])
    with Evolver.open(machines.owner.home, plugins=[flaky]) as evolver:
        for _ in range(4):
            stumble(evolver)
        eventually(lambda: Worker(evolver).run(until_idle=True) or not Fleet(evolver).depths())
        assert signals(evolver).count("retry") == 2
        assert not evolver.status().agents[0].error


def test_a_job_that_keeps_failing_is_kept_until_a_person_retries_it(machines, cli, monkeypatch):
    with psycopg.connect(machines.agent().database_url) as database:
        database.execute("SELECT evolve_send('x', 'no parcel')")
    monkeypatch.setenv("EVOLVE_HOME", str(machines.owner.home))
    monkeypatch.setenv("EVOLVE_FLEET_ATTEMPTS", "1")
    assert "job failed" in cli("worker", "--until-idle").stderr
    [queue] = cli("fleet", "status", "--json").json["queues"]
    assert (queue["queue"], queue["failed"]) == ("receive", 1)
    assert cli("fleet", "retry", "--json").json == {"retried": 1}
    assert Fleet(machines.owner).depths()[0].ready == 1


def test_reviews_verdicts_and_depths_are_reported(machines, cli, monkeypatch):
    spans, readings, provider = InMemorySpanExporter(), InMemoryMetricReader(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(spans))
    trace.set_tracer_provider(provider)
    metrics.set_meter_provider(MeterProvider([readings]))
    for _ in range(3):
        stumble(machines.owner)
    monkeypatch.setenv("EVOLVE_HOME", str(machines.owner.home))
    assert cli("worker", "--until-idle", "--json").json["done"]["review"] >= 1

    events = {
        event.name
        for span in spans.get_finished_spans()
        if span.name == "evolve.review"
        for event in span.events
    }
    assert {"review.start_review", "version.activated"} <= events
    [scope] = readings.get_metrics_data().resource_metrics[0].scope_metrics
    points = {metric.name: metric.data.data_points for metric in scope.metrics}
    assert {point.attributes["action"]: point.value for point in points["evolve.verdicts"]}["activated"] == 1
    assert {"evolve.reviews", "evolve.queue.depth", "evolve.job.duration"} <= points.keys()
