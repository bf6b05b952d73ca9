"""`why`, `log`, `diff` and `served`."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Any

import typer
from rich.tree import Tree

from evolve.audit.export import about, flat
from evolve.audit.lineage import Provenance, mermaid
from evolve.cli.kit import AsJson, Name, moment, plain, print_json, print_table, say, stdout
from evolve.cli.views import place, say_diff, standing, step_line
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


def end_of(time: str) -> datetime:
    """A date with no time of day includes that day."""
    try:
        return moment(f"{date.fromisoformat(time)}T23:59:59.999999")
    except ValueError:
        return moment(time)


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
            "children": [child.ref for child in member.children],
            "episodes": member.episodes,
            "log": [flat(entry) for entry in member.entries],
        }
    )


def tree(id: str, remaining: dict[str, Provenance], refs: dict[str, str], depth: int = 0) -> Tree:
    member = remaining.pop(id)
    version = member.version
    root = Tree(
        plain(f"{member.ref}: {standing(member)}, {version.trust.name}, {place(member.scope)}", "bold")
    )
    model = f", with the model {version.model}" if version.model else ""
    root.add(plain(f"{version.origin} by {version.author}{model}; source: {version.source}"))
    for episode in member.episodes:
        branch = root.add(plain(f"episode {episode.id} ({episode.started_at:%Y-%m-%d}, {episode.project})"))
        for step in episode.steps:
            leaf = branch.add(plain(step_line(step), "dim"))
            if step.signature:
                leaf.add(plain(step.signature.message_prefix, "red"))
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
        root.add(plain(f"{local(entry.at)} {action} by {entry.actor}. {reason}".rstrip()))
    for child in (child for child in member.children if child.version.id not in refs):
        root.add(plain(f"became {child.ref} ({child.version.origin}, {standing(child)})"))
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
    with Evolver.open() as evolver:
        entries = evolver.audit.log(
            skill=name,
            episode=episode,
            action=action,
            actor=actor,
            since=moment(since) if since else None,
            until=end_of(until) if until else None,
            limit=limit or None,
        )
    if as_json:
        print_json([flat(entry) for entry in entries])
        return
    rows = [
        (e.position, local(e.at), e.actor, e.action, about(e), e.detail.get("reason", "")) for e in entries
    ]
    print_table(("#", "When", "Who", "Did", "To", "Why"), rows) if rows else say("No entry matches.")
    if limit and len(rows) == limit:
        say(f"These are the last {limit:,}. For all that match, add --limit 0.", "dim")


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


def served(
    name: Annotated[str | None, typer.Argument(metavar="[NAME[@VERSION]]", help="Who was served it.")] = None,
    episode: Episode = None,
    at: Time = None,
    as_json: AsJson = False,
) -> None:
    if sum(map(bool, (name, episode, at))) != 1:
        raise typer.BadParameter("Give one of NAME, --episode and --at.")
    with Evolver.open() as evolver:
        if at:
            rows = [subject.summary() for subject in evolver.audit.served_at(moment(at))]
        else:
            deliveries = evolver.audit.recipients(name) if name else evolver.audit.served_to(episode or "")
            rows = [
                (subject.summary() if subject else {"name": "(forgotten)"})
                | delivery.model_dump(include={"episode", "layer", "at", "tokens", "withheld"})
                for delivery, subject in deliveries
            ]
    if as_json:
        print_json(rows)
    elif rows:
        table = [served_cells(row) for row in rows]
        print_table(list(table[0]), (list(cells.values()) for cells in table))
    else:
        say("Nothing was served.")


def served_cells(row: dict[str, Any]) -> dict[str, object]:
    ref = f"{row['name']}@{row['version']}" if "version" in row else row["name"]
    today = row["status"] if row.get("version_status") == "live" else row.get("version_status", "")
    if "layer" not in row:
        return {"Skill": ref, "Today": today}
    how = f"{row['layer']}, withheld by a trial" if row["withheld"] else row["layer"]
    return {"When": local(row["at"]), "Episode": row["episode"], "Skill": ref, "As": how, "Today": today}
