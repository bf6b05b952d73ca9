"""Keep one machine's catalog up to the store, and its spool empty."""

import logging
import threading
from collections.abc import Callable
from typing import Self

from evolve import Evolver
from evolve.errors import EvolveError
from evolve_fleet.settings import FleetSettings

log = logging.getLogger("evolve.fleet")


class Follower:
    """As a context manager, it follows the store in threads of its own."""

    def __init__(self, evolver: Evolver) -> None:
        self._evolver = evolver
        self._seconds = FleetSettings.load(evolver.home).poll_seconds
        self._stopping = threading.Event()
        self._synced = ""
        # Apart, so that a revocation does not wait for a long spool or a scan.
        self._threads = [
            threading.Thread(target=self._repeat, args=[chore], daemon=True)
            for chore in (evolver.publish, evolver.drain, self._sync)
        ]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def _sync(self) -> None:
        evolver = self._evolver
        if evolver.relay:
            return
        with evolver.read() as tx:
            head = tx.ledger.head().hash
        if head != self._synced:
            if errors := [report.error for report in evolver.exchange.sync_all() if report.error]:
                raise EvolveError(" ".join(errors))
            self._synced = head

    def _repeat(self, chore: Callable[[], object]) -> None:
        trouble = ""
        while not self._stopping.is_set():
            before, trouble = trouble, ""
            try:
                chore()
            except Exception as error:  # Whatever it is, the next round may go better.
                trouble = str(error) or repr(error)
            if trouble and trouble != before:
                log.warning("%s", trouble)
            elif before and not trouble:
                log.info("This has passed: %s", before)
            self._stopping.wait(self._seconds)
