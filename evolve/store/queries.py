"""Statements that several repositories need."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Insert, Row, Select, Table, bindparam

from evolve.errors import StoreError
from evolve.model.value import Value

V = TypeVar("V", bound=Value)

PARAMETERS = 5_000
"""Well below the number that either database accepts in one statement."""


def among(
    connection: Connection, query: Select[*tuple[Any, ...]], column: ColumnElement[Any], values: Iterable[str]
) -> Iterator[Row[*tuple[Any, ...]]]:
    """The query's rows where the column has one of the values, however many there are."""
    remaining = iter(dict.fromkeys(values))
    while chunk := list(islice(remaining, PARAMETERS)):
        yield from connection.execute(narrowed(query, column), {"among": chunk}).all()


@lru_cache(maxsize=64)
def narrowed(query: Select[*tuple[Any, ...]], column: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    """Building a statement costs SQLAlchemy more than running it, so pass one that was built once."""
    return query.where(column.in_(bindparam("among", expanding=True)))


def decoded(text: str | bytes) -> Any:
    try:
        return from_json(text)
    except (ValueError, TypeError) as error:
        raise StoreError("A stored row is not valid JSON. Run `evolve audit verify`.") from error


def parsed(kind: type[V], fields: dict[str, Any]) -> V:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise StoreError(f"A stored {kind.__name__} has a bad {where}. Run `evolve audit verify`.") from error


def insert(connection: Connection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        connection.execute(insertion(table), rows)


@cache
def insertion(table: Table) -> Insert:
    return table.insert()
