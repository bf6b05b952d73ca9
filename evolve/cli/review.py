"""`review`: walk the held versions, and decide on each."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from evolve.cli.kit import AsJson, counted, print_json, say, stdout, suggest, warn
from evolve.cli.views import place, say_diff, say_findings, say_indented, say_standing, step_line
from evolve.errors import EvolveError
from evolve.evolver import Evolver
from evolve.learn.overview import Shown
from evolve.model.differences import diff
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.skills import Kind, SkillVersion, VersionStatus

SCREEN = 200
EPISODES = 3


def review(as_json: AsJson = False) -> None:
    """With no terminal, or with --json, it lists them and changes nothing."""
    with Evolver.open() as evolver:
        held = sorted(evolver.held(), key=lambda subject: subject.outdated)
        if as_json:
            print_json([document(evolver, evolver.show(subject.ref)) for subject in held])
        elif not held:
            say("Nothing waits for you.")
            suggest("evolve list")
        elif sys.stdin.isatty() and evolver.actor.is_person:
            walk(evolver, held)
        else:
            say(f"{counted(len(held), 'version waits', 'versions wait')} for a person.", "bold")
            for subject in held:
                say(f"\n{headline(subject)}")
                say_findings(subject.version.open_findings)
            suggest(f"evolve review in a terminal of your own, or evolve approve {held[0].ref}")


def document(evolver: Evolver, shown: Shown) -> dict[str, object]:
    return shown.summary() | {
        "source": shown.version.source,
        "findings": [finding.model_dump() | {"key": finding.key} for finding in shown.version.open_findings],
        "evidence": shown.version.evidence,
        "diff": changes(evolver, shown),
    }


def headline(subject: SkillVersion) -> str:
    version = subject.version
    outdated = " It is outdated: the skill has changed since." if subject.outdated else ""
    return f"{subject.ref}, {version.origin} by {version.author}, for use {place(subject.scope)}.{outdated}"


def changes(evolver: Evolver, shown: Shown) -> str:
    """A diff against the live version, or against nothing."""
    live = (
        Folder(files=own_files(evolver.show(f"{shown.name}@{shown.skill.live}")))
        if shown.skill.live
        else None
    )
    return diff(live, Folder(files=own_files(shown)))


def own_files(shown: Shown) -> tuple[File, ...]:
    """A part's SKILL.md only labels it."""
    return tuple(f for f in shown.folder.files if shown.skill.kind is not Kind.PART or f.path != MANIFEST)


def walk(evolver: Evolver, held: Sequence[SkillVersion]) -> None:
    for position, subject in enumerate(held, 1):
        # By number throughout, so that a decision is about the bytes that were shown.
        ref: str | None = subject.ref
        while ref and (shown := evolver.show(ref)).version.status is VersionStatus.HELD:
            stdout.rule(f"{position} of {len(held)}")
            present(evolver, shown)
            try:
                ref = decide(evolver, shown)
            except typer.Abort:
                return conclude(evolver)
    return conclude(evolver)


def conclude(evolver: Evolver) -> None:
    left = len(evolver.held())
    say(f"\n{counted(left, 'version still waits', 'versions still wait')}." if left else "\nAll decided.")
    suggest("evolve review" if left else "evolve list")


def present(evolver: Evolver, shown: Shown) -> None:
    say(headline(shown), "bold")
    say(f"{shown.version.description}\nFrom {shown.version.source}\n", "dim")
    lines = changes(evolver, shown).split("\n")
    say_diff("\n".join(lines[:SCREEN]))
    if rest := lines[SCREEN:]:
        say(f"{counted(len(rest), 'more line is', 'more lines are')} not shown. Type d to see them.", "bold")
    cited = shown.episodes
    if shown.version.evidence:
        kinds = ", ".join(sorted({evidence.kind for evidence in shown.version.evidence}))
        say(f"\nEvidence ({kinds}) from {counted(len({e.id for e in cited}), 'episode')}", "bold")
    for episode in cited[-EPISODES:]:
        say_indented(f"{episode.started_at:%Y-%m-%d}  {episode.id}", "dim", 2)
        for step in episode.steps:
            say_indented(step_line(step))
    say("\nHeld because", "bold")
    for number, finding in enumerate(shown.version.open_findings, 1):
        say_indented(f"{number}. {finding.reason} [{finding.key}]", "yellow", 2)
        if finding.excerpt:
            say_indented(finding.excerpt, "dim", 5)


def decide(evolver: Evolver, shown: Shown) -> str | None:
    """Returns the version to show next, if this one is not done with."""
    acts: dict[str, Callable[[Evolver, Shown], SkillVersion]] = {
        "approve": lambda *_: evolver.approve(shown.ref),
        "reject": lambda *_: evolver.reject(shown.ref, ask("Why (optional)")),
        "edit": edit,
        "waive": waive,
    }
    while True:
        answer = ask("\n[a]pprove, [r]eject, [e]dit, [w]aive, [d]iff, [s]kip, [q]uit").lower()
        words = [word for word in (*acts, "diff", "skip", "quit") if answer and word.startswith(answer)]
        match words:
            case ["quit"]:
                raise typer.Abort
            case ["skip"]:
                return None
            case ["diff"]:
                say_diff(changes(evolver, shown))
            case [word]:
                try:
                    subject = acts[word](evolver, shown)
                except EvolveError as error:
                    warn(error)
                    continue
                if subject.version.status is not VersionStatus.HELD:
                    say_standing(subject)
                return subject.ref


def ask(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False)).strip()


def choose(question: str, number: int) -> int:
    answer = ask(f"{question} (1-{number})") if number > 1 else "1"
    if not answer.isdecimal() or not 1 <= int(answer) <= number:
        raise EvolveError("That is not on the list, so nothing was changed.")
    return int(answer) - 1


def waive(evolver: Evolver, shown: Shown) -> SkillVersion:
    findings = shown.version.open_findings
    finding = findings[choose("Which finding", len(findings))]
    reason = ask("Why is it a false alarm")
    with evolver.change() as change:
        return change.waive(shown.ref, finding.key, reason)


def edit(evolver: Evolver, shown: Shown) -> SkillVersion:
    files = own_files(shown)
    for number, file in enumerate(files if len(files) > 1 else (), 1):
        say(f"  {number}. {file.path}")
    chosen = files[choose("Which file", len(files))]
    data = chosen.data
    while (data := in_editor(Path(chosen.path).name, data)) != chosen.data:
        folder = Folder(files=tuple(f.replace(data=data) if f is chosen else f for f in shown.folder.files))
        try:
            submission = evolver.exchange.edit(shown.ref, folder)
            if not submission.subject:
                raise EvolveError(submission.error)
            return submission.subject
        except EvolveError as error:
            warn(error)
            if not typer.confirm("Go back to your edit?", default=True):
                break
    raise EvolveError("Nothing was changed.")


def in_editor(name: str, data: bytes) -> bytes:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    with TemporaryDirectory(prefix="evolve-") as scratch:
        path = Path(scratch, name)
        path.write_bytes(data)
        try:
            subprocess.run([*shlex.split(editor), path], check=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise EvolveError(f"The editor {editor} failed, so nothing was changed. Check EDITOR.") from error
        return path.read_bytes()
