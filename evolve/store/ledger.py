"""The hash chain, and the erasable payloads beside it."""

import secrets
from collections.abc import Collection, Iterator
from itertools import chain
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Row, select

from evolve.errors import StoreError
from evolve.model.ledger import GENESIS, Entry, Event, Head, digest
from evolve.store.queries import among, decoded, insert, parsed
from evolve.store.tables import ledger, ledger_head, payloads

ENTRIES = (
    select(ledger, payloads.c.salt, payloads.c.detail)
    .outerjoin(payloads, payloads.c.position == ledger.c.position)
    .order_by(ledger.c.position)
    .execution_options(yield_per=1_000)
)
HEAD = select(ledger_head.c.position, ledger_head.c.hash)


def entry_of(row: Row[*tuple[Any, ...]]) -> Entry:
    position, at, actor, action, subject, facts, _, _, hash, _, detail = row
    fields = {
        "position": position,
        "at": at,
        "actor": actor.split(":", 1),
        "action": action,
        "subject": subject,
    }
    return parsed(Entry, fields | {"facts": decoded(facts), "detail": decoded(detail or "{}"), "hash": hash})


class SqlLedger:
    """Events are chained together, before the ledger is next read and before the commit."""

    def __init__(self, connection: Connection) -> None:
        self._database = connection
        self._waiting: list[Event] = []

    @property
    def _connection(self) -> Connection:
        self.flush()
        return self._database

    def append(self, *events: Event) -> None:
        self._waiting += events

    def flush(self) -> None:
        events, self._waiting = self._waiting, []
        if not events:
            return
        position, previous = self._head()
        links, details = [], []
        for event in events:
            position += 1
            payload = ""
            if event.detail:
                salt, detail = secrets.token_hex(16), to_json(event.detail).decode()
                details.append({"position": position, "salt": salt, "detail": detail})
                payload = digest(salt, detail)
            row = {
                "position": position,
                "at": event.at.isoformat(),
                "actor": str(event.actor),
                "action": event.action,
                "subject": event.subject,
                "facts": to_json(event.facts).decode(),
                "payload": payload,
                "previous": previous,
            }
            previous = digest(*row.values())
            links.append(row | {"hash": previous})
        insert(self._connection, ledger, links)
        insert(self._connection, payloads, details)
        self._connection.execute(ledger_head.update(), {"position": position, "hash": previous})

    def head(self) -> Head:
        position, hash = self._head()
        return Head(position=position, hash=hash)

    def entries(self, *, after: int = 0, subjects: Collection[str] | None = None) -> Iterator[Entry]:
        query = ENTRIES.where(ledger.c.position > after)
        if subjects is None:
            with self._connection.execute(query) as rows:
                yield from map(entry_of, rows)
        else:
            found = among(self._connection, query, ledger.c.subject, subjects)
            yield from sorted(map(entry_of, found), key=lambda entry: entry.position)

    def erase(self, event: Event) -> None:
        positions = select(ledger.c.position).where(ledger.c.subject == event.subject)
        self._connection.execute(payloads.delete().where(payloads.c.position.in_(positions)))
        self.append(event)

    def seals(self) -> dict[str, str]:
        sealed = ENTRIES.with_only_columns(ledger.c.subject, payloads.c.detail).where(
            payloads.c.detail.contains('"seal":')
        )
        with self._connection.execute(sealed) as rows:
            last = {subject: detail for subject, detail in rows}  # noqa: C416
        return {subject: seal for subject, detail in last.items() if (seal := from_json(detail).get("seal"))}

    def passes_through(self, hash: str) -> bool:
        follower = self._connection.scalar(select(ledger.c.position).where(ledger.c.previous == hash))
        return follower is not None or self.head().hash == hash

    def flaw(self) -> str | None:
        expected, link = 0, GENESIS
        erased: dict[str, int] = {}
        with self._connection.execute(ENTRIES) as rows:
            for row in chain.from_iterable(rows.partitions()):
                position, _, _, action, subject, _, payload, previous, hash, salt, detail = row
                expected += 1
                if position != expected or previous != link:
                    return f"Ledger entry {expected} is missing or out of place."
                if digest(*row[:8]) != hash:
                    return f"Ledger entry {position} was altered."
                if salt is not None and digest(salt, detail) != payload:
                    return f"The detail of ledger entry {position} was altered."
                if payload and salt is None:
                    erased.setdefault(subject, position)
                if erased and action.endswith(".forgotten"):
                    erased.pop(subject, None)
                link = hash
        if erased:
            return f"The detail of ledger entry {min(erased.values())} is gone, with no `forget`."
        stray = self._connection.scalar(
            select(payloads.c.position).where(~payloads.c.position.between(1, expected))
        )
        if stray is not None or self._connection.execute(select(ledger_head)).all() != [(1, expected, link)]:
            return f"The ledger ends at entry {expected}, which is not where it was left."
        return None

    def _head(self) -> Row[int, str]:
        if (head := self._connection.execute(HEAD).first()) is None:
            raise StoreError("The ledger has lost its head. Restore a backup into a new home.")
        return head
