"""The reviser. It is handed training tasks only, and it remembers what did not help."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, islice
from random import Random
from typing import NamedTuple

from pydantic import BaseModel, Field

from evolve import Evolver
from evolve.model.language import UnusableAnswerError
from evolve.text.redaction import clip
from evolve_training.benchmark import Dimension, Task, tidy
from evolve_training.candidates import EXAMPLES_PER_EDIT, Candidate, Change, crossover, mutations, varied
from evolve_training.checks import FULL
from evolve_training.evaluation import Evaluation
from evolve_training.prompts import ask

MAX_EDIT = 600
MAX_GROWTH = 20_000
"""Characters that training may add to a skill."""
APPROACHES = (
    "a short numbered procedure",
    "as few words as will do",
    "the form of the answer first, then the rules",
    "the common mistakes, and how to avoid each",
)


class Edit(BaseModel):
    find: str
    replace: str


class Revision(BaseModel):
    edits: list[Edit] = Field(min_length=1, max_length=3)


class Rewrite(BaseModel):
    instructions: str = Field(min_length=1)


class Practice(NamedTuple):
    task: Task
    evaluation: Evaluation


@dataclass
class Reviser:
    evolver: Evolver
    seed: Candidate
    tasks: Sequence[Task]
    knowhow: str
    has_model: bool
    failed: list[Change] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._chance = Random(0)  # A resumed run must take the same path.
        self._tried = {self.seed.body}
        self._refused: set[Task] = set()
        self._models_turn = self.has_model

    def edit(
        self, current: Candidate, weakest: Sequence[Dimension], failures: Sequence[Practice]
    ) -> Change | None:
        """A small change for the weakest dimension that has failures, unless none is left to try."""
        for dimension in weakest:
            if failed := [f for f in failures if f.evaluation.marks[dimension.name] < FULL]:
                change = self._by_model(current, dimension, failed) if self._models_turn else None
                if change is None:
                    self._models_turn = False
                    change = self._by_example(current, dimension, failed)
                if change is None and self.has_model:
                    change = self._by_model(current, dimension, failed)
                if change:
                    return change
        return None

    def reject(self, change: Change, current: Candidate) -> None:
        """Remember an edit that failed. The model and worked examples each go on while they help."""
        self.failed.append(change)
        self._refused |= set(change.candidate.examples) - set(current.examples)
        self._models_turn = self.has_model and not self._models_turn

    def breed(self, current: Candidate, dimensions: Sequence[Dimension], count: int) -> list[Change]:
        """Mutations of the best version, and crossovers of edits that were not enough on their own."""
        pairs = combinations(self.failed[::-1][:6], 2)
        crossed = (
            Change(
                crossover(current, a.candidate, b.candidate), f"crossover: ({a.summary}) with ({b.summary})"
            )
            for a, b in pairs
        )
        mutated = chain.from_iterable(mutations(current, self.tasks, self._chance) for _ in range(count))
        kinds = map(self._new, (crossed, mutated, self._rewrites(current, dimensions)))
        # One at a time, so that nothing is written or marked as tried that is not then scored.
        return list(islice(_in_turn(list(kinds)), count))

    def _new(self, changes: Iterator[Change]) -> Iterator[Change]:
        for change in changes:
            body = change.candidate.body
            if body and body not in self._tried and len(body) <= len(self.seed.body) + MAX_GROWTH:
                self._tried.add(body)
                yield change._replace(summary=" ".join(clip(change.summary, 300).split()))

    def _first_new(self, candidate: Candidate, summary: str) -> Change | None:
        return next(self._new(iter([Change(candidate, summary)])), None)

    def _by_example(self, current: Candidate, weak: Dimension, failures: Sequence[Practice]) -> Change | None:
        unused = [f.task for f in failures if f.task not in self._refused and f.task not in current.examples]
        chosen = varied(unused, EXAMPLES_PER_EDIT)
        summary = f"{weak.name}: {len(chosen)} worked example{'s' * (len(chosen) != 1)}"
        return self._first_new(current.with_examples(chosen), summary)

    def _by_model(self, current: Candidate, weak: Dimension, failures: Sequence[Practice]) -> Change | None:
        data = {
            "instructions": current.instructions,
            "dimension": {"name": weak.name, "rubric": weak.rubric},
            "failures": [
                {
                    "input": clip(task.input, 1_500),
                    "expected": task.expected,
                    "output": clip(run.output, 1_500),
                }
                for task, run in failures[:EXAMPLES_PER_EDIT]
            ],
            "notes": self.knowhow,
            "failed_edits": [change.summary for change in self.failed[-10:]],
        }
        try:
            edits = ask(self.evolver, "revise", data, Revision, retry=False).edits
        except UnusableAnswerError:
            return None
        text = current.instructions
        for edit in edits:
            if max(len(edit.find), len(edit.replace)) > MAX_EDIT or (
                edit.find and text.count(edit.find) != 1
            ):
                return None
            text = text.replace(edit.find, edit.replace) if edit.find else f"{text}\n{edit.replace}"
        told = "; ".join(f"{e.find!r} to {e.replace!r}" if e.find else f"add {e.replace!r}" for e in edits)
        return self._first_new(current._replace(instructions=tidy(text)), f"{weak.name}: {told}")

    def _rewrites(self, current: Candidate, dimensions: Sequence[Dimension]) -> Iterator[Change]:
        for approach in self._chance.sample(APPROACHES, 2) if self.has_model else ():
            data = {
                "instructions": current.instructions,
                "approach": approach,
                "dimensions": {dimension.name: dimension.rubric for dimension in dimensions},
                "notes": self.knowhow,
            }
            try:
                text = ask(self.evolver, "mutate", data, Rewrite, retry=False).instructions
            except UnusableAnswerError:
                return
            yield Change(current._replace(instructions=tidy(text)), f"mutation: rewritten as {approach}")


def _in_turn(sources: list[Iterator[Change]]) -> Iterator[Change]:
    while sources:
        source = sources.pop(0)
        if change := next(source, None):
            sources.append(source)
            yield change
