"""The one reader of the catalog: a derived SQLite file that holds only what may be served."""

from __future__ import annotations

import json
import os
import sqlite3
import time

from evolve.errors import StoreError
from evolve.home import locate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from evolve.serve.search import Query

FORMAT = 4
FILE = "catalog.db"
STORE = "evolve.db"
FOLDERS = "served"
DAMAGE_MARK = "catalog.damaged"
"""Left by a reader that met a broken page, which the publisher's quick check would not find."""

PATIENCE = 0.1
"""Seconds for which a reader waits for a lock."""

MATCHES = 3

ON_REQUEST = "on request"
"""The kind of a skill whose author wants it used only by name. It is neither listed nor matched."""

COLUMNS = "id, name, number, kind, description, withheld, has_files"
IN_SCOPE = """
    (:project IS NULL OR projects = '[]' OR :project IN (SELECT value FROM json_each(projects)))
    AND (:agent IS NULL OR agents = '[]' OR :agent IN (SELECT value FROM json_each(agents)))
"""


class NewHomeError(StoreError):
    """Nothing has been stored here yet, so there is nothing to serve."""


class Listing:
    """A skill at the version that is served."""

    __slots__ = ("description", "has_files", "id", "kind", "name", "number", "withheld")

    def __init__(self, row: tuple[str, str, int, str, str, float, bool]) -> None:
        self.id, self.name, self.number, self.kind, self.description, self.withheld, self.has_files = row

    @property
    def version(self) -> str:
        return f"{self.id}@{self.number}"


class Catalog:
    """It keeps nothing open between calls, so threads and forked processes can share it."""

    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        self.home = locate(home)
        self.path = os.path.join(self.home, FILE)

    def read(self, project: str | None = None, agent: str | None = None) -> Snapshot:
        """For a `with` block, which raises `StoreError` if nothing may be served."""
        return Snapshot(self, project, agent)

    def search(self, text: str, limit: int = 10) -> list[dict[str, Any]]:
        """The best matches in any scope, as SKILL objects. This is no delivery."""
        with self.read() as snapshot:
            return [snapshot.summary(skill) for skill in snapshot.search(text, limit)]

    def age(self) -> float:
        """Seconds since a replica heard from its store. Any other catalog is never behind."""
        if os.path.exists(os.path.join(self.home, STORE)):
            return 0
        try:
            db = read_only(self.path, PATIENCE)
            try:
                return age_of(read_settings(db))
            finally:
                db.close()
        except sqlite3.Error:
            return 0

    def absence(self) -> StoreError:
        """For a home with no catalog. With no store either, nor a setting that may name one, it is new."""
        signs = (os.path.exists(os.path.join(self.home, name)) for name in (STORE, "config.toml"))
        if any(signs) or os.environ.get("EVOLVE_DATABASE_URL"):
            return StoreError(f"There is no catalog in {self.home}. Run `evolve learn` to make it.")
        return NewHomeError(
            f"There is no store in {self.home} yet. `evolve learn` or `evolve add` makes one."
        )

    def folder(self, skill: str, number: int) -> str:
        """Where a version's files are, if it has more than its SKILL.md."""
        return os.path.join(self.home, FOLDERS, skill, str(number))


