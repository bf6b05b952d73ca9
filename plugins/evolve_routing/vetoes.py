"""The hook `evolve_vetoes`, by which another plugin keeps units from being routed to."""

from collections.abc import Mapping
from typing import Protocol

from evolve import Evolver
from evolve.model.store import Transaction
from evolve_routing.units import Status, Unit


class Veto(Protocol):
    name: str

    def barred(self, tx: Transaction) -> Mapping[str, str]:
        """Names of units, each with a reason such as "it has not graduated"."""


def barred(evolver: Evolver, tx: Transaction, units: Mapping[str, Unit]) -> dict[str, str]:
    """The names that may get no task, not even by a pin or an override, each with its reason."""
    vetoes: list[Veto] = evolver.plugins.collect("vetoes")
    retired = {name: "it is retired" for name, unit in units.items() if unit.status is Status.RETIRED}
    return retired | {name: reason for veto in vetoes for name, reason in veto.barred(tx).items()}
