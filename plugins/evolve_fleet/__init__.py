"""Run Evolve on many machines, over one PostgreSQL database."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from evolve.errors import EvolveError, missing_extra
from evolve.hookspecs import hookimpl
from evolve.lazy import exports
from evolve.model.commands import Command

if TYPE_CHECKING:
    from collections.abc import Callable

    from evolve import Evolver
    from evolve.model.ledger import Entry
    from evolve.model.relays import Relay
    from evolve_fleet.fleet import Fleet as Fleet
    from evolve_fleet.replica import Follower as Follower
    from evolve_fleet.telemetry import Telemetry as Telemetry
    from evolve_fleet.worker import Worker as Worker
else:
    _MODULES = {
        "Fleet": "fleet",
        "Follower": "replica",
        "Telemetry": "telemetry",
        "Worker": "worker",
    }

    def __getattr__(name):
        try:
            return exports(__name__, _MODULES)(name)
        except ModuleNotFoundError as error:
            raise missing_extra("fleet", "A fleet") from error


class Job(NamedTuple):
    """`function(evolver, **arguments)` may run more than once, and must then do no harm."""

    name: str
    function: Callable[..., object]


def on_postgresql(evolver: Evolver) -> bool:
    return evolver.database_url.startswith("postgres")


def require_postgresql(evolver: Evolver) -> None:
    if not on_postgresql(evolver):
        raise EvolveError(
            "A fleet needs PostgreSQL. Set database_url, or on a single machine run `evolve daemon`."
        )


@hookimpl
def evolve_commands() -> list[Command]:
    return [
        Command("fleet", "evolve_fleet.commands:app", "Set up and watch many machines on one PostgreSQL."),
        Command(
            "worker", "evolve_fleet.commands:worker", "Run the fleet's reviews, curation and other jobs."
        ),
    ]


@hookimpl
def evolve_relays(evolver: Evolver) -> list[Relay]:
    if not on_postgresql(evolver):
        return []
    from evolve_fleet.relay import QueueRelay

    return [QueueRelay(evolver)]


@hookimpl
def evolve_event(evolver: Evolver, entry: Entry) -> None:
    if entry.action == "episode.forgotten" and on_postgresql(evolver):
        from evolve_fleet.relay import erase_parcels

        erase_parcels(evolver, entry.subject)
