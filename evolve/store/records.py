"""Typed records, each written at an expected revision."""

from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, Row, bindparam, select

from evolve.errors import ConflictError
from evolve.model.store import R
from evolve.model.value import Record
from evolve.store.queries import insert
from evolve.store.tables import records

ONE = (records.c.namespace == bindparam("in_namespace")) & (records.c.key == bindparam("at_key"))
UNCHANGED = ONE & (records.c.revision == bindparam("expected"))
GET = select(records).where(ONE)
UPDATE = records.update().where(UNCHANGED)
DELETE = records.delete().where(UNCHANGED)


def record_of(kind: type[R], row: Row[*tuple[Any, ...]]) -> R:
    _, key, revision, episode, data = row
    return kind.model_validate(from_json(data) | {"key": key, "revision": revision, "episode": episode})


def address(record: Record) -> dict[str, object]:
    return {"in_namespace": record.namespace, "at_key": record.key, "expected": record.revision}


def conflict(record: Record) -> ConflictError:
    return ConflictError(f"Someone else changed {record.namespace} {record.key!r} first. Try again.")


class SqlRecords:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, kind: type[R], key: str) -> R | None:
        row = self._connection.execute(GET, {"in_namespace": kind.namespace, "at_key": key}).first()
        return record_of(kind, row) if row else None

    def find(self, kind: type[R], *, prefix: str = "", episode: str | None = None) -> list[R]:
        if episode is not None:
            # Narrowed here, not in SQL: SQLite would walk the namespace instead of the episode's index.
            rows = self._connection.execute(select(records).where(records.c.episode == episode))
            found = (row for row in rows if row.namespace == kind.namespace and row.key.startswith(prefix))
            return [record_of(kind, row) for row in sorted(found, key=lambda row: row.key)]
        in_range = (records.c.key >= prefix) & (records.c.key < prefix + "\U0010ffff")
        query = select(records).where(records.c.namespace == kind.namespace, in_range).order_by(records.c.key)
        return [record_of(kind, row) for row in self._connection.execute(query)]

    def put(self, record: R) -> R:
        data = record.model_dump_json(exclude=set(Record.model_fields))
        row = {"revision": record.revision + 1, "episode": record.episode, "data": data}
        if record.revision == 0 and not self._connection.execute(GET, address(record)).first():
            insert(self._connection, records, [row | {"namespace": record.namespace, "key": record.key}])
        elif not self._connection.execute(UPDATE, row | address(record)).rowcount:
            raise conflict(record)
        return record.replace(revision=record.revision + 1)

    def delete(self, record: Record) -> None:
        if not self._connection.execute(DELETE, address(record)).rowcount:
            raise conflict(record)

    def erase(self, episode: str) -> None:
        self._connection.execute(records.delete().where(records.c.episode == episode))
