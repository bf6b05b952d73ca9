"""What every command needs, a plugin's too: flags, output, and text that stays text."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import zip_longest
from typing import Annotated, Any

import typer
from pydantic_core import to_jsonable_python
from rich.console import Console
from rich.table import Table
from rich.text import Text

from evolve.errors import EvolveError

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Name = Annotated[str, typer.Argument(metavar="NAME[@VERSION]", show_default=False)]

LONGEST_TABLE = 100
"""Rich takes a millisecond for each row."""

CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

# Into a pipe nothing is wrapped, so that a name or a sentence can be searched for.
stdout = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1_000)
stderr = Console(markup=False, emoji=False, highlight=False, stderr=True)


def escaped(value: object) -> str:
    return CONTROLS.sub(lambda match: ascii(match[0])[1:-1], str(value))


def plain(value: object, style: str = "") -> Text:
    """Text that cannot steer the terminal: escape codes are shown, and markup is not read."""
    return Text(escaped(value), style)


def say(value: object = "", style: str = "") -> None:
    stdout.print(plain(value, style), soft_wrap=True)


def warn(value: object) -> None:
    stderr.print(plain(value, "yellow"), soft_wrap=True)


def print_json(document: Any) -> None:
    # Indenting is several times slower, and only a person gains by it.
    print(json.dumps(to_jsonable_python(document), indent=2 if sys.stdout.isatty() else None))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    rows = list(rows)
    if len(rows) > LONGEST_TABLE or not stdout.is_terminal:
        print_lines([headers, *rows])
        return
    table = Table(box=None, pad_edge=False, header_style="dim")
    for header in headers:
        table.add_column(header, overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
    stdout.print(table)


def print_lines(rows: Sequence[Sequence[object]]) -> None:
    """A row to a line, with no colour and no wrapping."""
    cells = [[escaped(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def suggest(command: str) -> None:
    say(f"\nNext: {command}", "cyan")


def confirm(question: str, yes: bool) -> None:
    if yes:
        return
    if not sys.stdin.isatty():
        raise EvolveError(f"{question} There is no terminal to ask on, so add --yes to confirm.")
    typer.confirm(plain(question).plain, abort=True, err=True)


def moment(text: str) -> datetime:
    """An ISO 8601 date or time, which is local unless it has an offset."""
    try:
        return datetime.fromisoformat(text).astimezone(UTC)
    except (ValueError, OverflowError):
        raise typer.BadParameter(f"{text!r} is not a time such as 2027-03-01 or 2027-03-01T14:30Z.") from None
