"""The plugin's facade: choose a unit for a task, and learn from the review of its work."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from os import PathLike
from random import Random
from typing import NamedTuple
from uuid import uuid4

from evolve import Evolver
from evolve.errors import EvolveError
from evolve.model.ledger import digest
from evolve.model.store import Transaction
from evolve.text.redaction import INPUT, clip
from evolve_routing import decisions
from evolve_routing.decisions import Choice, Ground, state_of
from evolve_routing.inputs import checking, type_name, unit_name
from evolve_routing.registry import Registry, unknown
from evolve_routing.reviews import Findings, Receipt, Review, Reviewed, has_passed
from evolve_routing.selection import contenders, decide, update
from evolve_routing.settings import DEFAULT_WORKER, RoutingSettings
from evolve_routing.strategies import Situation, Strategy, strategy_named
from evolve_routing.task_types import GENERAL, TaskType, infer
from evolve_routing.units import Status, Unit
from evolve_routing.vetoes import barred

LABEL_WORDS = 3
"""More words than this, where a type is expected, are the text of a task."""
UNREADABLE = (EvolveError, OSError, ValueError, TypeError)
"""What a store that is missing, locked or damaged raises."""

log = logging.getLogger("evolve")


class Field(NamedTuple):
    """What one choice is made from."""

    units: dict[str, Unit]
    barred: dict[str, str]
    pinned: str | None
    situation: Situation


class Router:
    """`strategy` and `default` override the settings. `seed` makes the choices repeatable."""

    def __init__(
        self,
        evolver: Evolver,
        *,
        strategy: Strategy | str | None = None,
        default: str | None = None,
        seed: int | None = None,
    ) -> None:
        self.evolver = evolver
        self._strategy = strategy_named(strategy) if isinstance(strategy, str) else strategy
        self._default = default and unit_name(default)
        self._random = Random(seed)

    @cached_property
    def strategy(self) -> Strategy:
        return self._strategy or strategy_named(RoutingSettings.load(self.evolver.home).strategy)

    @cached_property
    def default(self) -> str:
        return self._default or unit_name(RoutingSettings.load(self.evolver.home).default)

    # Units

    @contextmanager
    def change(self) -> Iterator[Registry]:
        """One transaction in which to register, clone, retire, reinstate, expire or pin."""
        with self.evolver.write() as tx:
            yield Registry(self.evolver, tx)

    def register(
        self,
        name: str,
        *,
        model: str = "",
        prompt: str = "",
        tools: Iterable[str] = (),
        parent: str | None = None,
    ) -> Unit:
        """Safe to repeat. With another model, prompt or tools, a child of the old unit takes its name."""
        with self.change() as registry:
            return registry.register(name, model=model, prompt=prompt, tools=tools, parent=parent)

    def clone(
        self,
        parent: str,
        name: str,
        *,
        model: str | None = None,
        prompt: str | None = None,
        tools: Iterable[str] | None = None,
    ) -> Unit:
        """A child that is like its parent, except as given."""
        with self.change() as registry:
            return registry.clone(parent, name, model=model, prompt=prompt, tools=tools)

    def retire(self, name: str) -> Unit:
        """It keeps its record, and gets no task until a person reinstates it."""
        with self.change() as registry:
            return registry.retire(name)

    def units(self) -> list[Unit]:
        with self.evolver.read() as tx:
            return Registry(self.evolver, tx).units()

    def unit(self, name: str) -> Unit:
        with self.evolver.read() as tx:
            registry = Registry(self.evolver, tx)
            return registry.former(name) or registry.get(name)

    # Choosing

    def choose(
        self,
        task_type: str | None = None,
        *,
        task: str = "",
        candidates: Iterable[str] | None = None,
        override: str | None = None,
        episode: str | None = None,
    ) -> Choice:
        """Without a type, it is inferred from `task`. Trouble with the store gives the default worker."""
        if not (task_type or task.strip()):
            raise EvolveError("There is nothing to route. Give a task type, or the task's text.")
        if task_type and not task and len(task_type.split()) > LABEL_WORDS and not self._is_type(task_type):
            task_type, task = "", task_type
        choice = Choice(
            unit=unit_name(override) if override else self.default,
            task_type=type_name(task_type) if task_type else GENERAL,
            inferred=not task_type,
            task=clip(task, INPUT),
            ground=Ground.OVERRIDE if override else Ground.UNREADABLE,
            strategy=self.strategy.name,
            actor=str(self.evolver.actor),
            at=self.evolver.now(),
        )
        try:
            field = self._field(choice)
        except UNREADABLE as error:
            log.warning("Routing cannot read its registry, so the task goes to %s. %s", choice.unit, error)
            return choice
        choice = self._decide(choice, field, candidates)
        try:
            with self.evolver.write() as tx:
                return self._keep(tx, choice, episode)
        except UNREADABLE as error:
            log.warning("Routing chose %s, but could not store the decision. %s", choice.unit, error)
            return choice

    def why(self, id: int | None = None) -> Choice:
        """A stored decision; by default, the latest."""
        with self.evolver.read() as tx:
            return decisions.recall(tx, id).choice

    def _is_type(self, text: str) -> bool:
        with suppress(*UNREADABLE), self.evolver.read() as tx:
            return tx.records.get(TaskType, type_name(text)) is not None
        return False

    def _field(self, choice: Choice) -> Field:
        with self.evolver.read() as tx:
            registry = Registry(self.evolver, tx)
            task_type = infer(choice.task, tx.records.find(TaskType)) if choice.inferred else choice.task_type
            units = {unit.name: unit for unit in registry.units()}
            situation = Situation(task_type, state_of(tx).pooling, choice.at)
            return Field(
                units, barred(self.evolver, tx, units), registry.task_type(task_type).pinned, situation
            )

    def _decide(self, choice: Choice, field: Field, candidates: Iterable[str] | None) -> Choice:
        units, reasons, pinned, situation = field
        named = [choice.unit] if choice.ground is Ground.OVERRIDE else []
        listed = [candidates] if isinstance(candidates, str) else candidates
        wanted = set(units) if listed is None else set(map(unit_name, listed))
        if strangers := {*named, *wanted} - {*units, *reasons, self.default}:
            raise unknown(min(strangers), units)
        if named and choice.unit in reasons:
            raise EvolveError(
                f"{choice.unit} can take no task: {reasons[choice.unit].rstrip('.')}. Name another unit."
            )
        free = {name: unit for name, unit in units.items() if name in wanted and name not in reasons}
        selection = decide(self.strategy, free.values(), situation, self._random)
        if named:
            selection = selection._replace(unit=choice.unit, ground=Ground.OVERRIDE)
        elif pinned in free:
            selection = selection._replace(unit=pinned, ground=Ground.PIN)
        name = selection.unit or (DEFAULT_WORKER if self.default in reasons else self.default)
        return choice.replace(
            unit=name,
            version=units[name].version if name in units else 1,
            task_type=situation.task_type,
            ground=selection.ground,
            contenders=contenders(self.strategy, units, situation, selection),
        )

    def _keep(self, tx: Transaction, choice: Choice, episode: str | None) -> Choice:
        registry = Registry(self.evolver, tx)
        tx.records.put(self._worker(registry, choice.unit, choice.version).chosen(choice.task_type))
        known = registry.task_type(choice.task_type)
        if choice.task and not choice.inferred:
            tx.records.put(known.taught(choice.task))
        elif not known.revision:
            tx.records.put(known)
        return decisions.keep(tx, choice, episode)

    def _worker(self, registry: Registry, name: str, version: int | None = None) -> Unit:
        """The unit that did the work. The default worker has a record even if nobody registered it."""
        unit = registry.find(name)
        if unit is None and unit_name(name) in (self.default, DEFAULT_WORKER):
            return Unit(key=unit_name(name), status=Status.STANDBY)
        unit = unit or registry.get(name)
        return unit if version in (None, unit.version) else registry.former(f"{unit.key}@{version}") or unit

    # Learning

    def record(
        self,
        unit: str,
        task_type: str,
        *,
        passed: bool,
        fix_rounds: int = 0,
        score: float | None = None,
        cost: float = 0.0,
        review: str | None = None,
    ) -> Reviewed:
        """An outcome with no findings."""
        return self.feedback(
            unit, task_type, passed, fix_rounds=fix_rounds, score=score, cost=cost, review=review
        )

    def feedback(
        self,
        unit: str,
        task_type: str,
        verdict: str | bool,
        *,
        review: str | None = None,
        findings: Findings = (),
        fix_rounds: int = 0,
        score: float | None = None,
        cost: float = 0.0,
        decision: int | None = None,
        episode: str | None = None,
        project: str | PathLike[str] | None = None,
    ) -> Reviewed:
        """Count a review, once for each `review` id, and hand its findings to the core to learn from.

        They join `episode`, or else make an episode of their own in `project`.
        """
        listed = [findings] if isinstance(findings, str | dict) else findings
        fields = {"findings": listed, "fix_rounds": fix_rounds, "score": score, "cost": cost}
        with checking("The review"):
            given = Review.model_validate({"passed": has_passed(verdict), **fields})
        task_type = type_name(task_type)
        receipt = Receipt(
            key=digest(ascii(str(review)))[:32] if review else uuid4().hex,
            content=digest(ascii((unit, task_type, given, episode)))[:16],
        )
        with self.evolver.write() as tx:
            if earlier := tx.records.get(Receipt, receipt.key):
                worker = self._worker(Registry(self.evolver, tx), unit)
            else:
                worker = self._count(tx, unit, task_type, given, decision, episode)
                if review:
                    tx.records.put(receipt)
        # A repeat is handed on too: the core counts it once, and the first may have died before this line.
        is_the_same = not earlier or earlier.content == receipt.content
        if is_the_same and (given.findings or episode) and not self.evolver.rehearsing:
            self._hand_on(unit_name(unit), given, receipt.key, episode, project)
        return Reviewed(
            unit=worker.name,
            task_type=task_type,
            outcome=given.outcome,
            status=worker.status,
            counted=not earlier,
        )

    def _count(
        self, tx: Transaction, name: str, task_type: str, review: Review, id: int | None, episode: str | None
    ) -> Unit:
        registry, state = Registry(self.evolver, tx), state_of(tx)
        decision = None if id is None else tx.records.get(decisions.Decision, str(id))
        if id is not None and not 0 < id <= state.decisions:
            decision = decisions.recall(tx, id)
        unit = self._worker(registry, name, decision.choice.version if decision else None)
        if decision:
            choice = decision.choice
            if (choice.unit, choice.task_type) != (unit_name(name), task_type):
                raise EvolveError(
                    f"Decision {id} gave {choice.task_type} to {choice.unit}, but this review is of {name} "
                    f"on {task_type}. Check the decision's id, or leave it out."
                )
            judged = choice.replace(outcome=review.outcome)
            tx.records.put(decision.replace(choice=judged, episode=decision.episode or episode))
        awaited = not decision or decision.choice.outcome == "unknown"
        situation = Situation(task_type, state.pooling, self.evolver.now())
        unit, pooling = update(unit, situation, review, registry.units, awaited)
        tx.records.put(state.replace(pooling=pooling))
        return registry.save(unit, "reviewed", task_type=task_type, outcome=review.outcome)

    def _hand_on(
        self, unit: str, review: Review, id: str, episode: str | None, project: str | PathLike[str] | None
    ) -> None:
        if episode:
            live = self.evolver.episode(id=episode, project=project)
        else:
            live = self.evolver.episode(id=f"review-{id}", agent=unit, project=project, host="routing")
        findings = [dict(each) | {"message": each.message or each.kind} for each in review.findings]
        live.feedback(review.passed, findings, id)
