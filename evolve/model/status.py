"""A plugin's part of `evolve status`."""

from typing import Any, NamedTuple


class StatusPart(NamedTuple):
    name: str
    """Its key in the JSON."""
    data: Any
    lines: tuple[str, ...] = ()
    """The same, for a person."""