class Snapshot:
    """What one agent in one project may be served, at one moment."""

    def __init__(self, catalog: Catalog, project: str | None, agent: str | None) -> None:
        self.catalog = catalog
        self._scope = {"project": project, "agent": agent}

    def __enter__(self) -> Snapshot:
        if not os.path.exists(self.catalog.path):
            raise self.catalog.absence()
        try:
            self._db = read_only(self.catalog.path, PATIENCE)
        except sqlite3.Error as error:
            raise self._unreadable(error) from error
        try:
            self._db.execute("PRAGMA temp_store = MEMORY")
            self._db.execute("BEGIN")
            self.settings: dict[str, Any] = read_settings(self._db)
            self._require_its_store()
        except BaseException as error:
            self.__exit__(type(error), error, None)
            raise
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._db.close()
        if isinstance(error, sqlite3.Error):
            raise self._unreadable(error) from error

    def of_kind(self, kind: str) -> Iterator[Listing]:
        """TRUSTED skills first, then those with a scope, then by name. Stale ones come last."""
        return self._select("kind = :kind", "ORDER BY precedence, name", kind=kind)

    def get(self, id: str) -> Listing | None:
        return next(self._select("id = :id", id=id), None)

    def named(self, name: str) -> Listing | None:
        """By its own name, or by that of a skill that was merged into it."""
        return next(self._select("id IN (SELECT skill FROM names WHERE name = :name)", name=name), None)

    def answering(self, signature: str) -> list[Listing]:
        condition = "id IN (SELECT skill FROM signatures WHERE key = :key)"
        return list(self._select(condition, "ORDER BY precedence, name", key=signature))

    def search(self, text: str, limit: int) -> list[Listing]:
        """The best matches, however weak."""
        return self._query(text).best(limit, self._at)

    def matching(self, task: str) -> list[Listing]:
        """The skills that the task calls for: usually none."""
        query = self._query(task)
        best = [] if query.is_empty else query.best(MATCHES, self._at)
        return [skill for skill in best if skill.kind != ON_REQUEST and query.calls_for(skill)]

    def body(self, skill: Listing) -> str:
        return str(self._db.execute("SELECT body FROM texts WHERE skill = ?", [skill.id]).fetchone()[0])

    def summary(self, skill: Listing) -> dict[str, Any]:
        row = self._db.execute("SELECT summary FROM texts WHERE skill = ?", [skill.id]).fetchone()
        return dict(json.loads(row[0]))

    def _query(self, text: str) -> Query:
        from evolve.serve.search import Query

        return Query(self._db, text, self.settings["skills"])

    def _at(self, entry: int) -> Listing | None:
        return next(self._select("entry = :entry", entry=entry), None)

    def _select(self, condition: str, order: str = "", **values: object) -> Iterator[Listing]:
        query = f"SELECT {COLUMNS} FROM skills WHERE {condition} AND {IN_SCOPE} {order}"
        return map(Listing, self._db.execute(query, self._scope | values))

    def _require_its_store(self) -> None:
        """Nobody could revoke what is served from a catalog whose store is out of reach."""
        if "store" not in self.settings:
            raise sqlite3.OperationalError("it has not been filled yet")
        if age_of(self.settings) > self.settings["max_staleness"]:
            raise StoreError(
                f"The catalog in {self.catalog.home} has not heard from its store within "
                f"{self.settings['max_staleness']:g} seconds of this machine's time. "
                "`evolve list` brings it up to date, and `evolve fleet follow` keeps it so."
            )
        store = os.path.join(self.catalog.home, self.settings["store"])
        if self.settings["store"] and (problem := store_problem(store)):
            raise StoreError(f"Cannot read the store {store}: {problem}. Run `evolve doctor`.")

    def _unreadable(self, error: sqlite3.Error) -> StoreError:
        if code_of(error) == sqlite3.SQLITE_CORRUPT:
            try:  # noqa: SIM105  Importing contextlib would slow every hook.
                open(os.path.join(self.catalog.home, DAMAGE_MARK), "w").close()
            except OSError:
                pass
        return StoreError(f"Cannot read the catalog {self.catalog.path}: {error}. `evolve list` repairs it.")


def read_only(path: str, timeout: float) -> sqlite3.Connection:
    escaped = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return sqlite3.connect(f"file:{escaped}?mode=ro", timeout=timeout, isolation_level=None, uri=True)


def read_settings(db: sqlite3.Connection) -> dict[str, Any]:
    """The serving settings, and how far the catalog has followed the ledger."""
    settings = dict(db.execute("SELECT key, value FROM settings"))
    if settings.get("format") != FORMAT:
        raise sqlite3.DatabaseError("it was written by another release")
    return settings


def age_of(settings: dict[str, Any]) -> float:
    """Either way in time, so that a clock that is set back cannot keep a cut-off replica serving."""
    return abs(time.time() - float(settings["published_at"])) if settings.get("store") == "" else 0


def store_problem(path: str) -> str | None:
    try:
        db = read_only(path, 0)
        try:
            return None if db.execute("PRAGMA schema_version").fetchone()[0] else "it is empty"
        finally:
            db.close()
    except sqlite3.Error as error:
        # Any process that opens or closes the store locks it for a moment.
        return None if code_of(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL) else str(error)


def code_of(error: sqlite3.Error) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
