"""Learn, curate and sync on a schedule."""

from __future__ import annotations

import logging
import re
import signal
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, Self

from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger
from apscheduler.triggers.interval import IntervalTrigger
from filelock import FileLock, Timeout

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
WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")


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
        # The scheduler's timer stands still while the machine sleeps. This makes it look at the clock.
        self.scheduler.add_job(lambda: None, "interval", id="wake", seconds=WAKE_SECONDS, **policy)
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
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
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


def cron_trigger(expression: str) -> Any:
    """As cron reads it, in local time: the week starts on Sunday, and either day field may match."""
    try:
        minute, hour, day, month, weekday = expression.split()
        times = {"minute": minute, "hour": hour, "month": month}
        days = {"day": day, "day_of_week": ",".join(name for p in weekday.split(",") for name in weekdays(p))}
        if day.startswith("*") or weekday.startswith("*"):
            return CronTrigger(**times, **days)
        return OrTrigger([CronTrigger(**times, **{field: value}) for field, value in days.items()])
    except ValueError as error:
        raise EvolveError(
            f"{expression!r} is not a cron expression. It needs a minute, hour, day, month and weekday, "
            "as in '0 3 * * 1-5'."
        ) from error


def weekdays(part: str) -> list[str]:
    if not (found := re.fullmatch(r"(\w+)(?:-(\w+))?(?:/(\d+))?", part.lower().replace("*", "0-6"))):
        raise ValueError(part)
    first, last = (
        int(day) if day.isdigit() else WEEKDAYS.index(day) for day in (found[1], found[2] or found[1])
    )
    last = 7 if first and not last else last
    if not first <= last <= 7:
        raise ValueError(part)
    return [WEEKDAYS[day % 7] for day in range(first, last + 1, int(found[3] or 1))]
