"""What a source yields."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import FiniteFloat

from evolve import Evolver
from evolve.model.value import Value
from evolve_training.benchmark import Task
from evolve_training.documents import TABLES, rows, validated


class Piece(Value):
    """A document; or with a `task`, one example of the work."""

    source: str
    """Where it was found, exactly enough to find it again."""
    text: str = ""
    task: Task | None = None
    rating: FiniteFloat | None = None
    """Higher is better, on any scale that the examples share."""
    episode: str | None = None
    """The stored episode that a document tells of."""


class Skipped(NamedTuple):
    source: str
    reason: str


class Lead(NamedTuple):
    """One line under a plan's `sources`."""

    kind: str
    target: str
    directory: Path
    """Where relative paths start."""


Source = Callable[[Evolver, Lead], Iterable[Piece | Skipped]]
"""Raises `EvolveError` if the lead itself cannot be reached."""


def pieces_of(text: str, source: str) -> Iterator[Piece | Skipped]:
    """Each row of a table with `input` and `output` is an example. Any other file is a document."""
    if not source.lower().endswith(TABLES):
        yield Piece(source=source, text=text)
        return
    found = False
    for line, row in rows(text, source):
        found, where = True, f"{source}, line {line}"
        if "input" in row and "expected" in row:
            task = {key: row.get(key) for key in Task.model_fields}
            yield validated(Piece, {"source": where, "task": task, "rating": row.get("rating")}, where)
        else:
            yield Skipped(where, "it has no `input` or no `output`")
    if not found:
        yield Skipped(source, "it has no `input` column, or no rows")
