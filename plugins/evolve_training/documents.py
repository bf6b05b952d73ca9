"""Read the files that a person writes: plans, benchmarks, and tables of tasks or examples."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from evolve.errors import EvolveError

MAX_BYTES = 10_000_000
TABLES = ".jsonl", ".csv", ".tsv"
HEADER = re.compile(
    r'^(?:.*?(?P<before>[,;\t|]))??[ "\xa0]*+input[ "\xa0]*+(?:(?P<after>[,;\t|])|\r?$)',
    re.IGNORECASE | re.MULTILINE,
)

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


class _Strict(yaml.SafeLoader):
    """Refuses a key that is there twice, where YAML would silently keep the last."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise ValueError(f"`{key.value}` is there a second time on line {key.start_mark.line + 1}")
            seen.add(str(key.value))
        return node


class _Verbatim(_Strict):
    """Leaves `no`, `1.10` and `2027-01-04` as they were typed, since each may be an expected answer."""

    def construct_scalar_as_text(self, node: yaml.ScalarNode) -> str:
        return self.construct_scalar(node)


for _kind in ("bool", "int", "float", "timestamp", "value"):
    _Verbatim.add_constructor(f"tag:yaml.org,2002:{_kind}", _Verbatim.construct_scalar_as_text)


def parse_yaml(text: str, where: object, *, verbatim: bool = False) -> dict[str, Any]:
    try:
        fields = yaml.load(text, _Verbatim if verbatim else _Strict)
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
    """Each row of a JSON Lines, CSV or TSV table, with its line. Keys are in lower case.

    The answer is under `expected`, also where the table calls it `output`.
    """
    for line, row in (_json_rows if name.lower().endswith(".jsonl") else _csv_rows)(text, name):
        filled = {
            key.strip().lower(): value
            for key, value in row.items()
            if value is not None and str(value).strip()
        }
        yield line, ({"expected": filled["output"]} if "output" in filled else {}) | filled


def _json_rows(text: str, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line.strip():
            try:
                yield number, {**json.loads(line)}
            except (ValueError, TypeError, RecursionError):
                raise EvolveError(f"{name}, line {number}: not one JSON object. Correct it.") from None


def _csv_rows(text: str, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """The header is the first line with an `input` column, and it decides the separator."""
    if not (found := HEADER.search(text)):
        return
    line = text.count("\n", 0, found.start())
    separator = found["after"] or found["before"] or ","
    # Strict, or one quote that is never closed would swallow the rows after it.
    lines = io.StringIO(text[found.start() :])
    table = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    above, line = line, line + 1
    try:
        header = [cell.strip().lower() for cell in next(table)]
        if twice := [cell for cell, times in Counter(header).items() if cell and times > 1]:
            raise csv.Error(f"two columns are named `{twice[0]}`")
        line += 1
        for row in table:
            if any(map(str.strip, row[len(header) :])):
                raise csv.Error("more cells than the header has")
            if any(map(str.strip, row)):
                yield line, dict(zip(header, row, strict=False))
            line = above + table.line_num + 1
    except csv.Error as error:
        raise EvolveError(
            f"{name}, line {line}: {error}. Check its quotes and separators, or save it from a spreadsheet."
        ) from None
