"""Training's evaluations as jobs."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import evolve_fleet
from evolve import Evolver
from evolve.errors import EvolveError, StoreError
from evolve.model.value import Record
from evolve.text.redaction import clip
from evolve_fleet.settings import FleetSettings
from evolve_training import Evaluation, Request, evaluate


class Setback(Record):
    """Why the request with this key has no evaluation. The trainer that waits for it takes this away."""

    namespace = "fleet.setback"

    reason: str


def perform(evolver: Evolver, request: dict[str, Any]) -> None:
    try:
        evaluate(evolver, request)
    except StoreError:
        raise
    except Exception as error:  # A trainer is waiting, and should hear of it now.
        key = Request.model_validate(request).key
        with evolver.write() as tx:
            if not tx.records.get(Setback, key):
                tx.records.put(Setback(key=key, reason=clip(str(error) or repr(error), 1000)))


def offer(evolver: Evolver) -> Callable[[Sequence[Request]], None] | None:
    return partial(farm_out, evolver) if FleetSettings.load(evolver.home).evaluations else None


def farm_out(evolver: Evolver, requests: Sequence[Request]) -> None:
    """Returns once the workers have stored an evaluation for each."""
    fleet, pause = evolve_fleet.Fleet(evolver), FleetSettings.load(evolver.home).poll_seconds / 10
    keys = [request.key for request in requests]
    take_setbacks(evolver, keys)  # Those that an earlier run left.
    for request in requests:
        fleet.defer(EVALUATE, lock=request.key, request=request.model_dump(mode="json"))
    while keys:
        if not fleet.workers():
            raise EvolveError("No worker is alive to evaluate. Start `evolve worker`, and train again.")
        time.sleep(pause)
        queued = any(d.ready + d.running + d.retrying for d in fleet.depths() if d.queue == EVALUATE.name)
        with evolver.read() as tx:
            keys = [key for key in keys if not tx.records.get(Evaluation, key)]
            failed = [key for key in keys if tx.records.get(Setback, key)]
        if failed and (setbacks := take_setbacks(evolver, failed)):
            raise EvolveError(f"A worker could not evaluate. {setbacks[0].reason}")
        if keys and not queued:
            raise EvolveError("The workers gave up on an evaluation. Read their logs, then train again.")


def take_setbacks(evolver: Evolver, keys: Sequence[str]) -> list[Setback]:
    with evolver.write() as tx:
        setbacks = [setback for key in keys if (setback := tx.records.get(Setback, key))]
        for setback in setbacks:
            tx.records.delete(setback)
    return setbacks


EVALUATE = evolve_fleet.Job("evaluate", perform)
