"""Read the files that a person writes: plans, benchmarks, and tables of tasks or examples."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from evolve.errors import EvolveError

MAX_BYTES = 10_000_000
TABLES = ".jsonl", ".csv", ".tsv"

M = TypeVar("M", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise EvolveError(f"{path} is past the limit of {MAX_BYTES:,} bytes. Make it smaller.")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise EvolveError(f"Cannot read {path}: {error.strerror}. Check the path and its rights.") from None
    except UnicodeError:
        raise EvolveError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


class _Verbatim(yaml.SafeLoader):
    """Leaves `no`, `1.10` and `2027-01-04` as they were typed, since each may be an expected answer."""

    def construct_scalar_as_text(self, node: yaml.ScalarNode) -> str:
        return self.construct_scalar(node)


for _kind in ("bool", "int", "float", "timestamp", "value"):
    _Verbatim.add_constructor(f"tag:yaml.org,2002:{_kind}", _Verbatim.construct_scalar_as_text)


def parse_yaml(text: str, where: object, *, verbatim: bool = False) -> dict[str, Any]:
    try:
        fields = yaml.load(text, _Verbatim if verbatim else yaml.SafeLoader)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise EvolveError(
            f"{where} is not usable YAML: {' '.join(str(error).split())}. Correct it."
        ) from None
    if not isinstance(fields, dict):
        raise EvolveError(f"{where} must hold `key: value` lines. docs/training.md has an example.")
    return fields


def validated(kind: type[M], fields: object, where: object) -> M:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        problem = first["msg"].removeprefix("Value error, ")
        raise EvolveError(f"{where}{f', {place}' if place else ''}: {problem}. Correct it.") from None


def rows(text: str, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each row of a JSON Lines, CSV or TSV table, with its line. Keys are in lower case."""
    for line, row in (_json_rows if name.lower().endswith(".jsonl") else _csv_rows)(text, name):
        yield line, {key.strip().lower(): value for key, value in row.items() if value not in ("", None)}


def _json_rows(text: str, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line.strip():
            try:
                yield number, {**json.loads(line)}
            except (ValueError, TypeError, RecursionError):
                raise EvolveError(f"{name}, line {number}: not one JSON object. Correct it.") from None


def _csv_rows(text: str, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """The header is the first row with an `input` column, and it decides the separator."""
    for separator in ",;\t|":
        table = csv.reader(io.StringIO(text), delimiter=separator)
        try:
            header = next((row for row in table if "input" in [cell.strip().lower() for cell in row]), None)
            for row in table:
                if header and any(row[len(header) :]):
                    raise csv.Error("more cells than the header has; quote a cell that holds the separator")
                if header and any(cell.strip() for cell in row):
                    yield table.line_num, dict(zip(header, row, strict=False))
        except csv.Error as error:
            raise EvolveError(f"{name}, line {table.line_num}: {error}. Correct it.") from None
        if header:
            return
