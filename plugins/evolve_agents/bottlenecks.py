"""The scheduled check behind L4: which stage of each pipeline holds the others up."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from evolve.model.episodes import Episode
from evolve.model.value import Record, Value
from evolve_agents.office import Office
from evolve_agents.roster import Agent
from evolve_agents.settings import AgentSettings
from evolve_agents.tables import LOOPS, Loop, Status

SHORTEST_TASK = 1.0
"""Seconds. Below this the clock's noise would decide, and failures should."""
MARGIN = 1.25
"""How many times costlier than the next a stage must be, to be named."""


class Stage(Value):
    agent: str
    status: Status
    works: bool
    tasks: int
    failed: int
    seconds: float

    @property
    def cost(self) -> float:
        """Seconds spent for each task that did not fail. With no such task, it is as if half of one had."""
        return self.seconds / ((self.tasks - self.failed) or 0.5)


class Pipeline(Record):
    """Its key is the agent that leads it."""

    namespace = "agents.pipeline"

    stages: tuple[Stage, ...] = ()
    bottleneck: str | None = None
    reason: str = ""


def stage_of(agent: Agent, episodes: Sequence[Episode]) -> Stage:
    return Stage(
        agent=agent.name,
        status=agent.status,
        works=agent.works,
        tasks=len(episodes),
        failed=sum(episode.success is False for episode in episodes),
        seconds=sum(max((e.ended_at - e.started_at).total_seconds(), SHORTEST_TASK) for e in episodes),
    )


def narrowest(stages: Sequence[Stage], enough: int) -> tuple[str | None, str]:
    if stopped := [stage for stage in stages if not stage.works]:
        stage = min(stopped, key=lambda stage: stage.status is not Status.NEEDS_HELP)
        return stage.agent, f"It has the status {stage.status}, so no work passes through it."
    measured = sorted((s for s in stages if s.tasks >= enough), key=lambda stage: -stage.cost)
    if len(measured) < 2:
        return None, f"Not enough evidence: fewer than two stages have done {enough} tasks."
    worst, second, *_ = measured
    if worst.cost < MARGIN * second.cost:
        return None, "No stage stands out."
    return worst.agent, (
        f"It failed {worst.failed} of {worst.tasks} tasks, and spends {worst.cost:,.1f} s for each that does "
        f"not fail. The next, {second.agent}, spends {second.cost:,.1f} s."
    )


def measure(office: Office) -> list[Pipeline]:
    settings, now = AgentSettings.load(office.evolver.home), office.evolver.now()
    since = now - timedelta(days=min(settings.bottleneck_days, 36_500))
    with office.reading() as roster:
        leads = (agent for agent in roster.all() if Loop.ORGANISATION in LOOPS[agent.rank])
        teams = {lead.name: reports for lead in leads if (reports := roster.reports(lead))}
        work = defaultdict(list)
        for episode in roster.tx.episodes.all() if teams else ():
            if episode.learnable and since <= episode.ended_at <= now:
                work[episode.agent].append(episode)
    pipelines = []
    for lead, reports in teams.items():
        stages = tuple(stage_of(agent, work[agent.name]) for agent in reports)
        bottleneck, reason = narrowest(stages, settings.bottleneck_tasks)
        pipelines.append(Pipeline(key=lead, stages=stages, bottleneck=bottleneck, reason=reason))
    return pipelines


def check(office: Office) -> list[Pipeline]:
    """Measure, keep the result for `evolve status`, and tell the ledger when the bottleneck moves."""
    office.evolver.drain()
    pipelines = measure(office)
    with office.attempt("check", "") as roster:
        earlier = {pipeline.key: pipeline for pipeline in roster.tx.records.find(Pipeline)}
        for pipeline in pipelines:
            before = earlier.pop(pipeline.key, Pipeline(key=pipeline.key))
            if pipeline.bottleneck != before.bottleneck:
                reason = f"{pipeline.bottleneck or 'None'}. {pipeline.reason}"
                office.record(roster, "bottleneck", pipeline.key, reason)
            roster.tx.records.put(pipeline.replace(revision=before.revision))
        for disbanded in earlier.values():
            roster.tx.records.delete(disbanded)
    return pipelines
