"""A table of how every unit did on every task, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from evolve.errors import EvolveError
from evolve.text.redaction import clip
from evolve_routing.inputs import read_text, type_name, unit_name

SHAPE = "It needs a task_type column, and a column of 1 (passed) and 0 (failed) for each unit."
NOT_UNITS = ("task_type", "task_id", "task", "id")
HEADER_WITHIN = 50
WORDS = {
    **dict.fromkeys(("true", "yes", "pass", "passed"), 1.0),
    **dict.fromkeys(("false", "no", "fail", "failed", "needs_changes"), 0.0),
}


class Task(NamedTuple):
    task_type: str
    passes: Mapping[str, float]
    """Each unit's chance of passing. In a table of real outcomes it is 0 or 1."""


def read_tasks(path: Path) -> list[Task]:
    text = read_text(path)
    try:
        for delimiter in ",;\t|":
            rows = rows_in(text, delimiter)
            for number, row in rows:
                if "task_type" in map(heading, row):
                    return tasks_under(row, rows)
                if number > HEADER_WITHIN:
                    break
    except (EvolveError, csv.Error) as error:
        raise EvolveError(f"Cannot replay {path}: {error}") from None
    raise EvolveError(f"{path} has no header row. {SHAPE}")


def rows_in(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    for row in reader:
        if any(cells := [cell.strip() for cell in row]):
            yield reader.line_num, cells


def heading(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.lower())


def tasks_under(header: list[str], rows: Iterator[tuple[int, list[str]]]) -> list[Task]:
    """A column with no outcome in it holds remarks."""
    kind = [heading(cell) for cell in header].index("task_type")
    body = [(number, row + [""] * (len(header) - len(row))) for number, row in rows if row != header]
    columns = [
        (unit_name(cell), at)
        for at, cell in enumerate(header)
        if cell and heading(cell) not in NOT_UNITS and any(outcome(row[at]) is not None for _, row in body)
    ]
    if not columns:
        raise EvolveError(f"it has no {'units' if body else 'tasks'}. {SHAPE}")
    if len(units := dict(sorted(columns))) < len(columns):
        raise EvolveError("two columns have the same name. Rename one.")
    tasks = []
    for number, row in body:
        if any(row[len(header) :]):
            raise EvolveError(f"line {number} has more cells than the header. Quote any cell with a comma.")
        if not row[kind]:
            raise EvolveError(f"line {number} has no task_type. Fill it in, or remove the line.")
        passes = {}
        for unit, at in units.items():
            if (passed := outcome(row[at])) is None:
                found = repr(clip(row[at], 40)) if row[at] else "nothing"
                raise EvolveError(f"line {number} has {found} under {unit!r}. {SHAPE}")
            passes[unit] = passed
        tasks.append(Task(type_name(row[kind]), passes))
    return tasks


def outcome(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return WORDS.get(heading(cell))
    return number if number in (0, 1) else None
