"""A CLI command, described without importing it."""

from typing import NamedTuple


class Command(NamedTuple):
    name: str
    target: str
    """`module:attribute` of a function or a `typer.Typer`, imported only when the command runs."""
    help: str
    group: str = "Plugins"
