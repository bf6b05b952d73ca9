"""An example plugin: after each prompt, note the commands that keep failing, fixed or not.

It also has a store, which logs how long each write takes: `database_url = "timed+sqlite:////srv/evolve.db"`.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from evolve import EvolutionPolicy, EvolutionTrigger, EvolvedSkillStore, Evolver, hookimpl
from evolve.model.proposals import Lesson, Proposal, Template
from evolve.model.reviews import Backlog, Review
from evolve.model.skills import Evidence
from evolve.model.store import StoreProvider, Transaction

WATCH = Template(
    name="watch",
    title="{{ subject }} often fails",
    description="{{ subject }} has failed in {{ episodes }} conversations.",
    body="Its usual error is {{ error }}.",
)


class EveryPrompt(EvolutionTrigger):
    name = "every-prompt"

    def fires(self, backlog: Backlog) -> bool:
        return backlog.turns > 0


class Watchlist(EvolutionPolicy):
    name = "watchlist"

    def propose(self, review: Review) -> Iterator[Proposal]:
        for pattern in review.backlog.patterns:
            signature = pattern.signature
            slots = {
                "subject": signature.subject or signature.tool,
                "error": signature.message_prefix,
                "episodes": pattern.episodes,
            }
            yield Proposal(
                content=Lesson(template=WATCH.name, slots=slots),
                source=f"watchlist:{signature.key}",
                signatures=(signature.key,),
                evidence=tuple(
                    Evidence(kind="failure", episode=seen.episode, refs=(seen.step.id,))
                    for seen in review.sightings(pattern)
                ),
            )


class TimedStore:
    def __init__(self, inner: EvolvedSkillStore) -> None:
        self._inner = inner
        self.read, self.rehearsal = inner.read, inner.rehearsal
        self.scrub, self.close = inner.scrub, inner.close

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        start = time.monotonic()
        with self._inner.write() as tx:
            yield tx
        logging.getLogger(__name__).info("A write took %.3f s.", time.monotonic() - start)


class TimedStores(StoreProvider):
    name = "timed"
    schemes = ("timed",)

    def __init__(self, evolver: Evolver) -> None:
        self._evolver = evolver

    def open(self, url: str) -> EvolvedSkillStore:
        built_in = next(provider for provider in self._evolver.plugins.stores if provider.name == "sql")
        return TimedStore(built_in.open(url.removeprefix("timed+")))


@hookimpl
def evolve_stores(evolver: Evolver) -> list[StoreProvider]:
    return [TimedStores(evolver)]


@hookimpl
def evolve_triggers() -> list[EvolutionTrigger]:
    return [EveryPrompt()]


@hookimpl
def evolve_policies() -> list[EvolutionPolicy]:
    return [Watchlist()]


@hookimpl
def evolve_templates() -> list[Template]:
    return [WATCH]
