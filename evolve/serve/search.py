"""Full-text search of the catalog."""

from __future__ import annotations

from evolve.serve.relevance import is_relevant
from evolve.text.tokens import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from sqlite3 import Connection
    from typing import Any

TOKENIZER = "porter ascii"
INDEXED_BODY = 1000


def indexed(name: str, description: str, body: str) -> list[str]:
    return [" ".join(words(text)) for text in (name, description, body[:INDEXED_BODY])]


def ranked(
    db: Connection, text: str, limit: int, columns: str, where: str, scope: Mapping[str, Any]
) -> list[Any]:
    query = " OR ".join(f'"{word}"' for word in list(dict.fromkeys(words(text[:8000])))[:64])
    if not query:
        return []
    return db.execute(
        f"SELECT {columns} FROM search JOIN skills ON skills.rowid = search.rowid "
        f"WHERE search MATCH :query AND {where} ORDER BY bm25(search, 10, 5, 1) LIMIT :limit",
        {**scope, "query": query, "limit": limit},
    ).fetchall()


def matching(db: Connection, text: str, columns: str, where: str, scope: Mapping[str, Any]) -> list[Any]:
    task = {word for word in words(text) if len(word) > 3 or not word.isascii()}
    rows = ranked(db, text, 3, columns, where, scope)
    return [row for row in rows if is_relevant(task, set(words(row[1])), set(words(row[4])))]
