"""A benchmark: weighted dimensions, tasks in three splits, and a pass line."""

import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Self

from pydantic import Field, field_validator, model_validator

from evolve.errors import EvolveError
from evolve.model.ledger import digest
from evolve.model.value import Value
from evolve.text.redaction import redact
from evolve_training.checks import FULL, Check, Command, Exact, Judge
from evolve_training.documents import validated
from evolve_training.programs import Program

PASS_LINE = 90.0
MAX_TASKS = 5_000


class NotEnoughEvidenceError(EvolveError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"Not enough evidence: {reason}")


class Split(StrEnum):
    TRAIN = "train"
    """Shown to the reviser."""
    SELECT = "select"
    """Decides which version is kept."""
    TEST = "test"
    """Used only for the exam."""


FEWEST = {Split.TRAIN: 5, Split.SELECT: 5, Split.TEST: 10}
SHARES = {Split.TRAIN: 0.35, Split.SELECT: 0.25, Split.TEST: 0.4}


def tidy(text: str) -> str:
    """A task or an answer as it is stored and compared."""
    return redact(text.replace("\r\n", "\n").replace("\0", "").encode(errors="replace").decode()).strip()


def gist(text: str) -> str:
    """What two spellings of one task share."""
    return " ".join(text.casefold().split()).rstrip(".?! ")


class Task(Value):
    input: str = Field(min_length=1)
    expected: str | None = None
    split: Split | None = None

    @field_validator("input", "expected", mode="before")
    @classmethod
    def _as_text(cls, value: object) -> str | None:
        if value is None:
            return None
        return tidy(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))

    @field_validator("split", mode="before")
    @classmethod
    def _in_any_case(cls, split: object) -> object:
        return split.strip().lower() if isinstance(split, str) else split

    @property
    def id(self) -> str:
        return digest(gist(self.input))[:20]


class Dimension(Value):
    name: str = Field(min_length=1, max_length=60)
    weight: float = Field(gt=0, le=FULL)
    rubric: str = Field(min_length=1)
    check: Check = Judge()

    @field_validator("name", "rubric")
    @classmethod
    def _on_one_line(cls, text: str) -> str:
        return " ".join(tidy(text).split())


class Benchmark(Value):
    dimensions: tuple[Dimension, ...] = Field(min_length=1)
    tasks: tuple[Task, ...] = Field(max_length=MAX_TASKS)
    pass_line: float = Field(PASS_LINE, ge=PASS_LINE, le=FULL)

    @model_validator(mode="after")
    def _is_measurable(self) -> Self:
        if not math.isclose(total := sum(d.weight for d in self.dimensions), FULL, abs_tol=0.11):
            raise ValueError(f"the weights add up to {total:g}, and must add up to 100")
        if len({dimension.name for dimension in self.dimensions}) < len(self.dimensions):
            raise ValueError("two dimensions have the same name")
        for dimension in self.dimensions:
            if isinstance(check := dimension.check, Exact):
                for task in self.tasks:
                    if task.expected is None or check.comparable(task.expected) is None:
                        raise ValueError(f"{task.input[:60]!r} has no `expected` answer for {dimension.name}")
        return self

    @property
    def programs(self) -> list[Program]:
        return [d.check.program for d in self.dimensions if isinstance(d.check, Command)]

    def split(self, split: Split) -> list[Task]:
        return [task for task in self.tasks if task.split is split]

    def score(self, marks: Mapping[str, float]) -> float:
        weighted = sum(dimension.weight * marks[dimension.name] for dimension in self.dimensions)
        return weighted / sum(dimension.weight for dimension in self.dimensions)

    def extended(self, added: Dimension) -> "Benchmark":
        """With one more dimension, for which the others make room."""
        room = 1 - added.weight / FULL
        others = (dimension.replace(weight=dimension.weight * room) for dimension in self.dimensions)
        return validated(Benchmark, vars(self) | {"dimensions": (*others, added)}, f"With {added.name}")


def dealt(tasks: Iterable[Task], earlier: Mapping[str, Split]) -> tuple[Task, ...]:
    """Each task once, in a split: the one that it names, else its `earlier` one, else the emptiest.

    The order is that of the tasks' hashes, so a file that is sorted by kind gives mixed splits.
    """
    known: dict[str, Task] = {}
    for task in tasks:
        twin = known.setdefault(task.id, task)
        if task.split and twin.split and task.split is not twin.split:
            raise NotEnoughEvidenceError(
                f"the splits overlap. {task.input[:60]!r} is in both {twin.split} and {task.split}. "
                "Keep each task in one."
            )
        known[task.id] = twin.replace(split=twin.split or task.split or earlier.get(task.id))
    sizes = {split: sum(task.split is split for task in known.values()) for split in Split}
    for id in sorted(id for id, task in known.items() if task.split is None):
        split = min(Split, key=lambda split: (sizes[split] >= FEWEST[split], sizes[split] / SHARES[split]))
        known[id] = known[id].replace(split=split)
        sizes[split] += 1
    return tuple(known[id] for id in sorted(known))


def quoted_in(text: str, tasks: Iterable[Task]) -> list[Task]:
    """The tasks that the text gives away. One of a word or two counts only beside its answer."""
    text = " ".join(text.casefold().split())

    def is_quoted(task: Task) -> bool:
        asked = gist(task.input)
        if asked not in text:
            return False
        beside = rf"(?<!\w){re.escape(asked)}(?!\w).{{0,20}}{re.escape(gist(task.expected or ''))}"
        return len(asked) >= 16 or bool(re.search(beside, text))

    return list(filter(is_quoted, tasks))


def require_enough(tasks: Sequence[Task]) -> None:
    sizes = {split: sum(task.split is split for task in tasks) for split in Split}
    if any(sizes[split] < FEWEST[split] for split in Split):
        have, need = (", ".join(f"{n} {split}" for split, n in counts.items()) for counts in (sizes, FEWEST))
        raise NotEnoughEvidenceError(f"too few different tasks ({have}). Add tasks, to at least {need}.")
