"""A run's evaluations: counted against its budget, and taken from the store where they are there."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.folders import Folder
from evolve_training.benchmark import Dimension, Task
from evolve_training.evaluation import Evaluation, Evaluator, Request, in_threads
from evolve_training.executors import Executor


class BudgetSpentError(Exception):
    pass


@dataclass
class Scorer:
    """A stored evaluation counts too, so that a resumed run stops where an unbroken one would."""

    evolver: Evolver
    executor: Executor
    dimensions: Sequence[Dimension]
    evaluator: Evaluator
    budget: int
    charter: str = ""
    paid: int = 0
    _known: dict[str, Evaluation] = field(default_factory=dict)

    @property
    def used(self) -> int:
        return len(self._known)

    def __call__(self, jobs: Sequence[tuple[Folder, Task]]) -> list[Evaluation]:
        requests = [
            Request.of(self.evolver, self.executor, *job, self.dimensions, self.charter) for job in jobs
        ]
        keys = [request.key for request in requests]
        new = {key: request for key, request in zip(keys, requests, strict=True) if key not in self._known}
        if self.used + len(new) > self.budget:
            raise BudgetSpentError
        if unpaid := self._collect(new):
            batch = list(unpaid.values())
            (self.evaluator if batch[0].portable else in_threads(self.evolver))(batch)
            if missing := self._collect(unpaid):
                raise EvolveError(
                    f"The evaluator stored no result for {len(missing)} tasks. Check its workers."
                )
            self.paid += len(batch)
        return [self._known[key] for key in keys]

    def _collect(self, requests: dict[str, Request]) -> dict[str, Request]:
        """Take what the store has, and return the rest."""
        with self.evolver.read() as tx:
            self._known |= {key: found for key in requests if (found := tx.records.get(Evaluation, key))}
        return {key: request for key, request in requests.items() if key not in self._known}
