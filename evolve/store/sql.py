"""One store for SQLite and PostgreSQL. They differ only in how they connect and lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from evolve.errors import EvolveError, NotAllowedError, StoreError, missing_extra
from evolve.home import create
from evolve.store import schema
from evolve.store.episodes import SqlEpisodes
from evolve.store.ledger import SqlLedger
from evolve.store.queries import decoded, insert
from evolve.store.records import SqlRecords
from evolve.store.skills import SqlSkills
from evolve.store.tables import ledger_head, metadata

LOCK_SECONDS = 60
MIGRATION_LOCK = int.from_bytes(b"evolve")
KEEPALIVES = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
"""Without them, a laptop that sleeps in the middle of a write would hold everyone's lock for hours."""
INSUFFICIENT_PRIVILEGE = "42501"
OWNS_THE_TABLES = "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'steps'::regclass"


class SqlTransaction:
    def __init__(self, connection: Connection) -> None:
        self.skills = SqlSkills(connection)
        self.episodes = SqlEpisodes(connection)
        self.ledger = SqlLedger(connection)
        self.records = SqlRecords(connection)


class SqlStore:
    def __init__(self, url: str, *, create: bool = True) -> None:
        self._may_create = create
        try:
            self._url = make_url(url)
        except (ArgumentError, ValueError) as error:
            raise EvolveError("database_url is not a URL such as postgresql://user@host/database.") from error
        self._sqlite = self._url.get_backend_name() == "sqlite"
        self._engine = sqlite_engine(self._url) if self._sqlite else postgresql_engine(self._url)
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[SqlTransaction]:
        with self._snapshot() as connection:
            yield SqlTransaction(connection)

    @contextmanager
    def write(self) -> Iterator[SqlTransaction]:
        with self._connect() as connection:
            self._lock(connection)
            yield (tx := SqlTransaction(connection))
            tx.ledger.flush()
            connection.commit()

    @contextmanager
    def rehearsal(self) -> Iterator["Rehearsal"]:
        with self._connect() as connection:
            self._lock(connection)
            yield Rehearsal(connection)

    def scrub(self) -> None:
        with self._connect() as connection:
            if not self._sqlite:
                connection.execution_options(isolation_level="AUTOCOMMIT")
                if not connection.exec_driver_sql(OWNS_THE_TABLES).scalar():  # Or VACUUM would only warn.
                    raise StoreError("Only the database's owner can rewrite its files.")
                # With ANALYZE, since the planner's statistics hold samples of the rows.
                connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {', '.join(metadata.tables)}")
                return
            connection.exec_driver_sql("VACUUM")
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StoreError(f"Another process has been reading {self._url.database} for too long.")

    def fill_from(self, source: "SqlStore") -> None:
        """Copy one snapshot of the source into this store, which must be empty."""
        with source._snapshot() as reader, self._connect() as writer:
            self._lock(writer)
            if SqlLedger(writer).head().position:
                raise StoreError(
                    f"The store at {self._url.set(query={})} is not empty. Use a new home or database."
                )
            for table in metadata.sorted_tables:
                writer.execute(table.delete())
                for rows in reader.execute(select(table).execution_options(yield_per=500)).partitions():
                    insert(writer, table, [row._asdict() for row in rows])
            if not self._sqlite:
                writer.exec_driver_sql("SELECT setval('steps_position_seq', max(position)) FROM steps")
            writer.commit()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        """A connection that rolls back whatever was not committed."""
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == INSUFFICIENT_PRIVILEGE:
                raise NotAllowedError(
                    f"This machine's database role may not do that ({cause_of(error)}). "
                    "Run it on a machine whose role may."
                ) from error
            place = self._url.set(query={})
            raise StoreError(f"The store at {place} cannot be used: {cause_of(error)}.") from error

    @contextmanager
    def _snapshot(self) -> Iterator[Connection]:
        with self._connect() as connection:
            repeatable = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql("BEGIN" if self._sqlite else repeatable)
            yield connection

    def _lock(self, connection: Connection) -> None:
        # Before the first read, or two writers would chain their entries to the same head.
        if self._sqlite:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(ledger_head).with_for_update())

    def _migrate(self) -> None:
        if self._sqlite:
            path = Path(self._url.database or "")
            try:
                create(path.parent)
                # Switching to WAL fails at once, with no wait, if anyone else is connected.
                with FileLock(f"{path}.lock", LOCK_SECONDS):
                    self._upgrade("PRAGMA journal_mode = WAL", "BEGIN IMMEDIATE")
            except OSError as error:
                raise StoreError(f"The store at {path} cannot be opened: {error}.") from error
        else:
            self._upgrade(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")

    def _upgrade(self, *preparations: str) -> None:
        with self._connect() as connection:
            found = schema.revision(connection)
            if not found and not self._may_create:
                raise StoreError(f"{self._url.database} is not an Evolve store.")
            if found != schema.REVISIONS[-1]:
                for statement in preparations:
                    connection.exec_driver_sql(statement).close()
                # Look again, now that we have the lock.
                (schema.upgrade if schema.revision(connection) else schema.create)(connection)
                connection.commit()


class Rehearsal:
    """Transactions as savepoints inside one that is never committed."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @contextmanager
    def read(self) -> Iterator[SqlTransaction]:
        yield SqlTransaction(self._connection)

    @contextmanager
    def write(self) -> Iterator[SqlTransaction]:
        with self._connection.begin_nested():
            yield (tx := SqlTransaction(self._connection))
            tx.ledger.flush()

    @contextmanager
    def rehearsal(self) -> Iterator["Rehearsal"]:
        with self._connection.begin_nested() as savepoint:
            yield self
            savepoint.rollback()

    def scrub(self) -> None:
        """Nothing has reached the disk."""

    def close(self) -> None:
        """The store that lent the connection closes it."""


def cause_of(error: DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0]


def sqlite_engine(url: URL) -> Engine:
    # With no isolation level, the driver leaves BEGIN to us.
    engine = create_engine(
        url, connect_args={"timeout": LOCK_SECONDS, "isolation_level": None}, json_deserializer=decoded
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA cache_size = -4000")  # Step ids are random, so inserts touch many pages.

    return engine


def postgresql_engine(url: URL) -> Engine:
    if "@" in (url.host or ""):  # Or every message would show the end of the password as the host.
        raise EvolveError("The password in database_url has an @. Write it as %40.")
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={"connect_timeout": 10, "tcp_user_timeout": 30_000, **KEEPALIVES},
            pool_pre_ping=True,
        )
    except ImportError as error:
        raise missing_extra("fleet", "PostgreSQL") from error

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # As statements, since a pooler such as PgBouncer refuses them as options.
        server_side = {f"tcp_{name}": value for name, value in KEEPALIVES.items()}
        settings = server_side | {"tcp_user_timeout": 30_000, "lock_timeout": LOCK_SECONDS * 1000}
        connection.execute(";".join(f"SET {name} = {value}" for name, value in settings.items()))
        connection.commit()

    return engine
