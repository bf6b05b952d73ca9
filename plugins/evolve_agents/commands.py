"""`evolve agent ...`"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from evolve import Evolver
from evolve.cli.kit import AsJson, Yes, confirm, print_json, say, suggest
from evolve.model.proposals import Submission
from evolve.model.skills import VersionStatus
from evolve_agents import constitution, views
from evolve_agents.agents import Agents
from evolve_agents.suggestions import Answer, Suggestion
from evolve_agents.tables import Rank, Status

app = typer.Typer(no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", show_default=False)]
Id = Annotated[str, typer.Argument(metavar="ID", help="As `evolve agent inbox` shows it.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Kept in the ledger.", show_default=False)]
Reply = Annotated[str, typer.Option(metavar="TEXT", help="Kept with the suggestion.", show_default=False)]
Superior = Annotated[str | None, typer.Option(metavar="NAME", help="With none, it answers to a person.")]
Episodes = Annotated[
    list[str] | None, typer.Option("--episode", metavar="ID", help="An episode of the agent, as evidence.")
]


@contextmanager
def opened() -> Iterator[Agents]:
    with Evolver.open() as evolver:
        yield Agents(evolver)


def conclude(submissions: list[Submission], as_json: bool, otherwise: str = "") -> None:
    subjects = [submission.subject for submission in submissions if submission.subject]
    if as_json:
        print_json([subject.summary() | {"findings": subject.version.open_findings} for subject in subjects])
    elif subjects:
        views.say_versions(subjects)
    else:
        say(otherwise)
    if any(s.version.status not in (VersionStatus.LIVE, VersionStatus.HELD) for s in subjects):
        raise typer.Exit(1)


def moved(name: str, status: Status, reason: str, as_json: bool) -> None:
    with opened() as agents:
        views.agent(agents, agents.move(name, status, reason), as_json)


@app.command()
def create(
    name: Name,
    rank: Annotated[Rank, typer.Option(case_sensitive=False)] = Rank.ROLE,
    superior: Superior = None,
    purpose: Annotated[str, typer.Option(metavar="TEXT", help="What it is for. It opens agent.md.")] = "",
    folder: Annotated[
        Path | None, typer.Option("--from", help="A folder with agent.md, soul.md, identity.md or user.md.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Create an agent, which works once it has graduated (L4)."""
    files = constitution.read(folder) if folder else {}
    with opened() as agents:
        agent = agents.create(name, rank, superior=superior, purpose=purpose, files=files)
        views.agent(agents, agent, as_json)
        charter = agents.charter(name)
    raise typer.Exit(not charter or charter.version.status is VersionStatus.REJECTED)


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show the hierarchy."""
    with opened() as agents:
        views.hierarchy(agents.all(), as_json)


@app.command()
def show(name: Name, as_json: AsJson = False) -> None:
    """Show an agent's constitution, memory, skills and latest tasks."""
    with opened() as agents:
        views.profile(agents, agents.get(name), as_json)


@app.command()
def amend(
    name: Name,
    path: Annotated[Path, typer.Argument(help="agent.md, soul.md, identity.md, user.md, or their folder.")],
    episodes: Episodes = None,
    as_json: AsJson = False,
) -> None:
    """Change a constitution, as the agent's superior or a person."""
    with opened() as agents:
        conclude([agents.amend(name, constitution.read(path), episodes or ())], as_json)


@app.command()
def move(name: Name, status: Status, reason: Reason = "", as_json: AsJson = False) -> None:
    """Change an agent's status, as far as the table of statuses allows."""
    moved(name, status, reason, as_json)


@app.command()
def reflect(
    name: Name,
    notes: Annotated[list[str] | None, typer.Argument(metavar="[NOTE]...", show_default=False)] = None,
    episode: Annotated[str | None, typer.Option(metavar="ID", help="By default, its latest.")] = None,
    as_json: AsJson = False,
) -> None:
    """Keep an agent's notes on a task, and what its reviews found (L1)."""
    with opened() as agents:
        conclude(agents.reflect(name, *notes or (), episode=episode), as_json, "There was nothing to note.")


@app.command()
def improve(
    name: Name,
    skill: str,
    variants: Annotated[bool, typer.Option("--variants", help="Breed variants on its benchmark.")] = False,
    episodes: Episodes = None,
    as_json: AsJson = False,
) -> None:
    """Improve one of an agent's own skills, from feedback or by variants (L2)."""
    with opened() as agents:
        best = agents.breed(name, skill) if variants else agents.improve(name, skill, episodes=episodes or ())
        conclude([best] if best else [], as_json, f"No variant did better, so {skill} stays as it is.")


