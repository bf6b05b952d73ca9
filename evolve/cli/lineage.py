"""`why`, `log`, `diff` and `served`."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

import typer
from rich.tree import Tree

from evolve.audit.export import about, flat
from evolve.audit.lineage import Provenance, mermaid
from evolve.cli.kit import AsJson, Name, moment, plain, print_json, print_table, say, stdout
from evolve.cli.views import place, say_diff, step_line
from evolve.evolver import Evolver

DEEPEST = 6
"""Older ancestors start a tree of their own, so that a long line of patches stays readable."""

Time = Annotated[
    str | None, typer.Option(metavar="TIME", help="ISO 8601; local time unless it has an offset.")
]
Episode = Annotated[str | None, typer.Option(metavar="ID")]


def local(at: datetime) -> str:
    """As `--at`, `--since` and `--until` read it."""
    return f"{at.astimezone():%Y-%m-%d %H:%M}"


def why(
    name: Name,
    as_mermaid: Annotated[bool, typer.Option("--mermaid", help="Print it as a Mermaid diagram.")] = False,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as evolver:
        line = evolver.audit.why(name)
    if as_json:
        subject, *ancestors = (provenance_json(member, line) for member in line)
        print_json(subject | {"ancestors": ancestors} | ({"mermaid": mermaid(line)} if as_mermaid else {}))
    elif as_mermaid:
        print(mermaid(line))
    else:
        remaining = {member.version.id: member for member in line}
        refs = {member.version.id: member.ref for member in line}
        while remaining:
            stdout.print(tree(next(iter(remaining)), remaining, refs))


def provenance_json(member: Provenance, line: Sequence[Provenance]) -> dict[str, Any]:
    version = member.version
    facts = version.model_dump(
        include={"source", "model", "digest", "fix", "evidence", "findings", "created_at"}
    )
    return (
        member.summary()
        | facts
        | {
            "author": str(version.author),
            "admitted_by": member.admitted_by,
            "waivers": [waiver.model_dump() | {"actor": str(waiver.actor)} for waiver in version.waivers],
            "parents": [parent.ref for parent in line if parent.version.id in version.parents],
            "episodes": member.episodes,
            "log": [flat(entry) for entry in member.entries],
        }
    )


def tree(id: str, remaining: dict[str, Provenance], refs: dict[str, str], depth: int = 0) -> Tree:
    member = remaining.pop(id)
    version = member.version
    root = Tree(plain(f"{member.ref}: {version.status}, {version.trust.name}, {place(member.scope)}", "bold"))
    model = f", with the model {version.model}" if version.model else ""
    root.add(plain(f"{version.origin} by {version.author}{model}; source: {version.source}"))
    for episode in member.episodes:
        branch = root.add(plain(f"episode {episode.id} ({episode.started_at:%Y-%m-%d}, {episode.project})"))
        for step in episode.steps:
            branch.add(plain(step_line(step), "dim"))
    for evidence in (evidence for evidence in version.evidence if evidence.facts):
        root.add(plain(f"{evidence.kind}: {evidence.facts}"))
    waivers = {waiver.finding: waiver for waiver in version.waivers}
    for finding in version.findings:
        branch = root.add(plain(f"finding {finding.key}: {finding.reason}", "yellow"))
        if waiver := waivers.get(finding.key):
            branch.add(plain(f"waived by {waiver.actor}: {waiver.reason}"))
    if not version.findings:
        root.add("the scan found nothing")
    for entry in member.entries:
        action, reason = entry.action.partition(".")[2], entry.detail.get("reason", "")
        root.add(plain(f"{local(entry.at)} {action} by {entry.actor}. {reason}"))
    for parent in version.parents:
        if parent in remaining and depth < DEEPEST:
            root.add("parent").children.append(tree(parent, remaining, refs, depth + 1))
        else:
            root.add(plain(f"parent {refs.get(parent, parent)}"))
    return root


def log(
    name: Annotated[str | None, typer.Argument(metavar="[NAME[@VERSION]]", help="Only this skill.")] = None,
    episode: Episode = None,
    action: Annotated[str, typer.Option(help="Such as version.approved, approved or version.")] = "",
    actor: Annotated[str, typer.Option(help="Such as agent:codex, codex or agent.")] = "",
    since: Time = None,
    until: Time = None,
    limit: Annotated[int, typer.Option(min=0, help="The last this many; 0 for all.")] = 50,
    as_json: AsJson = False,
) -> None:
    start, end = (moment(time) if time else None for time in (since, until))
    with Evolver.open() as evolver:
        entries = evolver.audit.log(
            skill=name,
            episode=episode,
            action=action,
            actor=actor,
            since=start,
            until=end,
            limit=limit or None,
        )
    if as_json:
        print_json([flat(entry) for entry in entries])
        return
    rows = [
        (e.position, local(e.at), e.actor, e.action, about(e), e.detail.get("reason", "")) for e in entries
    ]
    print_table(("#", "When", "Who", "Did", "To", "Why"), rows) if rows else say("No entry matches.")


def diff(
    name: Name,
    other: Annotated[
        str | None, typer.Argument(help="The newer side. Default: NAME against its parent.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    with Evolver.open() as evolver:
        before, after, text = evolver.audit.diff(name, other)
    if as_json:
        print_json({"before": before.ref if before else None, "after": after.ref, "diff": text})
    else:
        say(f"{before.ref if before else 'nothing'} -> {after.ref}", "bold")
        say_diff(text or "No file differs.")


def served(episode: Episode = None, at: Time = None, as_json: AsJson = False) -> None:
    if bool(episode) == bool(at):
        raise typer.BadParameter("Give either --episode or --at.")
    with Evolver.open() as evolver:
        if episode:
            rows = [
                (subject.summary() if subject else {"name": "(forgotten)"})
                | delivery.model_dump(include={"layer", "at", "tokens", "withheld"})
                for delivery, subject in evolver.audit.served_to(episode)
            ]
        else:
            rows = [subject.summary() for subject in evolver.audit.served_at(moment(at or ""))]
    if as_json:
        print_json(rows)
    elif rows:
        keys = ("name", "version", *(("layer", "withheld", "tokens") if episode else ()), "version_status")
        headers = [key.capitalize() for key in keys[:-1]]
        print_table([*headers, "Today"], ([row.get(key, "") for key in keys] for row in rows))
    else:
        say("Nothing was served.")
