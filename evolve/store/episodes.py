"""Episodes and their steps."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Row, bindparam, func, select

from evolve.model.episodes import Episode, Result, Sighting, Step, StepKind
from evolve.model.store import Growth, Recurrence
from evolve.store.queries import among, insert
from evolve.store.tables import episodes, steps
from evolve.text.signatures import Signature

STEPS = select(steps).order_by(steps.c.position)
IDS = select(steps.c.id)
PLACED = select(steps, episodes.c.agent, episodes.c.project, episodes.c.cwd).join(episodes)

_failure = steps.alias()
FOLLOWING = (
    STEPS.join(_failure, (_failure.c.episode == steps.c.episode) & (_failure.c.thread == steps.c.thread))
    .where(_failure.c.id == bindparam("id"), steps.c.position > _failure.c.position)
    .limit(bindparam("limit"))
)


def step_row(episode: str, step: Step) -> dict[str, Any]:
    return {
        **vars(step),
        "episode": episode,
        "input": to_json(step.input).decode(),
        "signature": to_json(step.signature).decode() if step.signature else None,
        "signature_key": step.signature.key if step.signature else None,
    }


def step_of(row: Row[*tuple[Any, ...]]) -> Step:
    # By position, which is several times faster than by name.
    _, id, _, kind, at, thread, batch, tool, input, text, result, signature, *_ = row
    return Step(
        id=id,
        kind=kind,
        at=at,
        thread=thread,
        batch=batch,
        tool=tool,
        input=from_json(input),
        text=text,
        result=result,
        signature=from_json(signature) if signature else None,
    )


def sighting_of(row: Row[*tuple[Any, ...]]) -> Sighting:
    return Sighting(episode=row.episode, agent=row.agent, project=row.project, cwd=row.cwd, step=step_of(row))


def grown(stored: Episode, seen: Episode) -> Episode:
    return stored.replace(
        started_at=min(stored.started_at, seen.started_at),
        ended_at=max(stored.ended_at, seen.ended_at),
        success=stored.success if seen.success is None else seen.success,
        learnable=stored.learnable and seen.learnable,
    )


def verdict(episode: Episode) -> tuple[bool | None, bool]:
    return episode.success, episode.learnable


class SqlEpisodes:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, batch: Sequence[Episode]) -> list[tuple[Episode, bool]]:
        ids = sorted(step.id for episode in batch for step in episode.steps)
        known = {id for (id,) in among(self._connection, IDS, steps.c.id, ids)}
        named = among(self._connection, select(episodes), episodes.c.id, {episode.id for episode in batch})
        before = {row.id: Episode(**row._mapping) for row in named}
        after: dict[str, Episode] = {}
        changed = []
        for seen in batch:
            new = {step.id: step for step in seen.steps if step.id not in known}
            known.update(new)
            stored = after.get(seen.id) or before.get(seen.id)
            episode = grown(stored, seen) if stored else seen
            if new or (verdict(episode) != verdict(stored) if stored else not seen.steps):
                after[seen.id] = episode
                changed.append((episode.replace(steps=tuple(new.values())), stored is None))
        rows = {id: episode.model_dump(exclude={"steps"}) for id, episode in after.items()}
        for id in rows.keys() & before.keys():
            self._connection.execute(episodes.update().where(episodes.c.id == id), rows.pop(id))
        insert(self._connection, episodes, list(rows.values()))
        insert(self._connection, steps, [step_row(e.id, step) for e, _ in changed for step in e.steps])
        return changed

    def get(self, id: str, *, steps: bool = True) -> Episode | None:
        row = self._connection.execute(select(episodes).where(episodes.c.id == id)).first()
        return Episode(**row._mapping, steps=self._steps_of(id) if steps else ()) if row else None

    def all(self) -> Iterator[Episode]:
        for row in self._connection.execute(select(episodes).order_by(episodes.c.started_at, episodes.c.id)):
            yield Episode(**row._mapping)

    def steps(self, episode: str, ids: Collection[str]) -> list[Step]:
        rows = [row for row in among(self._connection, STEPS, steps.c.id, ids) if row.episode == episode]
        return [step_of(row) for row in sorted(rows, key=lambda row: row.position)]

    def following(self, step: str, limit: int) -> list[Step]:
        return [
            step_of(row) for row in self._connection.execute(FOLLOWING, {"id": step, "limit": limit}).all()
        ]

    def successes(self, within: Collection[str], word: str, since: datetime) -> list[Sighting]:
        named = (steps.c.tool == word) | steps.c.input.contains(to_json(word).decode()[1:-1], autoescape=True)
        good = (steps.c.kind == StepKind.CALL) & (steps.c.result == Result.SUCCEEDED)
        query = PLACED.where(episodes.c.ended_at >= since, steps.c.at >= since, good, named)
        return [sighting_of(row) for row in among(self._connection, query, episodes.c.id, within)]

    def sightings(self, signature: str, limit: int | None = None) -> list[Sighting]:
        query = (
            PLACED.where(steps.c.signature_key == signature, episodes.c.learnable)
            .order_by(steps.c.at.desc(), steps.c.position.desc())
            .limit(limit)
        )
        return [sighting_of(row) for row in reversed(self._connection.execute(query).all())]

    def recurrences(self, within: Collection[str] | None = None) -> list[Recurrence]:
        key, at = steps.c.signature_key, steps.c.at
        query = (
            select(func.min(steps.c.signature), steps.c.episode, func.min(episodes.c.project))
            .add_columns(func.count(), func.min(at), func.max(at))
            .join(episodes)
            .where(key.is_not(None), episodes.c.learnable)
            .group_by(key, steps.c.episode)
        )
        if within is None:
            rows = list(self._connection.execute(query))
        else:
            keys = among(self._connection, select(key).distinct(), steps.c.episode, within)
            rows = list(among(self._connection, query, key, (key for (key,) in keys if key)))
        signatures = {text: Signature(*from_json(text)) for text in {row[0] for row in rows}}
        return [Recurrence(signatures[text], *rest) for text, *rest in rows]

    def growth(self, agent: str, after: int, until: int) -> list[Growth]:
        kinds = (StepKind.CALL, StepKind.PROMPT, StepKind.FEEDBACK)
        query = (
            select(steps.c.episode, *(func.count().filter(steps.c.kind == kind) for kind in kinds))
            .join(episodes)
            .where(
                episodes.c.agent == agent, episodes.c.learnable, steps.c.position.between(after + 1, until)
            )
            .group_by(steps.c.episode)
            .order_by(func.min(steps.c.position))
        )
        return [Growth(*row) for row in self._connection.execute(query)]

    def agents(self, after: int = 0) -> list[str]:
        query = select(episodes.c.agent).where(episodes.c.learnable).distinct()
        grown = episodes.c.id.in_(select(steps.c.episode).where(steps.c.position > after))
        return sorted(self._connection.scalars(query.where(grown) if after else query))

    def position(self) -> int:
        return self._connection.scalar(select(func.max(steps.c.position))) or 0

    def count(self) -> int:
        return self._connection.scalar(select(func.count()).select_from(episodes)) or 0

    def expire(self, after: int, until: int, keep: Collection[str]) -> int:
        old = select(steps.c.id).where(steps.c.position.between(after + 1, until))
        doomed = [{"doomed": id} for id in self._connection.scalars(old) if id not in keep]
        if doomed:
            blank = steps.update().where(steps.c.id == bindparam("doomed")).values(input="{}", text="")
            self._connection.execute(blank, doomed)
        return len(doomed)

    def erase(self, id: str) -> None:
        self._connection.execute(steps.delete().where(steps.c.episode == id))
        self._connection.execute(episodes.delete().where(episodes.c.id == id))

    def _steps_of(self, episode: str) -> tuple[Step, ...]:
        return tuple(map(step_of, self._connection.execute(STEPS.where(steps.c.episode == episode)).all()))
