"""A Procrastinate worker that outlives its database's restarts, and takes over the jobs of the dead."""

import asyncio
import logging
import signal
import time
from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import psycopg
from procrastinate import App, BaseRetryStrategy, JobContext, PsycopgConnector, RetryDecision
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job as Queued
from procrastinate.jobs import Status

from evolve import Evolver
from evolve.errors import EvolveError, StoreError
from evolve_fleet import Job, jobs
from evolve_fleet.database import address, cause_of
from evolve_fleet.fleet import Fleet
from evolve_fleet.settings import FleetSettings
from evolve_fleet.telemetry import observed, report_depths

log = logging.getLogger("evolve.fleet")

RESCUE_LOCK = int.from_bytes(b"rescue")
SPARE_THREADS = 4
EACH_MINUTE = "* * * * *"
OUTAGES = (ConnectorException, psycopg.OperationalError, StoreError)


class Backoff(BaseRetryStrategy):
    def __init__(self, settings: FleetSettings) -> None:
        self._settings = settings

    def allows(self, job: Queued) -> bool:
        return job.attempts + 1 < self._settings.attempts

    def get_retry_decision(self, *, exception: BaseException, job: Queued) -> RetryDecision | None:
        wait = timedelta(seconds=self._settings.retry_seconds * 4**job.attempts)
        return RetryDecision(retry_at=datetime.now(UTC) + wait) if self.allows(job) else None


class Worker:
    def __init__(self, evolver: Evolver, queues: Collection[str] = (), concurrency: int = 1) -> None:
        """With no `queues`, it takes every job that it knows."""
        self._evolver = evolver
        self._fleet = Fleet(evolver)
        self._settings = FleetSettings.load(evolver.home)
        self._backoff = Backoff(self._settings)
        self._jobs = {job.name: job for job in jobs.installed()}
        if unknown := set(queues) - self._jobs.keys():
            raise EvolveError(f"No job is named {min(unknown)!r}. There are: {', '.join(self._jobs)}.")
        self._queues = list(queues or self._jobs)
        self._concurrency = concurrency
        self._stopping = asyncio.Event()
        self._id = 0
        self._in_hand: set[int | None] = set()
        self._ended: dict[tuple[int | None, int], float] = {}
        self.done: Counter[str] = Counter()
        """The jobs that it has finished, by name."""

    def run(self, *, until_idle: bool = False) -> None:
        """Until SIGTERM or Ctrl-C, which let the jobs in hand finish. Call it from the main thread."""
        self._fleet.defer(jobs.SWEEP, lock="all")
        log.info("started", extra={"facts": {"queues": self._queues}})
        asyncio.run(self._serve(until_idle))
        log.info("stopped", extra={"facts": {"done": self.done}})

    async def _serve(self, until_idle: bool) -> None:
        loop = asyncio.get_running_loop()
        # Jobs run in this pool. The default one is sized by the cores, and they would leave none of it to us.
        loop.set_default_executor(ThreadPoolExecutor(self._concurrency + SPARE_THREADS))
        for stop in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(stop, self._stopping.set)
        while not self._stopping.is_set():
            try:
                await asyncio.to_thread(self._fleet.depths)  # Fails at once, where a pool would wait.
                await self._shift(until_idle)
            except OUTAGES as error:
                log.warning("Waiting for the database. %s", cause_of(error))
                await self._pause()

    async def _shift(self, until_idle: bool) -> None:
        """Work for as long as the connections last."""
        settings = self._settings
        connector = PsycopgConnector(conninfo=address(self._evolver), min_size=1, max_size=3, timeout=5)
        async with self._app(connector).open_async() as app:
            working = asyncio.create_task(
                app.run_worker_async(
                    queues=self._queues,
                    concurrency=self._concurrency,
                    delete_jobs="successful",
                    install_signal_handlers=False,
                    fetch_job_polling_interval=settings.poll_seconds,
                    update_heartbeat_interval=settings.dead_seconds / 5,
                    stalled_worker_timeout=settings.dead_seconds,
                )
            )
            beating = asyncio.create_task(self._beat(app))
            try:
                while not (self._stopping.is_set() or working.done()):
                    await self._rescue(app, connector)
                    depths = await asyncio.to_thread(self._fleet.depths)
                    report_depths(self._jobs, depths)
                    if until_idle and not any(d.ready + d.running for d in depths if d.queue in self._queues):
                        self._stopping.set()
                    await self._pause()
            finally:
                working.cancel()
                await asyncio.wait([working])
                beating.cancel()
                if not working.cancelled():
                    working.result()

    async def _beat(self, app: App) -> None:
        """Procrastinate's heartbeat stops at a signal or a lost connection, though its jobs go on."""
        while True:
            await asyncio.sleep(self._settings.dead_seconds / 5)
            if self._in_hand:
                with suppress(*OUTAGES):
                    await app.job_manager.update_heartbeat(self._id)

    async def _rescue(self, app: App, connector: PsycopgConnector) -> None:
        """Queue again the jobs of dead workers, and those of ours whose end never reached the database."""
        manager = app.job_manager
        silent_since = time.monotonic() - self._settings.dead_seconds
        ended = {attempt for attempt, at in self._ended.copy().items() if at < silent_since}
        async with connector.pool.connection() as connection:
            locking = await connection.execute("SELECT pg_try_advisory_xact_lock(%s)", [RESCUE_LOCK])
            if await locking.fetchone() != (True,):
                return
            stalled = await manager.get_stalled_jobs(seconds_since_heartbeat=self._settings.dead_seconds)
            running = await manager.list_jobs_async(status="doing") if ended else ()
            lost = [job for job in running if (job.id, job.attempts) in ended]
            # After an outage our own heartbeat may be late too.
            dead = [job for job in stalled if job.id not in self._in_hand]
            for job in {job.id: job for job in (*dead, *lost)}.values():
                log.warning("job rescued", extra={"facts": {"job": job.task_name, "id": job.id}})
                if self._backoff.allows(job):
                    await manager.retry_job(job)
                else:  # It may be what kills its workers.
                    await manager.finish_job(job, Status.FAILED, delete_job=False)
        for attempt in ended:
            del self._ended[attempt]

    async def _pause(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), self._settings.poll_seconds)

    def _app(self, connector: PsycopgConnector) -> App:
        app = App(connector=connector)
        for job in self._jobs.values():
            app.task(name=job.name, queue=job.name, retry=self._backoff, pass_context=True)(self._task(job))
        app.periodic(cron=EACH_MINUTE, lock="sweep:all")(app.tasks[jobs.SWEEP.name])
        return app

    def _task(self, job: Job) -> Callable[..., None]:
        def perform(context: JobContext, /, **arguments: object) -> None:
            self._id = context.job.worker_id or 0
            self._in_hand.add(context.job.id)
            try:
                with observed(context.job):
                    job.function(self._evolver, **arguments)
                self.done[job.name] += 1
            finally:
                self._ended[context.job.id, context.job.attempts] = time.monotonic()
                self._in_hand.discard(context.job.id)

        return perform
