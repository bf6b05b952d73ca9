"""`evolve crew`."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from evolve import Evolver
from evolve.cli.kit import AsJson, counted, print_json, print_table, say, suggest, warn
from evolve.errors import NotFoundError
from evolve.text.redaction import REDACTED
from evolve_crew.board import Board, runs
from evolve_crew.coordinator import Coordinator
from evolve_crew.plan import Plan, slug
from evolve_crew.views import document_of, print_summary, progress, summary

app = typer.Typer(no_args_is_help=True)

RunName = Annotated[str | None, typer.Option("--run", help="The run's name or id. By default, the latest.")]
Reason = Annotated[str, typer.Option(help="The teammate is told this.")]


@app.command()
def run(
    path: Annotated[
        Path, typer.Argument(metavar="PLAN", help="Markdown, with a `##` section for each task.")
    ],
    check: Annotated[str | None, typer.Option(help="A command that must pass on each merged tree.")] = None,
    worker: Annotated[
        list[str] | None, typer.Option(help="`claude-code`, `codex`, or one from the settings. Repeatable.")
    ] = None,
    review: Annotated[bool | None, typer.Option(help="Have the model review each change.")] = None,
    repo: Annotated[Path, typer.Option(help="The repository.")] = Path(),
    name: Annotated[
        str, typer.Option(help="Work lands on crew/NAME. By default, the plan's file name.")
    ] = "",
    remote: Annotated[str, typer.Option(help="Run the tasks as fleet jobs, which meet at this remote.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list the plan's tasks.")] = False,
    as_json: AsJson = False,
) -> None:
    """Work through a plan, or carry on with it. Your checkout and branches are left alone."""
    plan = Plan.read(path)
    plan = replace(plan, name=slug(name) or plan.name)
    if any(REDACTED in text for text in (plan.preamble, *(brief.text for brief in plan.briefs))):
        warn(f"The plan seems to hold a secret. Workers will see {REDACTED} in its place.")
    if dry_run:
        return list_tasks(plan, as_json)
    with Evolver.open() as evolver:
        with progress() as watch:
            board = Coordinator(evolver, plan, repo.absolute(), worker or (), check, review, remote).run(
                watch
            )
        document = summary(board)
        print_json(document) if as_json else print_summary(board)
    raise typer.Exit(0 if document["ok"] else 1)


def list_tasks(plan: Plan, as_json: bool) -> None:
    if as_json:
        return print_json({"run": plan.name, "tasks": plan.briefs})
    rows = [(brief.id, brief.type, ", ".join(brief.after), brief.title) for brief in plan.briefs]
    return print_table(["Task", "Type", "After", "Title"], rows)


@app.command()
def status(name: RunName = None, as_json: AsJson = False) -> None:
    """Show a run's tasks, and the plans that wait for your approval."""
    with Evolver.open() as evolver:
        board = Board.find(evolver, name)
        print_json(summary(board)) if as_json else print_summary(board)


@app.command()
def transcript(task: str, name: RunName = None, as_json: AsJson = False) -> None:
    """Show all that a task's workers were told and said, whatever was compacted."""
    with Evolver.open() as evolver:
        board = Board.find(evolver, name)
        passages = board.transcript(board.task(task).brief.id)
        findings = {verdict.episode: verdict.findings for verdict in board.verdicts(task)}
    if as_json:
        return print_json([passage.model_dump(include={"episode", "role", "text"}) for passage in passages])
    for episode, said in groupby(passages, lambda passage: passage.episode):
        say(f"Episode {episode}", "bold")
        for passage in said:
            say(passage.role, "dim")
            say(f"{passage.text}\n")
        for finding in findings.get(episode, ()):
            say(f"Sent back: {finding.message}\n", "yellow")
    return None if passages else say(f"There is no transcript of {task}.")


@app.command()
def stop(
    task: Annotated[str | None, typer.Argument(help="By default, every unfinished task.")] = None,
    name: RunName = None,
    as_json: AsJson = False,
) -> None:
    """Ask teammates to shut down. Their work is kept for the next run of the plan."""
    with Evolver.open() as evolver:
        board = Board.find(evolver, name)
        tasks = [each for each in ([board.task(task)] if task else board.tasks()) if each.is_open]
        requests = [(board.pending(t.brief.id, "shutdown") or [board.ask(t, "shutdown")])[0] for t in tasks]
    if as_json:
        return print_json([document_of(request) for request in requests])
    say(f"Asked {counted(len(requests), 'teammate')} to shut down.")
    return suggest("evolve crew status")


@app.command()
def approve(request: str, as_json: AsJson = False) -> None:
    """Let a teammate carry out its plan."""
    answer(request, True, "", as_json)


@app.command()
def reject(request: str, reason: Reason = "", as_json: AsJson = False) -> None:
    """Send a teammate's plan back."""
    answer(request, False, reason, as_json)


def answer(id: str, approve: bool, reason: str, as_json: bool) -> None:
    with Evolver.open() as evolver:
        evolver.actor.require_person("answer a teammate's plan")
        for board in (Board(evolver, run) for run in runs(evolver)):
            for request in board.requests():
                if (request.id, request.kind) == (id, "plan"):
                    answered = board.answer(request, approve, reason)
                    if as_json:
                        return print_json(document_of(answered))
                    say(f"The plan of {answered.task} is {answered.state}.")
                    return suggest("evolve crew status")
    raise NotFoundError(f"No plan has the request id {id!r}. See: evolve crew status")
