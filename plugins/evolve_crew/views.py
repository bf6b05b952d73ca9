"""A run as a person or a script sees it."""

import shlex
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rich.live import Live
from rich.table import Table

from evolve.cli.kit import counted, plain, say, stderr, stdout, suggest
from evolve_crew.board import Board, ready
from evolve_crew.coordinator import Watcher
from evolve_crew.records import Request, State, Task

STYLES = {"merged": "green", "failed": "red", "stopped": "yellow", "blocked": "dim", "waiting": "dim"}


def summary(board: Board) -> dict[str, Any]:
    run, tasks = board.run, board.tasks()
    unblocked, rounds = {task.key for task in ready(tasks)}, defaultdict(list)
    for verdict in board.verdicts():
        rounds[verdict.task].append(verdict.model_dump(include={"episode", "worker", "stage", "findings"}))
    return {
        "run": run.name,
        "id": run.key,
        "branch": run.branch,
        "ok": all(task.state is State.MERGED for task in tasks),
        "tasks": [
            {
                "id": task.brief.id,
                "type": task.type or task.brief.type,
                "state": state_of(task, task.key in unblocked),
                "stopped": task.stopped,
                "worker": task.worker,
                "rounds": rounds[task.brief.id],
                "tokens": task.work_tokens + task.coordination_tokens,
            }
            for task in tasks
        ],
        "requests": [document_of(request) for request in board.requests()],
        "tokens": {
            "work": sum(task.work_tokens for task in tasks),
            "coordination": sum(task.coordination_tokens for task in tasks),
        },
    }


def state_of(task: Task, is_ready: bool) -> str:
    return "stopped" if task.stopped else "blocked" if task.is_open and not is_ready else task.state.value


def document_of(request: Request) -> dict[str, Any]:
    return request.model_dump(include={"id", "task", "kind", "text", "state", "reason"})


def table_of(tasks: list[dict[str, Any]]) -> Table:
    headers = ("Task", "Type", "State", "Worker", "Rounds", "Tokens")
    table = Table(*headers, box=None, pad_edge=False, header_style="dim")
    for t in tasks:
        cells = (t["id"], t["type"], t["state"], t["worker"], len(t["rounds"]), f"{t['tokens']:,}")
        table.add_row(*map(plain, cells), style=STYLES.get(t["state"]))
    return table


def questions(document: dict[str, Any]) -> list[str]:
    return [
        f"\n{request['task']} asks you to approve this plan:\n{request['text']}\n"
        f"Run `evolve crew approve {request['id']}`, or `evolve crew reject {request['id']} --reason TEXT`."
        for request in document["requests"]
        if (request["kind"], request["state"]) == ("plan", "pending")
    ]


@contextmanager
def progress() -> Iterator[Watcher]:
    """On stderr: a live table on a terminal, and elsewhere a line for each change."""
    told: set[object] = set()

    def watch(board: Board) -> None:
        document = summary(board)
        busy = [task for task in document["tasks"] if task["state"] in ("working", "checking")]
        fits = len(document["tasks"]) < stderr.height - 2
        lines = questions(document)
        if stderr.is_terminal:
            live.update(table_of(document["tasks"] if fits else busy), refresh=True)
        else:
            lines += [f"{t['id']}: {t['worker']}, round {len(t['rounds']) + 1}, {t['state']}" for t in busy]
        for line in lines:
            if line not in told:
                stderr.print(plain(line), soft_wrap=True)
        told.update(lines)

    with Live(console=stderr, auto_refresh=False, transient=True) as live:
        yield watch


def print_summary(board: Board) -> None:
    run, document = board.run, summary(board)
    tasks, tokens = document["tasks"], document["tokens"]
    merged = sum(task["state"] == "merged" for task in tasks)
    say(f"Merged {merged} of {counted(len(tasks), 'task')} into {run.branch}.\n", "bold")
    stdout.print(table_of(tasks))
    for task in tasks:
        if task["stopped"]:
            say(f"\n{task['id']} stopped. {task['stopped']}", "yellow")
        elif task["state"] == "failed":
            say(f"\n{task['id']} failed. Any work is on {run.branch_of(task['id'])}.", "red")
            say("\n".join(finding["message"] for last in task["rounds"][-1:] for finding in last["findings"]))
    say(f"\nTokens: {tokens['work']:,} on work, {tokens['coordination']:,} on coordination.")
    if not (run.check or run.review):
        say("Nothing tested this work: name a command with --check.", "yellow")
    for question in questions(document):
        say(question)
    if not document["ok"]:
        say("\nRun the plan again to carry on. What is merged stays merged.")
        unfinished = min(tasks, key=lambda task: (task["state"] == "merged", not task["worker"]))
        suggest(f"evolve crew transcript {unfinished['id']} --run {run.name}")
    elif run.fleet:
        suggest(f"git pull {shlex.quote(run.meeting_point)} {run.branch}")
    else:
        suggest(f"git merge {run.branch}")
