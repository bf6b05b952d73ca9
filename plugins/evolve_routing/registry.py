"""The units in the store. Each change goes to the ledger, in the caller's transaction."""

from collections.abc import Iterable
from dataclasses import asdict
from difflib import get_close_matches

from evolve import Evolver
from evolve.errors import EvolveError, NotFoundError
from evolve.model.ledger import digest
from evolve.model.store import Transaction
from evolve.text.redaction import clip, redact
from evolve_routing.inputs import LONGEST, checking, type_name, unit_name
from evolve_routing.promotion import status_of
from evolve_routing.task_types import TaskType
from evolve_routing.units import FormerUnit, Status, Unit


class Registry:
    def __init__(self, evolver: Evolver, tx: Transaction) -> None:
        self._evolver = evolver
        self._tx = tx

    def units(self) -> list[Unit]:
        return self._tx.records.find(Unit)

    def find(self, name: str) -> Unit | None:
        return self._tx.records.get(Unit, unit_name(name))

    def get(self, name: str) -> Unit:
        if unit := self.find(name):
            return unit
        raise unknown(name, (unit.name for unit in self.units()))

    def former(self, ref: str) -> Unit | None:
        """`NAME@VERSION`, if a later unit has taken the name."""
        return self._tx.records.get(FormerUnit, clip(ref, 2 * LONGEST))

    def register(
        self,
        name: str,
        *,
        model: str = "",
        prompt: str = "",
        tools: Iterable[str] = (),
        parent: str | None = None,
    ) -> Unit:
        """The same makeup again changes nothing. Another makes a new unit, which takes over the name."""
        unit, old = drafted(name, model, prompt, tools), self.find(name)
        elder = (self.former(parent) or self.get(parent)) if parent else None
        if old and old.status is Status.STANDBY:
            unit = old.replace(model=unit.model, prompt=unit.prompt, tools=unit.tools, status=Status.ACTIVE)
        elif old and old.makeup == unit.makeup:
            return old
        elif old:
            former = FormerUnit.model_validate(dict(old) | {"key": f"{old.key}@{old.version}", "revision": 0})
            self._tx.records.put(former)
            elder = former if elder in (None, old) else elder
            status = Status.RETIRED if old.status is Status.RETIRED else Status.ACTIVE
            unit = unit.replace(revision=old.revision, version=old.version + 1, status=status)
        return self.save(unit.child_of(elder, elder.key) if elder else unit, "registered")

    def clone(
        self,
        parent: str,
        name: str,
        *,
        model: str | None = None,
        prompt: str | None = None,
        tools: Iterable[str] | None = None,
    ) -> Unit:
        elder = self.former(parent) or self.get(parent)
        if self.find(name):
            raise EvolveError(f"A unit is already named {name!r}. Give the clone another name.")
        return self.register(
            name,
            model=elder.model if model is None else model,
            prompt=elder.prompt if prompt is None else prompt,
            tools=elder.tools if tools is None else tools,
            parent=parent,
        )

    def retire(self, name: str) -> Unit:
        unit = self.get(name)
        if unit.status is Status.RETIRED:
            return unit
        return self.save(unit.replace(status=Status.RETIRED), "retired")

    def reinstate(self, name: str) -> Unit:
        self._evolver.actor.require_person("reinstate a unit")
        unit = self.get(name)
        if unit.status is Status.DEPRECATED:
            raise EvolveError(f"{unit.name} is deprecated by its record. `evolve route expire` clears that.")
        if unit.status is not Status.RETIRED:
            return unit
        return self.save(self.judged(unit.replace(status=Status.ACTIVE)), "reinstated")

    def expire(self, name: str, task_type: str | None = None) -> Unit:
        """Start its record afresh, on one type or on all. The ledger keeps the old counts."""
        unit = self.get(name)
        had = {*unit.tallies, *unit.evidence}
        gone = had if task_type is None else {type_name(task_type)}
        if not gone <= had:
            raise NotFoundError(f"{unit.name} has no record on {task_type!r}. See `evolve route stats`.")
        fresh = unit.knowing(
            {key: each for key, each in unit.evidence.items() if key not in gone},
            tallies={key: each for key, each in unit.tallies.items() if key not in gone},
            status=Status.ACTIVE if unit.status is Status.DEPRECATED else unit.status,
        )
        counts = {key: asdict(unit.tally(key)) for key in sorted(gone)}
        return self.save(self.judged(fresh), "expired", tallies=counts)

    def pin(self, task_type: str, name: str | None) -> TaskType:
        self._evolver.actor.require_person("pin or unpin a task type")
        unit = self.get(name) if name else None
        if unit and unit.status is Status.RETIRED:
            raise EvolveError(f"{unit.name} is retired. Name another unit, or run `evolve route reinstate`.")
        pinned = unit.name if unit else None
        known = self._tx.records.put(self.task_type(type_name(task_type)).replace(pinned=pinned))
        action, detail = "pinned" if pinned else "unpinned", {"task_type": known.key, "unit": pinned}
        self._tx.ledger.append(self._evolver.event(f"route.{action}", digest(known.key)[:16], detail=detail))
        return known

    def task_type(self, name: str) -> TaskType:
        return self._tx.records.get(TaskType, name) or TaskType(key=name)

    def judged(self, unit: Unit) -> Unit:
        return unit.replace(status=status_of(unit, self.units))

    def save(self, unit: Unit, action: str, **detail: object) -> Unit:
        for name in unit.tallies:
            if name and not self._tx.records.get(TaskType, name):
                self._tx.records.put(TaskType(key=name))
        event = self._evolver.event(
            f"unit.{action}",
            digest(unit.key)[:16],
            facts={"version": unit.version, "status": unit.status.value},
            detail={"name": unit.name, **detail},
        )
        self._tx.ledger.append(event)
        return self._tx.records.put(unit)


def drafted(name: str, model: str, prompt: str, tools: Iterable[str]) -> Unit:
    """Line endings and the order of tools make no new unit."""
    listed = [tools] if isinstance(tools, str) else tools
    with checking(f"The unit {unit_name(name)!r}"):
        unit = Unit(key=unit_name(name), model=model, prompt=prompt, tools=tuple(listed))
    return unit.replace(
        model=redact(unit.model.strip()),
        prompt=redact(unit.prompt.replace("\r\n", "\n").strip()),
        tools=tuple(sorted({redact(tool.strip()) for tool in unit.tools})),
    )


def unknown(name: str, names: Iterable[str]) -> NotFoundError:
    guess = "".join(f" Did you mean {close!r}?" for close in get_close_matches(name, list(names), 1))
    return NotFoundError(f"No unit is named {name!r}.{guess} `evolve route stats` lists the units.")
