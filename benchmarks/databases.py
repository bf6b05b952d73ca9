"""A throwaway home, on SQLite or in a new database of a PostgreSQL server."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psycopg


@contextmanager
def database(server: str) -> Iterator[str]:
    name = f"evolve_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{server.rpartition('/')[0]}/{name}"
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def isolated(server: str | None = None) -> Iterator[Path]:
    """The environment names the store, and holds nothing of the caller's."""
    # A learner that a hook or the MCP server started may still be writing at the end.
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        database(server) if server else nullcontext("") as url,
    ):
        environment = {"HOME": folder, "EVOLVE_HOME": f"{folder}/evolve", "EVOLVE_DATABASE_URL": url}
        with patch.dict(os.environ, environment | {"PATH": os.defpath}, clear=True):
            yield Path(folder)


def label(server: str | None) -> str:
    return "PostgreSQL" if server else "SQLite"
