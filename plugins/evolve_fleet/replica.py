"""Keep one machine's catalog up to the store, and its spool empty."""

import logging
import threading
from collections.abc import Callable
from typing import Self

from evolve import Evolver
from evolve_fleet.settings import FleetSettings

log = logging.getLogger("evolve.fleet")


class Follower:
    """As a context manager, it follows the store in threads of its own."""

    def __init__(self, evolver: Evolver) -> None:
        self._evolver = evolver
        self._seconds = FleetSettings.load(evolver.home).poll_seconds
        self._stopping = threading.Event()
        self._synced = ""
        # Apart, so that a revocation does not wait for a long spool.
        self._threads = [
            threading.Thread(target=self._repeat, args=[chore], daemon=True)
            for chore in (self._pull, evolver.drain)
        ]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def _pull(self) -> None:
        evolver = self._evolver
        with evolver.read() as tx:
            head = tx.ledger.head().hash
        evolver.publish()
        if head != self._synced and not evolver.relay:
            evolver.exchange.sync_all()
        self._synced = head

    def _repeat(self, chore: Callable[[], object]) -> None:
        failing = False
        while not self._stopping.is_set():
            try:
                chore()
            except Exception as error:  # Whatever it is, the next round may go better.
                if not failing:
                    log.warning("%s", error)
                failing = True
            else:
                if failing:
                    log.info("The store answers again.")
                failing = False
            self._stopping.wait(self._seconds)