@app.command("suggest")
def suggest_(
    name: Name,
    text: str,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why its superior should agree.")],
    file: Annotated[str, typer.Option(metavar="NAME", help="A file of the constitution.")] = "agent.md",
    replace: Annotated[bool, typer.Option("--replace", help="Replace the file, and do not add.")] = False,
    episodes: Episodes = None,
    as_json: AsJson = False,
) -> None:
    """Ask an agent's superior to change its constitution (L3)."""
    with opened() as agents:
        sent = agents.suggest(name, text, reason, file=file, replace=replace, episodes=episodes or ())
    views.suggestions([sent], as_json, document=views.suggestion_summary(sent))


@app.command()
def inbox(
    superior: Annotated[str | None, typer.Argument(help="Only those sent to this agent.")] = None,
    all: Annotated[bool, typer.Option("--all", help="The answered ones too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the suggestions that wait for an answer."""
    with opened() as agents:
        found = agents.inbox(superior, all=all)
    views.suggestions(found, as_json, document=[views.suggestion_summary(each) for each in found])


@app.command()
def accept(id: Id, reason: Reply = "", yes: Yes = False, as_json: AsJson = False) -> None:
    """Accept a suggestion, and take the new constitution through the gate."""
    with opened() as agents:
        asked = agents.suggestion(id)
        if agents.evolver.actor.is_person and asked.answer is not Answer.DECLINED:
            confirm(f"{asked.text}\n\nPut this in {asked.file} of {asked.agent}?", yes)
        answered(agents, agents.accept(id, reason), Answer.ACCEPTED, as_json)


@app.command()
def decline(id: Id, reason: Reply = "", as_json: AsJson = False) -> None:
    """Decline a suggestion."""
    with opened() as agents:
        answered(agents, agents.decline(id, reason), Answer.DECLINED, as_json)


def answered(agents: Agents, suggestion: Suggestion, wanted: Answer, as_json: bool) -> None:
    versions = [agents.evolver.show(suggestion.version)] if suggestion.version else []
    if as_json:
        print_json(views.suggestion_summary(suggestion) | {"in_force": any(v.is_served for v in versions)})
    else:
        say(f"The suggestion {suggestion.key} of {suggestion.agent} is {suggestion.answer}.", "bold")
        views.say_versions(versions)
    raise typer.Exit(suggestion.answer is not wanted)


@app.command()
def retire(name: Name, reason: Reason = "", as_json: AsJson = False) -> None:
    """Take an agent off work. It keeps its constitution, memory and skills (L4)."""
    moved(name, Status.RETIRED, reason, as_json)


@app.command()
def reinstate(name: Name, reason: Reason = "", as_json: AsJson = False) -> None:
    """Bring a retired agent back, to graduate anew (L4)."""
    moved(name, Status.CREATED, reason, as_json)


@app.command()
def reassign(name: Name, superior: Superior = None, as_json: AsJson = False) -> None:
    """Give an agent another superior. Only a person may."""
    with opened() as agents:
        views.agent(agents, agents.reassign(name, superior), as_json)


@app.command()
def reorder(
    lead: str, order: Annotated[list[str], typer.Argument(metavar="REPORT...")], as_json: AsJson = False
) -> None:
    """Set the order in which the reports of a CXO or the Master work (L4)."""
    with opened() as agents:
        stages = [agent.name for agent in agents.reorder(lead, order)]
    if as_json:
        print_json({"lead": lead, "pipeline": stages})
    else:
        say(f"The pipeline of {lead} is now {' -> '.join(stages)}.", "bold")
        suggest("evolve agent pipeline")


@app.command()
def pipeline(as_json: AsJson = False) -> None:
    """Show each pipeline, and name its bottleneck."""
    with opened() as agents:
        views.pipelines(agents.bottlenecks(), as_json)


@app.command()
def export(
    name: Name,
    folder: Annotated[Path | None, typer.Argument(help="New or empty. By default, ./NAME.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write an agent out as a readable folder."""
    with opened() as agents:
        target = agents.export(name, folder or name)
    if as_json:
        print_json({"name": name, "path": str(target)})
    else:
        say(f"Wrote {name} to {target}.", "bold")
        suggest(f"evolve agent amend {name} FILE   (to take in a constitution file that you edit)")
