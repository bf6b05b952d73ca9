"""One home, as the core sees it: settings, plugins, store, clock and actor, each loaded on first use."""

from __future__ import annotations

import getpass
import os
import threading
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from evolve.errors import EvolveError, NotAllowedError
from evolve.home import create, locate, sqlite_url

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping, Sequence
    from contextlib import AbstractContextManager

    from evolve.model.actors import Actor
    from evolve.model.ledger import Event
    from evolve.model.relays import Relay
    from evolve.model.store import EvolvedSkillStore, Transaction
    from evolve.registry import Plugins
    from evolve.settings import Settings

T = TypeVar("T")

WATCHED = "evolve-plugin"


class Workspace:
    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        actor: Actor | None = None,
        plugins: Sequence[object] = (),
        clock: Callable[[], datetime] | None = None,
    ) -> None:
        self.home = Path(locate(home))
        self.now = clock or (lambda: datetime.now(UTC))
        self.rehearsing = False
        """True in a dry run. Store writes are undone afterwards; nothing else may be changed or sent."""
        self._actor = actor
        self._given = plugins
        self._store: EvolvedSkillStore | None = None
        self._opening = threading.RLock()

    @cached_property
    def actor(self) -> Actor:
        from evolve.model.actors import Actor

        return self._actor or Actor.from_environment(os.environ, login())

    @cached_property
    def settings(self) -> Settings:
        from evolve.settings import Settings

        return Settings.load(self.home)

    @cached_property
    def plugins(self) -> Plugins:
        from evolve.registry import Plugins

        given = {getattr(plugin, "__name__", type(plugin).__name__): plugin for plugin in self._given}
        return Plugins(self, self.settings.disabled, given)

    @property
    def database_url(self) -> str:
        return self.settings.database_url or sqlite_url(self.home / "evolve.db")

    @property
    def store(self) -> EvolvedSkillStore:
        with self._opening:
            if self._store is not None:
                return self._store
            create(self.home)
            store = self._store = self._open_store(self.database_url)
        self._opened()  # Outside the lock: it takes the catalog's, whose holder may be waiting for this one.
        return store

    @property
    def relay(self) -> Relay | None:
        """Where episodes go, if this machine may not write to its store."""
        return next((relay for relay in self.plugins.relays if relay.is_needed()), None)

    def require_whole_view(self, act: str) -> None:
        if self.relay:
            raise NotAllowedError(
                f"This machine's database role sees only a part of the store, so it cannot {act}. "
                "Run this on a machine whose role sees all of it."
            )

    def read(self) -> AbstractContextManager[Transaction]:
        return self.store.read()

    @contextmanager
    def write(self, within: AbstractContextManager[None] | None = None) -> Iterator[Transaction]:
        """A write transaction. Once it has committed and `within` has ended, plugins hear of its entries."""
        store = self.store
        listening = self.plugins.listening and not self.rehearsing
        with within or nullcontext(), store.write() as tx:
            before = tx.ledger.head().position if listening else 0
            yield tx
            entries = list(tx.ledger.entries(after=before)) if listening else []
        for entry in entries:
            self.plugins.announce(entry)

    def event(
        self,
        action: str,
        subject: str,
        *,
        facts: Mapping[str, Any] | None = None,
        detail: Mapping[str, Any] | None = None,
        actor: Actor | None = None,
    ) -> Event:
        from evolve.model.ledger import Event

        return Event(
            at=self.now(),
            actor=actor or self.actor,
            action=action,
            subject=subject,
            facts=dict(facts or {}),
            detail=dict(detail or {}),
        )

    def patiently(self, call: Callable[[], T]) -> T:
        """Run a plugin's code, and stop waiting for it after `plugin_seconds`, nested calls included."""
        from concurrent.futures import Future
        from contextvars import copy_context

        if threading.current_thread().name == WATCHED:
            return call()
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(call())
            except BaseException as error:
                outcome.set_exception(error)

        # A daemon and no pool, whose threads would keep the process from exiting.
        thread = threading.Thread(target=copy_context().run, args=[run], name=WATCHED, daemon=True)
        thread.start()
        thread.join(self.settings.plugin_seconds)
        if not outcome.done():
            raise TimeoutError(f"no answer within plugin_seconds ({self.settings.plugin_seconds:g})")
        return outcome.result()

    def close(self) -> None:
        if self._store is not None:
            self._store.close()
            self._store = None

    def _opened(self) -> None:
        """Runs once the store is open."""

    def _open_store(self, url: str) -> EvolvedSkillStore:
        scheme = url.partition("://")[0].partition("+")[0]
        for provider in self.plugins.stores:
            if scheme in provider.schemes:
                return provider.open(url)
        known = sorted(scheme for provider in self.plugins.stores for scheme in provider.schemes)
        raise EvolveError(f"No store opens that database_url. It must start with one of: {', '.join(known)}.")


def login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "unknown"
