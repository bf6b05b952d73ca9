"""`status`, `list`, `show` and `plugins`."""

from collections import Counter
from textwrap import shorten
from typing import Annotated

import typer

from evolve.cli.kit import AsJson, Name, counted, print_json, print_table, say, suggest
from evolve.cli.views import say_indented, say_standing, standing, step_line
from evolve.evolver import Evolver
from evolve.model.folders import MANIFEST
from evolve.model.skills import SkillStatus

SAMPLE = 5


def status(as_json: AsJson = False) -> None:
    with Evolver.open() as evolver:
        if evolver.relay:
            relay_status(evolver, as_json)
            return
        state = evolver.status()
        parts = evolver.plugins.status_parts()
    if as_json:
        agents = [
            {"agent": a.key, "state": a.state, "failures": a.failures, "error": a.error} for a in state.agents
        ]
        print_json(
            state.model_dump() | {"home": evolver.home, "agents": agents} | {p.name: p.data for p in parts}
        )
        return
    skills = ", ".join(
        f"{state.skills[status]:,} {status}" for status in SkillStatus if status in state.skills
    )
    outdated = f", {state.outdated:,} of them outdated" if state.outdated else ""
    say(
        f"{counted(state.held, 'version waits', 'versions wait')} for you{outdated}.",
        "bold" if state.held else "",
    )
    say(f"Skills: {skills or 'none'}.")
    if names := state.never_delivered:
        more = f" and {len(names) - SAMPLE:,} more" if len(names) > SAMPLE else ""
        say(f"Never delivered: {', '.join(names[:SAMPLE])}{more}.")
    entries = counted(state.ledger, "ledger entry", "ledger entries")
    say(f"{counted(state.episodes, 'episode')} and {entries} in {evolver.home}.")
    for agent in state.agents:
        if agent.error or agent.running:
            say(f"The review of {agent.key} is {agent.state}. {agent.error}", "yellow")
    for line in (line for part in parts for line in part.lines):
        say(line)
    stopped = any(agent.stopped for agent in state.agents)
    suggest("evolve resume" if stopped else "evolve review" if state.held else "evolve learn")


def relay_status(evolver: Evolver, as_json: bool) -> None:
    """All that an agent's machine in a fleet may know."""
    evolver.drain()
    skills = Counter(subject.skill.status for subject in evolver.skills())
    if as_json:
        print_json({"home": evolver.home, "relayed": True, "skills": skills})
    else:
        say(f"This machine sends its episodes to the fleet, and serves {counted(skills.total(), 'skill')}.")
        suggest("evolve list")


def list_skills(
    all: Annotated[bool, typer.Option("--all", help="Also those that are not served.")] = False,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as evolver:
        skills = evolver.skills(all=all)
    if as_json:
        print_json([subject.summary() for subject in skills])
    elif skills:
        rows = (
            (s.ref, s.version.trust.name, standing(s), s.version.origin, shorten(s.version.description, 160))
            for s in skills
        )
        print_table(("Skill", "Trust", "Status", "Origin", "Description"), rows)
        suggest("evolve show NAME")
    else:
        say("There are no skills yet." if all else "No skill is served.")
        suggest("evolve learn" if all else "evolve list --all")


def show(name: Name, as_json: AsJson = False) -> None:
    with Evolver.open() as evolver:
        shown = evolver.show(name)
        score = None if evolver.relay else evolver.curation.score(shown.name)
    version = shown.version
    others = [file.path for file in shown.folder.files if file.path != MANIFEST]
    if as_json:
        print_json(
            shown.summary()
            | version.model_dump(include={"evidence", "findings", "waivers", "fix", "signatures", "digest"})
            | {
                "body": shown.folder.manifest.body,
                "files": others,
                "score": score,
                "merged_into": shown.merged_into,
                "versions": [
                    {"version": v.number, "status": v.status, "trust": v.trust.name} for v in shown.history
                ],
            }
        )
        return
    say_standing(shown)
    if shown.merged_into:
        say(f"It was merged into {shown.merged_into}.")
    if not " ".join(shown.folder.manifest.body.split()).startswith(version.description):
        say(f"\n{version.description}", "italic")
    say(f"\n{shown.folder.manifest.body}")
    if others:
        say(f"\nFiles: {', '.join(others)}")
    if score:
        say(f"\nScore {score.explanation}")
    if shown.episodes:
        say(f"\nEvidence from {counted(len(shown.episodes), 'episode')}", "bold")
    for episode in shown.episodes[-SAMPLE:]:
        say_indented(f"{episode.started_at:%Y-%m-%d}  {episode.id}", "dim", 2)
        for step in episode.steps:
            say_indented(step_line(step))
    say("\nVersions", "bold")
    for v in shown.history:
        say_indented(f"{v.number}  {v.created_at:%Y-%m-%d}  {v.status}, {v.origin} by {v.author}", indent=2)
    if waiting := [v.number for v in shown.history if v.status == "held"]:
        suggest(f"evolve approve {shown.name}@{waiting[-1]}, or reject it")


def plugins(as_json: AsJson = False) -> None:
    with Evolver.open() as evolver:
        inventory = evolver.plugins.inventory()
        faults = list(evolver.plugins.faults.values())
        disabled = sorted(evolver.settings.disabled)
    if as_json:
        print_json({"plugins": inventory, "disabled": disabled, "faults": faults})
    else:
        rows = (
            (plugin, kind, ", ".join(names))
            for plugin, kinds in inventory.items()
            for kind, names in kinds.items()
        )
        print_table(("Plugin", "Provides", "Names"), rows)
        if disabled:
            say(f"\nSwitched off: {', '.join(disabled)}")
    raise typer.Exit(bool(faults))
