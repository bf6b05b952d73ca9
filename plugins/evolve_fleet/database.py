"""Plain connections to the store's database, for what lies beside the store: the queue and the roles."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import make_conninfo
from sqlalchemy import make_url
from sqlalchemy.dialects.postgresql.psycopg import dialect

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError, StoreError
from evolve_fleet import require_postgresql

Connection = psycopg.Connection[tuple[Any, ...]]

PATIENCE = {
    "connect_timeout": 10,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 30_000,
}
"""Or a connection whose network has gone would be waited on for hours."""


def address(evolver: Evolver) -> str:
    require_postgresql(evolver)
    evolver.store  # noqa: B018  It says best what is wrong with a URL.
    # Read as the store reads it. libpq trips on a password's `/` or `%`, and quotes it in the error.
    _, parts = dialect().create_connect_args(make_url(evolver.database_url))  # type: ignore[no-untyped-call]
    return make_conninfo(**PATIENCE | parts)


@contextmanager
def connect(evolver: Evolver, *, autocommit: bool = False) -> Iterator[Connection]:
    try:
        with psycopg.connect(address(evolver), autocommit=autocommit) as connection:
            yield connection
    except psycopg.errors.InsufficientPrivilege as error:
        raise NotAllowedError(
            f"This machine's database role may not do that ({cause_of(error)}). "
            "Run it on a machine whose role may."
        ) from error
    except (psycopg.errors.UndefinedTable, psycopg.errors.UndefinedFunction) as error:
        raise EvolveError("The database has no fleet yet. As its owner, run `evolve fleet init`.") from error
    except psycopg.Error as error:
        raise StoreError(f"The fleet's database cannot be used: {cause_of(error)}.") from error


def row(connection: Connection, query: str, *values: object) -> tuple[Any, ...]:
    [only] = connection.execute(query, values)
    return only


def has_queue(connection: Connection) -> bool:
    return row(connection, "SELECT to_regclass('procrastinate_jobs')")[0] is not None


def cause_of(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
