"""`learn`, `patterns` and `resume`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from evolve.cli.kit import AsJson, counted, print_json, print_table, say, stderr, suggest, warn
from evolve.cli.views import place, say_findings, say_indented
from evolve.evolver import Evolver
from evolve.ingest.discovery import host_logs, log_folders
from evolve.ingest.pipeline import Intake
from evolve.learn.overview import Explained, Learned
from evolve.model.skills import SkillVersion, VersionStatus

SCREEN = 8
"""How many rows of a list the first screen has room for."""


def learn(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...", help="Transcripts, or folders of them. Default: the hosts' own logs."
        ),
    ] = None,
    project: Annotated[str | None, typer.Option(metavar="ID", help="Count them all as this project.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as real, real.rehearsal() if dry_run else nullcontext(real) as evolver:
        with progress_bar() as progress:
            learned = evolver.learn(*(paths or host_logs()), project=project, progress=progress)
        found = [] if learned.relayed else evolver.patterns()
    if as_json:
        print_json(
            learned.intake.model_dump()
            | {
                "patterns": [pattern_json(pattern) for pattern in found],
                "skills": [subject.summary() for subject in learned.skills],
                "problems": learned.problems,
                "trials": learned.trials,
                "dry_run": dry_run,
                "relayed": learned.relayed,
            }
        )
    elif learned.relayed:
        say_sent(learned.intake)
    elif not (paths or host_logs() or learned.intake.episodes or learned.skills):
        say(f"Found no conversations in {' or '.join(map(str, log_folders()[:2]))}.")
        suggest("evolve learn PATH, or evolve install claude-code")
    else:
        say_learned(learned, found, dry_run)
    for problem in dict.fromkeys(learned.problems):
        warn(problem)
    raise typer.Exit(learned.failed)


def patterns(as_json: AsJson = False) -> None:
    with Evolver.open() as evolver:
        found = evolver.patterns()
    if as_json:
        print_json([pattern_json(pattern) for pattern in found])
    elif found:
        print_table(
            ("Episodes", "Times", "Tool", "Failure", "Lesson, or why there is none"),
            (
                (
                    p.episodes,
                    p.count,
                    p.signature.tool,
                    failure(p),
                    ": ".join(filter(None, (p.skill, p.reason))),
                )
                for p in found
            ),
        )
    else:
        say("No failure has come back often enough to be a pattern.")
        suggest("evolve learn")


def resume(
    agent: Annotated[str | None, typer.Argument(help="Default: every stopped agent.")] = None,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as evolver:
        resumed = evolver.resume(agent)
    if as_json:
        print_json({"resumed": resumed})
    else:
        say(f"Resumed {', '.join(resumed)}." if resumed else "No agent is stopped.")
        suggest("evolve learn")


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not stderr.is_terminal:
        yield None
        return
    from rich.progress import DownloadColumn, Progress

    # No refresh thread: the readers are forked onto other cores only while the process has one thread.
    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=stderr, transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Reading", total=None)

        def advance(done: int, total: int) -> None:
            moved = done * 100 // max(total, 1) != int(bar.tasks[0].percentage)
            bar.update(task, completed=done, total=total, refresh=moved)

        yield advance


def failure(pattern: Explained) -> str:
    message, subject = pattern.signature.message_prefix, pattern.signature.subject
    return message if subject in message else f"{message} ({subject})"


def pattern_json(pattern: Explained) -> dict[str, Any]:
    error_type, tool, message, subject = pattern.signature
    named = {"tool": tool, "error_type": error_type, "message": message, "subject": subject}
    return named | pattern.model_dump() | {"signature": pattern.signature.key}


def say_learned(learned: Learned, found: Sequence[Explained], dry_run: bool) -> None:
    say_intake(learned.intake, len(found))
    covered = {pattern.signature.key: pattern.projects for pattern in found}

    def coverage(subject: SkillVersion) -> int:
        """The failures that it answers, in the projects where it is served."""
        counts = (item for key in subject.version.signatures for item in covered.get(key, {}).items())
        return sum(count for project, count in counts if project in (subject.scope.projects or (project,)))

    skills = sorted(learned.skills, key=coverage, reverse=True)
    live = [subject for subject in skills if subject.version.status is VersionStatus.LIVE]
    stopped = [subject for subject in skills if subject not in live]
    say(f"\n{'Would learn' if dry_run else 'Learned'} {counted(len(live), 'new lesson')}", "bold green")
    for subject in live:
        say_indented(
            f"{subject.name}  ({counted(coverage(subject), 'failure')}, {place(subject.scope)})", "bold", 2
        )
        say_indented(subject.version.description)
    if stopped:
        say(f"\nHeld back {counted(len(stopped), 'lesson')}", "bold yellow")
    for subject in stopped:
        say_indented(
            f"{subject.name}  ({counted(coverage(subject), 'failure')}, {subject.version.status})", "bold", 2
        )
        say_findings(subject.version.open_findings[:2])
    say_unlearned([pattern for pattern in found if not pattern.skill])
    for verdict in learned.trials:
        say(f"\nTrial: {verdict}")
    if dry_run:
        suggest("run it again without --dry-run; nothing was changed")
    elif skills:
        say("\n`evolve install` serves the lessons to Claude Code or Codex.", "dim")
        suggest(f"evolve show {(stopped or live)[0].name}")
    else:
        suggest("evolve patterns" if found else "evolve learn PATH, once there are more conversations")


def say_intake(intake: Intake, patterns: int) -> None:
    hosts = ", ".join(f"{number:,} {host}" for host, number in intake.hosts.items())
    say(
        f"Read {counted(intake.files, 'file')}: {counted(intake.episodes, 'new conversation')}"
        f"{f' ({hosts})' if hosts else ''}, {counted(intake.failures, 'new failure')}. "
        f"{counted(patterns, 'failure keeps', 'failures keep')} coming back."
    )
    say_skipped(intake)


def say_sent(intake: Intake) -> None:
    sent = f"{counted(intake.episodes, 'conversation')} with {counted(intake.failures, 'failure')}"
    say(f"Sent {sent} to the fleet, whose workers learn from them.")
    say_skipped(intake)


def say_skipped(intake: Intake) -> None:
    if intake.broken_lines:
        say(f"Skipped {counted(intake.broken_lines, 'unreadable line')}.", "dim")
    for skipped in intake.skipped[:3]:
        say(f"Skipped {skipped.path}: {skipped.reason}", "dim")
    if len(intake.skipped) > 3:
        say(f"Skipped {counted(len(intake.skipped) - 3, 'more file')}; --json names them.", "dim")


def say_unlearned(unlearned: Sequence[Explained]) -> None:
    if unlearned:
        say(f"\nLearned nothing from {counted(len(unlearned), 'pattern')}", "bold")
    for reason, number in Counter(pattern.reason for pattern in unlearned).most_common(SCREEN):
        example = next(pattern for pattern in unlearned if pattern.reason == reason)
        say_indented(f"{number}: {reason}", indent=2)
        say_indented(f"such as: {failure(example)}", "dim")
