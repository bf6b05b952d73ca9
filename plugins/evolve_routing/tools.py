"""The commands of `evolve route`, for MCP. The docstrings are what the agent reads."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from evolve import Evolver
from evolve_routing.outcomes import read_tasks
from evolve_routing.replay import RUNS, replay
from evolve_routing.requests import Requests
from evolve_routing.reviews import Finding
from evolve_routing.router import Router
from evolve_routing.views import choice_document, unit_document

BuiltIn = Literal["pooled", "thompson", "classic"]
"""An agent may name no module for this process to import."""


class Tools:
    def __init__(self, evolver: Evolver) -> None:
        self._router = Router(evolver)
        self._requests = Requests(self._router)

    def offered(self) -> list[Callable[..., object]]:
        return [getattr(self, name) for name in vars(Tools) if name.startswith("route_")]

    def route_register(
        self, name: str, model: str = "", prompt: str = "", tools: tuple[str, ...] = ()
    ) -> str:
        """Add a worker that tasks can be routed to: a model, a system prompt and tools."""
        return json.dumps(unit_document(self._requests.register(name, model, prompt, tools)))

    def route_choose(self, task_type: str = "", task: str = "", candidates: list[str] | None = None) -> str:
        """Choose the worker for a task. Gives the decision's id, and the worker's model, prompt and tools.

        `task_type` is a short label, such as api-route. Without one, it is inferred from `task`.
        """
        choice = self._router.choose(task_type, task=task, candidates=candidates)
        document = self._requests.assignment(choice)
        return json.dumps(
            {key: value for key, value in document.items() if key not in ("contenders", "task")}
        )

    def route_feedback(
        self,
        verdict: str,
        decision: int | None = None,
        unit: str = "",
        task_type: str = "",
        review: str = "",
        findings: tuple[Finding, ...] = (),
        fix_rounds: int = 0,
        score: float | None = None,
        cost: float = 0.0,
        episode: str | None = None,
        project: str | None = None,
    ) -> str:
        """Report the review of a worker's task, once it is over: PASS or NEEDS_CHANGES.

        Name the decision, or else the unit and the task type. Give the findings of every round, and the
        number of rounds of fixes. A `review` id counts once; by default a decision has one review.
        """
        unit, task_type, review = self._requests.subject(decision, unit, task_type, review)
        reviewed = self._router.feedback(
            unit,
            task_type,
            verdict,
            review=review,
            findings=findings,
            fix_rounds=fix_rounds,
            score=score,
            cost=cost,
            decision=decision,
            episode=episode,
            project=project,
        )
        return reviewed.model_dump_json()

    def route_stats(self, unit: str = "") -> str:
        """The record of one worker, or of all, by task type."""
        units = [self._router.unit(unit)] if unit else self._router.units()
        return json.dumps([unit_document(each) for each in units])

    def route_why(self, decision: int | None = None) -> str:
        """Explain a decision; by default, the latest."""
        return json.dumps(choice_document(self._router.why(decision)))

    def route_clone(
        self,
        parent: str,
        name: str,
        model: str | None = None,
        prompt: str | None = None,
        tools: list[str] | None = None,
    ) -> str:
        """Add a worker that is like its parent except as given, and starts from the parent's record."""
        return json.dumps(unit_document(self._requests.clone(parent, name, model, prompt, tools)))

    def route_replay(self, path: str, strategy: BuiltIn | None = None, runs: int = RUNS) -> str:
        """Compare strategies on a CSV file of known outcomes. Stores nothing.

        It needs a task_type column, and a column of 1 and 0 for each worker.
        """
        strategies = [strategy] if strategy else []
        return replay(read_tasks(Path(path).expanduser()), strategies, runs).model_dump_json()
