"""Moves what live episodes have spooled into the store, exactly once.

A file is removed only after its transaction has committed. Steps and deliveries have fixed ids, so one that
is read again after a crash adds nothing.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from pydantic import AwareDatetime, ValidationError

from evolve.ingest.pipeline import Ingest, Intake
from evolve.ingest.steps import step_of
from evolve.model.deliveries import Delivery
from evolve.model.episodes import Episode, Result, Step, StepKind
from evolve.model.store import Transaction
from evolve.model.transcripts import Call, Forgotten, fingerprint
from evolve.model.value import Value
from evolve.serve.spool import Spool, lines_in, remove
from evolve.text.signatures import signature
from evolve.workspace import Workspace

FILES_AT_ONCE = 200


class News(Value):
    """One line of the spool."""

    episode: str
    host: str
    agent: str
    project: str
    cwd: str
    learnable: bool
    at: AwareDatetime
    steps: tuple[Step, ...] = ()
    success: bool | None = None
    deliveries: tuple[Delivery, ...] = ()


def drain(workspace: Workspace) -> Intake:
    """A dry run reads the spool and leaves it as it is."""
    spool, intake = Spool(workspace.home), Intake()
    paths = spool.files()
    for start in range(0, len(paths), FILES_AT_ONCE):
        # Claimed inside the transaction, so that drains and `forget` take turns.
        with workspace.write() as tx:
            batch = paths[start : start + FILES_AT_ONCE]
            claimed = batch if workspace.rehearsing else spool.claim(batch)
            lines = [parse(line) for path in claimed for line in lines_in(path)]
            news = sorted(filter(None, lines), key=lambda each: each.episode)
            episodes = [episode_of(list(group)) for _, group in groupby(news, lambda each: each.episode)]
            intake += Ingest(workspace).store(tx, sorted(filter(None, episodes), key=lambda e: e.started_at))
            intake += Intake(broken_lines=len(lines) - len(news))
            store_deliveries(tx, (delivery for each in news for delivery in each.deliveries))
        if not workspace.rehearsing:
            for path in claimed:
                remove(path)
    if not workspace.rehearsing:
        spool.expire()
    return intake


def parse(line: bytes) -> News | None:
    try:
        return News.model_validate_json(line)
    except ValidationError:
        return None


def episode_of(news: Sequence[News]) -> Episode | None:
    """None if there are only deliveries: the episode itself will come from a transcript."""
    told = [each for each in news if each.steps or each.success is not None]
    if not told:
        return None
    first = told[0]
    return Episode(
        id=first.episode,
        host=first.host,
        agent=first.agent,
        project=first.project,
        cwd=first.cwd,
        started_at=min(each.at for each in told),
        ended_at=max(each.at for each in told),
        success=next((each.success for each in reversed(told) if each.success is not None), None),
        learnable=all(each.learnable for each in news),
        steps=tuple(judged(step, each.cwd) for each in told for step in each.steps),
    )


def judged(step: Step, root: str) -> Step:
    """With the result and signature that the same step would have in a transcript."""
    if step.kind is StepKind.CALL:
        call = Call(
            id=step.id,
            tool=step.tool,
            arguments=step.input,
            output=step.text,
            result=step.result,
            thread=step.thread,
        )
        return step_of(call, step.at, root)
    if step.kind is StepKind.FEEDBACK and step.result is Result.FAILED:
        return step.replace(signature=signature(step.tool, step.input, step.text))
    return step


def store_deliveries(tx: Transaction, deliveries: Iterable[Delivery]) -> None:
    for episode, group in groupby(deliveries, lambda delivery: delivery.episode):
        if tx.records.get(Forgotten, fingerprint(episode)):
            continue
        known = {delivery.key for delivery in tx.records.find(Delivery, episode=episode)}
        for delivery in group:
            if delivery.key not in known:
                known.add(delivery.key)
                tx.records.put(delivery)
