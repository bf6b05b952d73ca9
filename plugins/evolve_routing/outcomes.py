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
PASSED = re.compile(r"1([.,]0+)?|true|yes|pass(ed)?", re.IGNORECASE)
FAILED = re.compile(r"0([.,]0+)?|false|no|fail(ed)?|needs_changes", re.IGNORECASE)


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
    kind = [heading(cell) for cell in header].index("task_type")
    units = {at: unit_name(cell) for at, cell in enumerate(header) if cell and heading(cell) not in NOT_UNITS}
    if len(set(units.values())) < len(units):
        raise EvolveError("two columns have the same name. Rename one.")
    tasks = []
    for number, row in rows:
        if row == header:
            continue
        if any(row[len(header) :]):
            raise EvolveError(f"line {number} has more cells than the header. Quote any cell with a comma.")
        row += [""] * (len(header) - len(row))
        if not row[kind]:
            raise EvolveError(f"line {number} has no task_type. Fill it in, or remove the line.")
        passes = {unit: outcome(row[at], unit, number) for at, unit in units.items()}
        tasks.append(Task(type_name(row[kind]), passes))
    if not (units and tasks):
        raise EvolveError(f"it has no {'tasks' if units else 'units'}. {SHAPE}")
    return tasks


def outcome(cell: str, unit: str, line: int) -> float:
    if PASSED.fullmatch(cell):
        return 1.0
    if FAILED.fullmatch(cell):
        return 0.0
    found = repr(clip(cell, 40)) if cell else "nothing"
    raise EvolveError(f"line {line} has {found} under {unit!r}. {SHAPE}")
