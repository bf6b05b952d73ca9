"""How agents look in a terminal, and in JSON."""

from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import Any

from evolve.cli.kit import counted, print_json, print_table, say, suggest
from evolve.model.skills import SkillVersion, VersionStatus
from evolve_agents.agents import Agents
from evolve_agents.bottlenecks import Pipeline
from evolve_agents.roster import Agent
from evolve_agents.suggestions import Answer, Suggestion
from evolve_agents.tables import LOOPS, Status

LATEST = 5
OUTCOMES = {True: "passed", False: "failed", None: "unknown"}


def summary(agent: Agent) -> dict[str, Any]:
    shown = agent.model_dump(include={"rank", "superior", "status", "reason", "created_at", "graduated_at"})
    return {"name": agent.name, **shown, "works": agent.works, "loops": LOOPS[agent.rank]}


def suggestion_summary(suggestion: Suggestion) -> dict[str, Any]:
    shown = suggestion.model_dump(exclude={"key", "revision", "episode", "evidence", "replaces"})
    episodes = [evidence.episode for evidence in suggestion.evidence]
    return {"id": suggestion.key, **shown, "replace": bool(suggestion.replaces), "episodes": episodes}


def say_versions(subjects: Sequence[SkillVersion]) -> None:
    for subject in subjects:
        live = subject.version.status is VersionStatus.LIVE
        say(f"{subject.ref} is {subject.skill.status if live else subject.version.status}.")
        for finding in subject.version.open_findings:
            say(f"    {finding.reason} [{finding.key}]", "yellow")
    if held := [subject for subject in subjects if subject.version.status is VersionStatus.HELD]:
        suggest(f"evolve approve {held[0].ref}")


def say_headline(agent: Agent) -> None:
    say(f"{agent.name} ({agent.rank}, under {agent.superior or 'a person'}): {agent.status}", "bold")
    if agent.reason:
        say(indent(agent.reason, "    "))


def say_next(agent: Agent, charter: SkillVersion | None) -> None:
    if charter and not charter.is_served:
        say_versions([charter])
    elif agent.status is Status.RETIRED:
        suggest(f"evolve agent reinstate {agent.name}   (to undo this)")
    elif not agent.works:
        suggest(f"evolve train {agent.name}")


def agent(agents: Agents, agent: Agent, as_json: bool) -> None:
    charter = agents.charter(agent.name)
    if as_json:
        print_json(summary(agent) | {"charter": charter and charter.summary()})
        return
    say_headline(agent)
    say_next(agent, charter)


def profile(agents: Agents, agent: Agent, as_json: bool) -> None:
    name = agent.name
    agents.evolver.drain()
    with agents.evolver.read() as tx:
        tasks = [episode for episode in tx.episodes.all() if episode.agent == name][-LATEST:]
    charter, files, skills = agents.charter(name), agents.constitution(name), agents.skills(name)
    notes = [note.version.description for note in agents.memory(name)]
    stages = [report.name for report in agents.pipeline(name)]
    if as_json:
        print_json(
            summary(agent)
            | {"charter": charter and charter.summary(), "constitution": files, "memory": notes}
            | {"skills": [skill.summary() for skill in skills], "pipeline": stages}
            | {"episodes": [task.id for task in tasks], "folder": str(agents.folder(name))}
        )
        return
    say_headline(agent)
    say(f"Loops: {', '.join(f'{loop} {loop.name.lower()}' for loop in LOOPS[agent.rank])}")
    sections = files | {
        "Pipeline": " -> ".join(stages),
        "Memory": "\n".join(f"- {note}" for note in notes),
        "Skills": "\n".join(f"{skill.ref}  {skill.version.description}" for skill in skills),
        "Latest tasks": "\n".join(
            f"{t.id}  {t.ended_at:%Y-%m-%d %H:%M}  {OUTCOMES[t.success]}" for t in tasks
        ),
    }
    for title, text in sections.items():
        if text:
            say(f"\n{title}", "bold")
            say(indent(text, "    "))
    say_next(agent, charter)


def hierarchy(agents: Sequence[Agent], as_json: bool) -> None:
    def under(superior: str | None, depth: int) -> Iterator[tuple[str, ...]]:
        for agent in (agent for agent in agents if agent.superior == superior):
            yield "  " * depth + agent.name, agent.rank, agent.status, " ".join(LOOPS[agent.rank])
            yield from under(agent.name, depth + 1)

    if as_json:
        print_json([summary(agent) for agent in agents])
    elif agents:
        print_table(("Agent", "Rank", "Status", "Loops"), under(None, 0))
        suggest(f"evolve agent show {agents[0].name}")
    else:
        say("There are no agents yet.")
        suggest("evolve agent create NAME --purpose TEXT")


def suggestions(found: Sequence[Suggestion], as_json: bool, document: object) -> None:
    if as_json:
        print_json(document)
        return
    for each in found:
        verb = "replace" if each.replaces else "add to"
        say(f"{each.key} ({each.answer}): {each.agent} asks to {verb} its {each.file}", "bold")
        say(indent(each.text, "    | "))
        say(indent(f"Why: {each.reason}", "    "))
        cited = " ".join(str(evidence.episode) for evidence in each.evidence)
        say(f"    From {counted(len(each.evidence), 'episode')}: {cited}")
        if each.reply:
            say(indent(f"Reply: {each.reply}", "    "))
    if waiting := [each for each in found if each.answer is Answer.OPEN]:
        suggest(f"evolve agent accept {waiting[0].key}")
    else:
        say("No suggestion waits for an answer.")


def pipelines(found: Sequence[Pipeline], as_json: bool) -> None:
    if as_json:
        print_json(
            [{"lead": p.key, **p.model_dump(include={"bottleneck", "reason", "stages"})} for p in found]
        )
        return
    for pipeline in found:
        named = (
            f"the bottleneck is {pipeline.bottleneck}" if pipeline.bottleneck else "no bottleneck is named"
        )
        say(f"Under {pipeline.key}, {named}. {pipeline.reason}", "bold")
        rows = ((s.agent, s.status, s.tasks, s.failed, f"{s.seconds:,.0f}") for s in pipeline.stages)
        print_table(("Stage", "Status", "Tasks", "Failed", "Seconds"), rows)
    if not found:
        say("No CXO or Master has reports, so there is no pipeline.")
        suggest("evolve agent create NAME --superior LEAD")
    elif narrow := next((pipeline.bottleneck for pipeline in found if pipeline.bottleneck), None):
        suggest(f"evolve agent show {narrow}")
