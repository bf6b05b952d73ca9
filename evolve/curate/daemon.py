"""Learn, curate and sync on a schedule."""

from __future__ import annotations

import logging
import signal
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Self

from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.interval import IntervalTrigger
from filelock import FileLock, Timeout

from evolve.curate.cron import cron_trigger
from evolve.errors import EvolveError
from evolve.home import create
from evolve.model.jobs import Job
from evolve.text.redaction import redact

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from evolve.evolver import Evolver

log = logging.getLogger("evolve.daemon")

HOURLY = timedelta(hours=1)
WAKE_SECONDS = 60


def interrupt_once(number: int, frame: object) -> None:
    """A second SIGTERM, as from a wrapper that passes one on, must not cut the job in hand short."""
    signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


class CuratorDaemon:
    """Runs a round when it starts, and then at each interval or cron time. One daemon serves a home."""

    def __init__(self, evolver: Evolver, *, every: timedelta | None = None, cron: str | None = None) -> None:
        if cron is not None and every is not None:
            raise EvolveError("Give the daemon an interval or a cron expression, not both.")
        if every is not None and every <= timedelta():
            raise EvolveError("The daemon's interval must be longer than zero.")
        self._evolver = evolver
        self._trigger = (
            IntervalTrigger(seconds=(every or HOURLY).total_seconds(), timezone=UTC)
            if cron is None
            else cron_trigger(cron)
        )
        self._lock = FileLock(evolver.home / "daemon.lock", blocking=False, thread_local=False)
        self._stopping = threading.Event()
        self.scheduler = BackgroundScheduler(timezone=UTC)
        self.rounds = 0

    def start(self) -> None:
        """Returns at once. The work is done in other threads."""
        self._claim()
        log.info("started for %s", self._evolver.home)
        # However late and however many are missed, one round makes up for them.
        policy = {"coalesce": True, "misfire_grace_time": None, "max_instances": 1}
        self.scheduler = BackgroundScheduler(timezone=UTC)
        self.scheduler.add_job(
            self._round, self._trigger, id="round", next_run_time=datetime.now(UTC), **policy
        )
        # The scheduler's timer stands still while the machine sleeps. This also makes it look at the clock.
        self.scheduler.add_job(self._refresh, "interval", id="refresh", seconds=WAKE_SECONDS, **policy)
        self.scheduler.start()

    def stop(self) -> None:
        """Waits for the job in hand, and skips the rest of its round."""
        self._stopping.set()
        if self.scheduler.running:
            self.scheduler.shutdown()
            log.info("stopped")
        self._lock.release()

    def serve(self) -> None:
        """Run until SIGTERM or Ctrl-C. Call it from the main thread."""
        before = signal.signal(signal.SIGTERM, interrupt_once)
        try:
            with suppress(KeyboardInterrupt), self:
                while not self._stopping.wait(WAKE_SECONDS):
                    pass
        finally:
            signal.signal(signal.SIGTERM, before)

    def run_once(self) -> list[str]:
        """One round, now and in this thread. Returns what went wrong."""
        self._claim()
        try:
            return self._round()
        finally:
            self._lock.release()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def _claim(self) -> None:
        create(self._evolver.home)
        try:
            if self._lock.is_locked:
                raise Timeout(self._lock.lock_file)
            self._lock.acquire()
        except Timeout:
            raise EvolveError(
                f"A daemon already runs for {self._evolver.home}. Stop that one first."
            ) from None
        self._stopping.clear()

    def _refresh(self) -> None:
        """Between rounds a replica would go stale, and serve nothing."""
        try:
            self._evolver.publish()
        except EvolveError as error:
            log.warning("%s", redact(str(error)))

    def _round(self) -> list[str]:
        problems: list[str] = []
        for name, job in self._jobs():
            if self._stopping.is_set():
                break
            try:
                problems += job() or ()
            except Exception as error:
                problems.append(redact(f"The job {name} failed: {error or repr(error)}"))
        for problem in problems:
            log.warning("%s", problem)
        self.rounds += 1
        return problems

    def _jobs(self) -> Iterator[Job]:
        yield Job("learn", self._learn)
        try:
            relayed = self._evolver.relay is not None
        except EvolveError:
            return  # Learning has just said why the settings or the store cannot be used.
        if not relayed:
            yield from (Job("curate", self._curate), Job("sync", self._sync), *self._evolver.plugins.jobs)

    def _learn(self) -> Iterable[str]:
        learned = self._evolver.learn()
        for subject in learned.skills:
            log.info("learned %s (%s)", subject.ref, subject.version.status)
        return learned.problems

    def _curate(self) -> Iterable[str]:
        report = self._evolver.curation.run()
        for deed in report.actions:
            log.info("%s %s: %s", deed.action, deed.skill, deed.reason)
        return report.problems

    def _sync(self) -> Iterable[str]:
        return [report.error for report in self._evolver.exchange.sync_all() if report.error]
