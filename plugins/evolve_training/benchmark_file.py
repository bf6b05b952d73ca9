"""`benchmark.md`: prose for people, and one `yaml` block that is the benchmark itself."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from evolve.errors import EvolveError
from evolve_training.benchmark import Benchmark, Dimension, Split, Task, dealt, require_enough
from evolve_training.checks import Command, Schema
from evolve_training.documents import parse_yaml, read_text, rows, validated
from evolve_training.programs import Program

BLOCK = re.compile(r"^```ya?ml[ \t]*\n(.*?)^```[ \t]*$", re.DOTALL | re.MULTILINE | re.IGNORECASE)
OPTIONS = "pattern", "absent", "field", "ignore_case"


def read_benchmark(path: Path, earlier: Mapping[str, Split]) -> Benchmark:
    text = read_text(path)
    if block := BLOCK.search(text):
        text = "\n" * text.count("\n", 0, block.start(1)) + block[1]  # So that errors name the right line.
    fields = parse_yaml(text, path)
    typed = parse_yaml(text, path, verbatim=True).get("tasks")
    listed = _tasks(_as_typed(fields.get("tasks") or [], typed), path)
    require_enough(tasks := dealt(listed, earlier))
    answers = {task.id: task.expected for task in tasks}
    if twice := next((task for task in listed if task.expected != answers[task.id]), None):
        raise EvolveError(f"{path}: the task {twice.input[:60]!r} has two different answers. Keep one.")
    if isinstance(dimensions := fields.get("dimensions"), list):
        fields["dimensions"] = [dimension_fields(each, path.parent) for each in dimensions]
    return validated(Benchmark, fields | {"tasks": tasks}, path)


def dimension_fields(written: object, directory: Path) -> object:
    """People write a check's options beside the dimension's name."""
    if not isinstance(written, dict):
        return written
    fields = dict(written)
    check = {option: fields.pop(option) for option in OPTIONS if option in fields}
    implied = next((kind for kind in ("pattern", "schema", "command") if kind in written), "judge")
    if "schema" in fields:
        check["shape"] = fields.pop("schema")
    if "command" in fields:
        check["program"] = Program.of(fields.pop("command"), directory / str(fields.pop("directory", "")))
    return fields | {"check": check | {"kind": fields.get("check", implied)}}


def render_benchmark(name: str, benchmark: Benchmark, *, copy: bool = False) -> str:
    fields = {
        "pass_line": benchmark.pass_line,
        "dimensions": [_written(dimension) for dimension in benchmark.dimensions],
        "tasks": [task.model_dump(mode="json", exclude_none=True) for task in benchmark.tasks],
    }
    sizes = ", ".join(f"{len(benchmark.split(split))} to {split}" for split in Split)
    editing = "This is a copy: edit the plan's own." if copy else "Edit the block to change the benchmark."
    return (
        f"# Benchmark: {name}\n\nPass line: {benchmark.pass_line:g}. Tasks: {sizes}.\n"
        f"{editing} Keep this file from whatever does the tasks.\n\n"
        f"```yaml\n{yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=110)}```\n"
    )


def _written(dimension: Dimension) -> dict[str, Any]:
    check = dimension.check
    options = check.model_dump(include=set(OPTIONS), exclude_defaults=True)
    if isinstance(check, Schema):
        options = {"schema": check.shape}
    elif isinstance(check, Command):
        options = {"command": list(check.program.arguments), "directory": check.program.directory}
    return dimension.model_dump(exclude={"check"}) | {"check": check.kind} | options


def _as_typed(tasks: Any, typed: Any) -> object:
    """`expected: no` stays text, while the numbers in `expected: {count: 3}` stay numbers."""
    if not isinstance(tasks, list) or not all(isinstance(task, dict) for task in tasks):
        return tasks
    return [
        text | {key: value for key, value in task.items() if isinstance(value, dict | list)}
        for task, text in zip(tasks, typed, strict=True)
    ]


def _tasks(written: object, path: Path) -> list[Task]:
    if isinstance(written, list):
        return [validated(Task, task, f"{path}, task {number}") for number, task in enumerate(written, 1)]
    if not isinstance(written, str):
        raise EvolveError(f"{path}: `tasks` is a list, or the name of a .jsonl or .csv file. Correct it.")
    table = path.parent / written
    tasks = [
        validated(Task, {key: row[key] for key in Task.model_fields if key in row}, f"{table}, line {line}")
        for line, row in rows(read_text(table), str(table))
    ]
    if not tasks:
        raise EvolveError(f"{table} has no tasks. It needs a column named `input`, and a row for each task.")
    return tasks
