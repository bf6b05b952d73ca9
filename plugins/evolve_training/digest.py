"""Digest: what sets the best examples apart from average ones, as know-how and as dimensions."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

import yaml
from pydantic import BaseModel, Field

from evolve import Evolver
from evolve.text.redaction import clip
from evolve_training.benchmark import (
    FEWEST,
    Benchmark,
    Dimension,
    Split,
    Task,
    dealt,
    quoted_in,
    require_enough,
    tidy,
)
from evolve_training.checks import Exact, Pattern
from evolve_training.documents import validated
from evolve_training.hunt.harvest import Harvest, best_and_average
from evolve_training.origins import draw_on
from evolve_training.prompts import ask

MAX_TASKS = 150
WRITTEN_TASKS = 40
SHOWN = 8
NEARLY_ALL = 0.95
MOST_TRAITS = 7
EXACT_WEIGHT = 50
"""So that good form alone is far from a pass."""


class Measure(BaseModel):
    name: str = Field(min_length=1, max_length=60)
    weight: float = Field(gt=0, allow_inf_nan=False)
    rubric: str = Field(min_length=1)


class Digested(BaseModel):
    knowhow: list[str] = Field(min_length=1, max_length=20)
    dimensions: list[Measure] = Field(min_length=5, max_length=8)


class WrittenTask(BaseModel):
    input: str = Field(pattern=r"\S")
    expected: str | None


class WrittenTasks(BaseModel):
    tasks: list[WrittenTask]


class Trait(NamedTuple):
    name: str
    rubric: str
    check: Pattern
    best: float
    average: float | None
    """The share of each group that has it."""

    @property
    def gap(self) -> float:
        return 0 if self.average is None else max(self.best - self.average, 0)

    def __str__(self) -> str:
        others = "" if self.average is None else f", and {self.average:.0%} of the average ones"
        return f"{self.rubric} True of {self.best:.0%} of the best examples{others}."


@dataclass
class Digest:
    """Know-how reaches the reviser, so it is drawn from no selection or test task."""

    evolver: Evolver
    name: str
    goal: str
    harvest: Harvest
    has_model: bool
    episodes: set[str] = field(default_factory=set)
    """Those that the model has been shown."""

    def benchmark(self, earlier: Mapping[str, Split]) -> Benchmark:
        tasks = [piece.task for piece in best_and_average(self.harvest.examples)[0] if piece.task]
        if self.has_model and len({task.id for task in tasks}) < sum(FEWEST.values()):
            data = {"goal": self.goal, "wanted": WRITTEN_TASKS, "documents": self._documents(())}
            tasks += (Task(**vars(task)) for task in ask(self.evolver, "tasks", data, WrittenTasks).tasks)
        chosen = {task.id for task in tasks if task.id in earlier}
        chosen |= set(sorted({task.id for task in tasks} - chosen)[: max(MAX_TASKS - len(chosen), 0)])
        split = dealt((task for task in tasks if task.id in chosen), earlier)
        require_enough(split)
        if self.has_model:
            measures = self._by_model(split).dimensions
            weights = _apportioned([measure.weight for measure in measures], 100)
            dimensions = [
                Dimension(name=measure.name, weight=weight, rubric=measure.rubric)
                for measure, weight in zip(measures, weights, strict=True)
            ]
        else:
            dimensions = _measured(self._traits(split))
        return validated(
            Benchmark, {"dimensions": dimensions, "tasks": split}, "The benchmark that Digest made"
        )

    def knowhow(self, tasks: Sequence[Task]) -> str:
        rules = [str(trait) for trait in self._traits(tasks)]
        if self.has_model:
            rules[:0] = self._by_model(tasks).knowhow
        return "\n".join(f"- {' '.join(clip(tidy(rule), 400).split())}" for rule in rules)

    def _examples(self, tasks: Sequence[Task]) -> tuple[list[Task], list[Task]]:
        hidden = {task.id for task in tasks if task.split is not Split.TRAIN}
        best, average = (
            [piece.task for piece in group if piece.task and piece.task.id not in hidden]
            for group in best_and_average(self.harvest.examples)
        )
        return best, average

    def _traits(self, tasks: Sequence[Task]) -> list[Trait]:
        """What nearly all the best answers have, with what most sets them apart first."""
        best, average = ([task.expected or "" for task in group] for group in self._examples(tasks))
        if not best:
            return []
        longest = 10 * math.ceil(max(map(len, best)) * 1.5 / 10)
        length = {
            "name": "length",
            "rubric": f"The answer has at most {longest} characters.",
            "pattern": rf"(?s)\A.{{0,{longest}}}\Z",
        }
        traits = []
        for fields in (length, *yaml.safe_load((files(__package__) / "traits.yaml").read_text("utf-8"))):
            check = Pattern(pattern=fields["pattern"], absent=fields.get("absent", False))
            shares = fmean(map(check.holds, best)), fmean(map(check.holds, average)) if average else None
            traits.append(Trait(fields["name"], fields["rubric"], check, *shares))
        common = [trait for trait in traits if trait.best >= NEARLY_ALL]
        return sorted(common, key=lambda trait: -trait.gap)[:MOST_TRAITS]

    def _by_model(self, tasks: Sequence[Task]) -> Digested:
        best, average = (
            [{"input": clip(t.input, 1_000), "output": clip(t.expected or "", 1_000)} for t in group[:SHOWN]]
            for group in self._examples(tasks)
        )
        data = {"goal": self.goal, "best": best, "average": average, "documents": self._documents(tasks)}
        return ask(self.evolver, "digest", data, Digested)

    def _documents(self, tasks: Sequence[Task]) -> list[dict[str, Any]]:
        hidden = [task for task in tasks if task.split is not Split.TRAIN]
        safe = (piece for piece in self.harvest.documents if not quoted_in(piece.text, hidden))
        shown = list(islice(safe, SHOWN))
        self.episodes |= {piece.episode for piece in shown if piece.episode}
        draw_on(self.evolver, self.name, episodes=self.episodes)
        return [{"rating": piece.rating, "text": clip(piece.text, 2_500)} for piece in shown]


def _measured(traits: Sequence[Trait]) -> list[Dimension]:
    """The traits that tell the best from the average, and as many others as it takes to have five in all."""
    traits = [trait for place, trait in enumerate(traits) if place < 4 or trait.gap]
    weights = _apportioned([trait.gap + 0.25 for trait in traits], 100 - EXACT_WEIGHT)
    exact = Dimension(
        name="right", weight=EXACT_WEIGHT, rubric="The answer is the best example's.", check=Exact()
    )
    return [exact] + [
        Dimension(name=trait.name, weight=weight, rubric=trait.rubric, check=trait.check)
        for trait, weight in zip(traits, weights, strict=True)
    ]


def _apportioned(shares: Sequence[float], total: int) -> list[int]:
    """Whole numbers from 1 up, which add up to the total."""
    weights = [1 + int(share / sum(shares) * (total - len(shares))) for share in shares]
    weights[0] += total - sum(weights)
    return weights
