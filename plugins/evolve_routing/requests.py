"""What the commands and the MCP tools share. Either may be called by an agent."""

from collections.abc import Sequence
from typing import Any

from evolve import Evolver
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.folders import Folder
from evolve.model.scans import Candidate, ScanLevel, ScanRole, Verdict
from evolve.text.redaction import redact
from evolve_routing.decisions import Choice
from evolve_routing.registry import drafted
from evolve_routing.router import UNREADABLE, Router
from evolve_routing.units import Status, Unit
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
            if (
                old
                and old.status is not Status.STANDBY
                and old.makeup != drafted(name, model, prompt, tools).makeup
            ):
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
        """A prompt outlives the conversation that wrote it, so an agent's must pass the rule scanners."""
        evolver = self._router.evolver
        if prompt.strip() and not evolver.actor.is_person and (reason := objection(evolver, prompt)):
            raise NotAllowedError(f"The prompt was not stored. {reason} A person can register it.")


def objection(evolver: Evolver, prompt: str) -> str | None:
    plugins = evolver.plugins
    scanners = [each for each in plugins.scanners if getattr(each, "role", ScanRole.RULES) == ScanRole.RULES]
    if not scanners or any(kind in ("load", "scanners") for _, kind in plugins.faults):
        return "A rule scanner is missing."
    candidate = Candidate(folder=Folder.of("prompt", "A worker's prompt.", prompt), level=ScanLevel.LEARNED)
    try:
        findings = [finding for scanner in scanners for finding in scanner.scan(candidate)]
    except Exception as error:
        return f"A scanner failed with {type(error).__name__}."
    return next((redact(each.reason) for each in findings if each.verdict is not Verdict.PASS), None)
