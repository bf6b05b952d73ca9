"""`revoke` and `forget`: what cannot be undone."""

import sys
from shlex import quote
from typing import Annotated

import typer

from evolve.audit.recall import Recall
from evolve.cli.govern import Reason, report
from evolve.cli.kit import AsJson, Yes, confirm, counted, plain, print_json, say, stderr, suggest
from evolve.evolver import Evolver


def revoke(
    name: Annotated[str | None, typer.Argument(metavar="[NAME[@VERSION]]")] = None,
    episode: Annotated[
        str | None, typer.Option(metavar="ID", help="All that descends from this episode.")
    ] = None,
    source: Annotated[
        str | None, typer.Option(help="All that descends from this path, git URL, author, policy or model.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="With those two: show it, and stop.")] = False,
    reason: Reason = "",
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    if sum(map(bool, (name, episode, source))) != 1 or (name and dry_run):
        raise typer.BadParameter(
            "Give one of NAME, --episode and --source; --dry-run goes with the last two."
        )
    with Evolver.open() as evolver:
        if name:
            ref = evolver.show(name).ref
            confirm(f"Revoke {ref}? It can never be served again.", yes or not sys.stdin.isatty())
            report(evolver.revoke(ref, reason), as_json)
            return
        recall = evolver.audit.trace(episode=episode, source=source)
        if not dry_run:
            ask("Revoke", recall, yes)
            recall = evolver.audit.recall(episode=episode, source=source, reason=reason)
    conclude("Would revoke" if dry_run else "Revoked", recall, as_json, dry_run)


def forget(
    episode: Annotated[str, typer.Argument(help="The episode's id, as `evolve why` shows it.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would go, and stop.")] = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as evolver:
        recall = evolver.audit.derived(episode)
        if not dry_run:
            evolver.actor.require_person("forget an episode")
            ask("Erase the episode and", recall, yes)
            recall = evolver.audit.forget(episode)
    conclude(f"{'Would erase' if dry_run else 'Erased'} the episode and", recall, as_json, dry_run)


def ask(verb: str, recall: Recall, yes: bool) -> None:
    for subject in () if yes else recall.versions:
        stderr.print(plain(f"  {subject.ref} ({subject.version.status}, {subject.version.origin})"))
    confirm(f"{verb} {counted(len(recall.versions), 'version')}? This cannot be undone.", yes)


def conclude(done: str, recall: Recall, as_json: bool, dry_run: bool) -> None:
    if as_json:
        skills = [subject.summary() for subject in recall.versions]
        print_json(recall.model_dump(exclude={"versions"}) | {"skills": skills})
        return
    say(f"{done} {counted(len(recall.versions), 'version')}.", "bold")
    for subject in recall.versions:
        say(f"  {subject.ref}")
    if recall.restored:
        say(f"Served again: {', '.join(recall.restored)}.")
    if recall.versions:
        say(f"{counted(len(recall.served), 'episode was', 'episodes were')} served any of it.", "bold")
    for episode in recall.served:
        say(f"  {episode}")
    if dry_run:
        suggest("the same command, without --dry-run")
    else:
        suggest(
            f"evolve served --episode {quote(recall.served[0])}" if recall.served else "evolve list --all"
        )
