"""Bring a database to this release's schema, or refuse it."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from evolve.errors import StoreError
from evolve.model.ledger import GENESIS
from evolve.store.tables import ledger_head, metadata

REVISIONS = ("0001",)
"""Oldest first. Listed here so that opening a current store does not import Alembic."""


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found not in REVISIONS:
        raise StoreError(
            f"The store has format {found}, which a newer release wrote; this one reads up to "
            f"{REVISIONS[-1]}. Nothing was changed. Upgrade Evolve."
        )
    return str(found)


def create(connection: Connection) -> None:
    """A new store, as the migrations would leave it. Importing Alembic would slow the first command."""
    metadata.create_all(connection)
    connection.execute(ledger_head.insert(), {"id": 1, "position": 0, "hash": GENESIS})
    connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"))
    connection.execute(text("INSERT INTO alembic_version VALUES (:last)"), {"last": REVISIONS[-1]})


def upgrade(connection: Connection, to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, to)
