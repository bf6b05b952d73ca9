"""What the commands and the MCP tools share. Either may be called by an agent."""

from collections.abc import Sequence
from typing import Any

from evolve.errors import EvolveError
from evolve_routing.decisions import Choice
from evolve_routing.registry import drafted
from evolve_routing.router import UNREADABLE, Router
from evolve_routing.units import Unit
from evolve_routing.views import choice_document


class Requests:
    def __init__(self, router: Router) -> None:
        self._router = router

    def register(
        self, name: str, model: str, prompt: str, tools: Sequence[str], parent: str | None = None
    ) -> Unit:
        self._screen(prompt)
        with self._router.change() as registry:
            old = registry.find(name)
            if old and old.makeup != drafted(name, model, prompt, tools).makeup:
                self._router.evolver.actor.require_person(f"change {old.name} (an agent may clone it)")
            return registry.register(name, model=model, prompt=prompt, tools=tools, parent=parent)

    def clone(
        self, parent: str, name: str, model: str | None, prompt: str | None, tools: Sequence[str] | None
    ) -> Unit:
        self._screen(prompt or "")
        return self._router.clone(parent, name, model=model, prompt=prompt, tools=tools)

    def assignment(self, choice: Choice) -> dict[str, Any]:
        """The choice, with what is needed to start its worker."""
        try:
            unit = self._router.unit(choice.unit)
        except UNREADABLE:
            unit = Unit(key=choice.unit)
        return choice_document(choice) | unit.model_dump(mode="json", include={"model", "prompt", "tools"})

    def subject(self, decision: int | None, unit: str, task_type: str, review: str) -> tuple[str, str, str]:
        """The unit, task type and id of a review. A decision supplies those that are missing."""
        if decision is not None:
            review = review or f"decision {decision}"
            if not (unit and task_type):
                choice = self._router.why(decision)
                return unit or choice.unit, task_type or choice.task_type, review
        if not (unit and task_type):
            raise EvolveError("Whose work was reviewed? Name the decision, or the unit and the task type.")
        return unit, task_type, review

    def _screen(self, prompt: str) -> None:
        pass
