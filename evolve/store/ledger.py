"""The hash chain, and the erasable payloads beside it."""

import secrets
from collections.abc import Collection, Iterator
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Row, select

from evolve.model.ledger import GENESIS, Entry, Event, Head, digest
from evolve.store.queries import among, insert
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
    return Entry(
        position=position,
        at=at,
        actor=actor.split(":", 1),
        action=action,
        subject=subject,
        facts=from_json(facts),
        detail=from_json(detail or "{}"),
        hash=hash,
    )


class SqlLedger:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def append(self, *events: Event) -> None:
        position, previous = self._connection.execute(HEAD).one()
        chain, details = [], []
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
            chain.append(row | {"hash": previous})
        insert(self._connection, ledger, chain)
        insert(self._connection, payloads, details)
        self._connection.execute(ledger_head.update(), {"position": position, "hash": previous})

    def head(self) -> Head:
        return Head(**self._connection.execute(HEAD).one()._mapping)

    def entries(self, *, after: int = 0, subjects: Collection[str] | None = None) -> Iterator[Entry]:
        query = ENTRIES.where(ledger.c.position > after)
        if subjects is None:
            with self._connection.execute(query) as rows:
                yield from map(entry_of, rows)
        else:
            found = among(self._connection, query, ledger.c.subject, subjects)
            yield from sorted(map(entry_of, found), key=lambda entry: entry.position)

    def flaw(self) -> str | None:
        position, previous = 0, GENESIS
        with self._connection.execute(ENTRIES) as rows:
            for *fields, hash, salt, detail in rows:
                position += 1
                if fields[0] != position or fields[-1] != previous:
                    return f"ledger entry {position} is missing or out of place"
                if digest(*fields) != hash:
                    return f"ledger entry {position} was altered"
                if fields[-2] != (digest(salt, detail) if salt else ""):
                    return f"the payload of ledger entry {position} was altered or removed"
                previous = hash
        if self._connection.execute(HEAD).first() != (position, previous):
            return f"the ledger ends at entry {position}, which is not its recorded head"
        return None
