import json
import signal
import subprocess
import threading
import time
from datetime import UTC, datetime, timedelta
from queue import Queue
from threading import Event
from types import SimpleNamespace

import pytest
from apscheduler.events import EVENT_JOB_EXECUTED, EVENT_JOB_MAX_INSTANCES

from evolve import CuratorDaemon, EvolveError, Evolver
from evolve.curate.cron import cron_trigger
from evolve.model.skills import Scope
from tests.builders import plugin
from tests.curate.world import proposal


def with_curator(home, advise):
    return Evolver.open(
        home, plugins=[plugin(tools=[], curators=[SimpleNamespace(name="probe", advise=advise)])]
    )


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_round_drains_curates_and_syncs(world, cli, tmp_path):
    world.learn(proposal("unused", scope=Scope()))
    world.evolver.exchange.sync(tmp_path)
    world.work(90)
    world.evolver.episode("a task", id="spooled", project="shop")
    assert cli("daemon", "--once", "--json").json == {"rounds": 1, "problems": []}
    assert not (tmp_path / "unused").exists()
    with world.evolver.read() as tx:
        assert tx.episodes.get("spooled")


def test_a_failing_job_stops_neither_its_round_nor_the_next(home, monkeypatch, caplog):
    monkeypatch.setenv("EVOLVE_SCORE_MAX_USES", "many")
    with Evolver.open(home) as evolver, CuratorDaemon(evolver, every=timedelta(seconds=0.05)) as daemon:
        wait_for(lambda: daemon.rounds >= 2)
    assert "The job curate failed: The setting score.max_uses is wrong" in caplog.text


def test_it_catches_up_once_after_sleep(evolver):
    with CuratorDaemon(evolver, every=timedelta(hours=1)) as daemon:
        wait_for(lambda: daemon.rounds == 1)
        time.sleep(0.1)
        runs = Queue()
        daemon.scheduler.add_listener(runs.put, EVENT_JOB_EXECUTED)
        job = daemon.scheduler.get_job("round")
        job.modify(next_run_time=datetime.now(UTC) - timedelta(hours=9, minutes=30))
        runs.get(timeout=30)
        assert daemon.scheduler.get_job("round").next_run_time > datetime.now(UTC)
    assert daemon.rounds == 2


def test_it_overlaps_neither_itself_nor_a_second_daemon(home, evolver):
    entered, release, skipped = [], Event(), Event()

    def advise(library):
        entered.append(release.wait(30))
        return []

    with with_curator(home, advise) as slow, CuratorDaemon(slow, every=timedelta(seconds=0.02)) as daemon:
        daemon.scheduler.add_listener(lambda event: skipped.set(), EVENT_JOB_MAX_INSTANCES)
        assert skipped.wait(30)
        for second in (CuratorDaemon(evolver).start, CuratorDaemon(evolver).run_once, daemon.start):
            with pytest.raises(EvolveError, match="already runs"):
                second()
        release.set()
        wait_for(lambda: entered)
    assert CuratorDaemon(evolver).run_once() == []


def test_a_day_that_never_comes_is_refused(cli):
    assert "never comes" in cli("daemon", "--cron", "0 3 31 2 *", exits=1).stderr


def test_a_second_sigterm_does_not_cut_the_job_in_hand_short(home):
    finished = []

    def advise(library):
        for _ in range(2):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGTERM)
            time.sleep(0.2)
        finished.append(True)
        return []

    with with_curator(home, advise) as evolver:
        CuratorDaemon(evolver).serve()
        assert finished


def test_sigterm_stops_it_cleanly(home):
    command = ["evolve", "daemon", "--cron", "0 3 * * *", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_for(lambda: list(home.glob("reports/*")))
        finally:
            process.terminate()
        output, log = process.communicate(timeout=30)
    assert (process.returncode, json.loads(output)["rounds"]) == (0, 1)
    assert log.strip().endswith("stopped")


@pytest.mark.parametrize(
    ("expression", "days"),
    [
        ("0 3 * * 0", [3, 10, 17]),
        ("0 3 * * 7", [3, 10, 17]),
        ("0 3 * * 1-5", [1, 4, 5]),
        ("0 3 * * SAT-sun", [2, 3, 9]),
        ("0 3 5 * 1", [4, 5, 11]),
        ("0 3 */2 * *", [1, 3, 5]),
        ("*/60 */24 * * *", [2, 3, 4]),
        ("@weekly", [3, 10, 17]),
    ],
)
def test_an_expression_means_what_it_means_to_cron(expression, days):
    trigger, at, fired = cron_trigger(expression), datetime(2027, 1, 1).astimezone(), []
    for _ in days:
        at = trigger.get_next_fire_time(None, at + timedelta(seconds=1))
        fired.append(at.day)
    assert fired == days


def test_a_replica_is_kept_fresh_between_rounds(postgres_url, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", postgres_url)
    with Evolver.open() as here, Evolver.open(tmp_path / "there") as there, CuratorDaemon(here) as daemon:
        wait_for(lambda: daemon.rounds)
        there.remember("Use tabs.")
        daemon.scheduler.modify_job("refresh", next_run_time=datetime.now(UTC))
        wait_for(lambda: "Use tabs." in here.episode().context())
        assert daemon.rounds == 1
