"""A plugin's part of each round of `evolve daemon`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Job(NamedTuple):
    name: str
    run: Callable[[], Iterable[str] | None]
    """Returns what went wrong, if anything. Raising stops no other job."""
