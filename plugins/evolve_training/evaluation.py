"""One evaluation: a skill does one task, and the answer is marked. Nothing is paid for twice."""

import json
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import entry_points
from typing import Any, Self

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.folders import File, Folder
from evolve.model.ledger import digest
from evolve.model.value import Record, Value
from evolve_training.benchmark import Dimension, Task, tidy
from evolve_training.checks import Attempt, Command, Judge
from evolve_training.executors import Executor, FunctionExecutor, refuse_login_error
from evolve_training.keeping import keep
from evolve_training.prompts import model_for
from evolve_training.settings import TrainingSettings

Evaluator = Callable[[Sequence["Request"]], None]
"""Returns once `evaluate` has stored every request's result, or raises an `EvolveError`."""


class Answer(Record):
    """Kept apart from its marks, so that a broken judge or a new dimension does not run the task again."""

    namespace = "training.answer"

    output: str


class Marked(Record):
    """The mark of a command, which may be slow."""

    namespace = "training.mark"

    mark: float


class Evaluation(Record):
    namespace = "training.evaluation"

    skill: str
    """The digest of the bytes that did the task."""
    task: str
    output: str
    marks: dict[str, float]


class Request(Value):
    """All that an evaluation needs. `model_dump(mode="json")` can be sent to another machine."""

    executor: Executor
    files: tuple[tuple[str, str, bool], ...]
    """The skill: each file's path, its bytes as Latin-1, and whether it is executable."""
    task: Task
    dimensions: tuple[Dimension, ...]
    charter: str = ""
    """An agent's constitution, which comes before the skill's instructions."""
    judge: str = ""

    @classmethod
    def of(
        cls,
        evolver: Evolver,
        executor: Executor,
        skill: Folder,
        task: Task,
        dimensions: Sequence[Dimension],
        charter: str = "",
    ) -> Self:
        judged = any(isinstance(dimension.check, Judge) for dimension in dimensions)
        return cls(
            executor=executor,
            files=tuple((file.path, file.data.decode("latin-1"), file.executable) for file in skill.files),
            task=task.replace(split=None),
            dimensions=tuple(dimension.replace(weight=1.0) for dimension in dimensions),
            charter=charter,
            judge=model_for(evolver, "A dimension with no check").name if judged else "",
        )

    @property
    def key(self) -> str:
        # Sorted, since a queue may reorder the keys of a schema.
        return digest(json.dumps(self.model_dump(mode="json"), sort_keys=True))

    @property
    def portable(self) -> bool:
        """Whether another process can evaluate it."""
        return not isinstance(self.executor, FunctionExecutor)

    @property
    def skill(self) -> Folder:
        files = (File(path=path, data=data.encode("latin-1"), executable=x) for path, data, x in self.files)
        return Folder(files=tuple(files))


def evaluate(evolver: Evolver, request: Request | Mapping[str, Any]) -> Evaluation:
    """The stored result under `request.key`, made first if there is none. A failure stores no score."""
    request = Request.model_validate(request)
    key, skill, task = request.key, request.skill, request.task
    asked = digest(request.executor.model_dump_json(), request.charter, skill.digest, task.input)
    with evolver.read() as tx:
        evaluation, answer = tx.records.get(Evaluation, key), tx.records.get(Answer, asked)
    if evaluation:
        return evaluation
    if request.judge and (judge := model_for(evolver, "The judge").name) != request.judge:
        raise EvolveError(f"The run's judge is {request.judge}, and this home names {judge}. Name the same.")
    if answer is None:
        instructions = f"{request.charter}\n\n{skill.manifest.body}".strip()
        output = tidy(request.executor.run(evolver, skill, instructions, task.input))
        refuse_login_error(output, f"{instructions}\n{task.input}\n{task.expected}")
        answer = keep(evolver, Answer(key=asked, output=output))
    marks = {
        dimension.name: _mark(evolver, dimension, task, answer.output) for dimension in request.dimensions
    }
    return keep(
        evolver, Evaluation(key=key, skill=skill.digest, task=task.id, output=answer.output, marks=marks)
    )


def _mark(evolver: Evolver, dimension: Dimension, task: Task, output: str) -> float:
    if not output and task.expected != "":
        return 0  # Silence would meet every rule that only forbids something.
    check, attempt = dimension.check, Attempt(task.input, task.expected, output, dimension.rubric)
    if not isinstance(check, Command):
        return check.mark(evolver, attempt)
    key = digest(check.program.fingerprint, attempt)
    with evolver.read() as tx:
        marked = tx.records.get(Marked, key)
    return (marked or keep(evolver, Marked(key=key, mark=check.mark(evolver, attempt)))).mark


def in_threads(evolver: Evolver) -> Evaluator:
    workers = TrainingSettings.load(evolver.home).workers

    def run(requests: Sequence[Request]) -> None:
        # After a failure, `map` cancels what has not started.
        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(lambda request: evaluate(evolver, request), requests))

    return run


def evaluator_for(evolver: Evolver) -> Evaluator:
    """The first that a plugin offers. Each entry point is `(evolver) -> Evaluator | None`."""
    points = sorted(entry_points(group="evolve_training.evaluators"), key=lambda point: point.name)
    offers = (point.load()(evolver) for point in points if point.name not in evolver.settings.disabled)
    return next(filter(None, offers), None) or in_threads(evolver)
