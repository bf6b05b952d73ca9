"""An agent's own episodes, as evidence for what it learns and asks for."""

from collections.abc import Iterable, Sequence

from evolve.errors import NotFoundError
from evolve.model.episodes import Episode, Result, Step, StepKind
from evolve.model.skills import Evidence
from evolve_agents.office import Office, insist

CITED_STEPS = 20


def episodes_of(office: Office, name: str, ids: Sequence[str]) -> list[Episode]:
    """Those with the ids, or else its latest."""
    office.evolver.drain()
    with office.attempt("cite", name) as roster:
        stored = roster.tx.episodes
        if not ids:
            own = (episode for episode in stored.all() if episode.agent == name and episode.learnable)
            if not (latest := max(own, key=lambda episode: episode.ended_at, default=None)):
                raise NotFoundError(f"{name} has done no task yet, so there is no evidence to cite.")
            ids = [latest.id]
        episodes = []
        for id in dict.fromkeys(ids):
            if not (episode := stored.get(id) if id.isprintable() else None):
                raise NotFoundError(f"No episode has the id {id!r}. `evolve agent show {name}` lists some.")
            insist(None if episode.agent == name else f"The episode {id} is not the work of {name}.")
            episodes.append(episode)
        return episodes


def findings_in(episode: Episode) -> list[Step]:
    return [step for step in episode.steps if step.kind is StepKind.FEEDBACK and step.result is Result.FAILED]


def cite(episodes: Iterable[Episode]) -> tuple[Evidence, ...]:
    """Each by what its reviews found, or else by how it ended."""
    cited = ((episode.id, (findings_in(episode) or episode.steps)[-CITED_STEPS:]) for episode in episodes)
    return tuple(Evidence(kind="episode", episode=id, refs=tuple(s.id for s in steps)) for id, steps in cited)
