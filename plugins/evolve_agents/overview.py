"""The agents' part of `evolve status` and `evolve report`."""

from collections import Counter
from collections.abc import Iterator

from evolve import Evolver
from evolve.model.report import ReportSection, Table
from evolve.model.status import StatusPart
from evolve_agents.bottlenecks import Pipeline
from evolve_agents.roster import Roster
from evolve_agents.suggestions import Answer, listed
from evolve_agents.tables import Status


def status(evolver: Evolver) -> Iterator[StatusPart]:
    with evolver.read() as tx:
        if not (agents := Roster(tx).all()):
            return
        waiting = sum(suggestion.answer is Answer.OPEN for suggestion in listed(Roster(tx)))
        narrow = {p.key: p.bottleneck for p in tx.records.find(Pipeline) if p.bottleneck}
    counts = Counter(agent.status.value for agent in agents)
    lines = [f"Hierarchy: {', '.join(f'{count} {status}' for status, count in counts.items())}."]
    lines += [f"{a.name} needs help. {a.reason}".strip() for a in agents if a.status is Status.NEEDS_HELP]
    lines += [
        f"The bottleneck under {lead} is {name}. See: evolve agent pipeline" for lead, name in narrow.items()
    ]
    lines += [f"Open suggestions: {waiting}. See: evolve agent inbox"] if waiting else []
    yield StatusPart(
        "hierarchy", {"statuses": counts, "suggestions": waiting, "bottlenecks": narrow}, tuple(lines)
    )


def sections(evolver: Evolver) -> Iterator[ReportSection]:
    with evolver.read() as tx:
        agents, pipelines = Roster(tx).all(), tx.records.find(Pipeline)
    rows = [(a.name, a.rank.value, a.superior, a.status.value, a.reason) for a in agents]
    tables = [Table(columns=("Agent", "Rank", "Superior", "Status", "Why"), rows=rows)]
    tables += [
        Table(
            title=f"The pipeline of {p.key}. Bottleneck: {p.bottleneck or 'none'}. {p.reason}",
            columns=("Stage", "Tasks", "Failed", "Seconds"),
            rows=[(s.agent, s.tasks, s.failed, round(s.seconds)) for s in p.stages],
        )
        for p in pipelines
    ]
    if agents:
        yield ReportSection(name="hierarchy", title="Agents", blocks=tables)
