"""The core's own readers, verifiers and store, registered as any plugin's are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve.hookspecs import hookimpl

if TYPE_CHECKING:
    from evolve.model.evidence import Verifier
    from evolve.model.store import EvolvedSkillStore, StoreProvider
    from evolve.model.transcripts import Reader


class SqlStores:
    name = "sql"
    schemes = ("sqlite", "postgresql", "postgres")

    def open(self, url: str) -> EvolvedSkillStore:
        from evolve.store.sql import SqlStore

        return SqlStore(url)


@hookimpl
def evolve_stores() -> list[StoreProvider]:
    return [SqlStores()]


@hookimpl(trylast=True)
def evolve_readers() -> list[Reader]:
    from evolve.ingest.readers import built_in

    return built_in()


@hookimpl
def evolve_verifiers() -> list[Verifier]:
    from evolve.gate.verifiers import EpisodeVerifier, FailureVerifier, ParentsVerifier

    return [FailureVerifier(), EpisodeVerifier(), ParentsVerifier()]
