"""`add`, `remove` and `sync`."""

import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from evolve.cli.govern import Agents, Projects, scope_of
from evolve.cli.kit import AsJson, Yes, counted, print_json, say, suggest, warn
from evolve.cli.views import say_findings, say_indented
from evolve.evolver import Evolver
from evolve.exchange.additions import Added
from evolve.exchange.standings import FAULTS, Report, State
from evolve.model.bundles import Layout
from evolve.model.proposals import Decision
from evolve.model.scans import Verdict
from evolve.text.projects import project_of

SAMPLE = 10

EXPLAINED = {
    State.EDITED: "was edited, and is kept as it is",
    State.REVOKED: "was revoked, and is still there",
    State.WITHDRAWN: "is no longer served here",
    State.OUTDATED: "is not the version that is served",
    State.TAKEN: "was not copied: something that Evolve did not write has its name",
    State.OMITTED: "was left out: the block is full",
}


def add(
    sources: Annotated[list[str], typer.Argument(metavar="PATH|URL...", show_default=False)],
    projects: Projects = None,
    agents: Agents = None,
    as_json: AsJson = False,
) -> None:
    """A git URL may end in #BRANCH. Exits with 1 unless everything passes."""
    with Evolver.open() as evolver:
        added = evolver.exchange.add(*sources, scope=scope_of(projects, agents))
    if as_json:
        print_json([each.summary() for each in added])
    else:
        say_added(added)
    raise typer.Exit(any(each.verdict is not Verdict.PASS and not each.skipped for each in added))


def outcome(added: Added) -> str:
    if not added.subject:
        return "skipped" if added.skipped else "failed"
    if added.verdict is not Verdict.PASS:
        return added.subject.version.status
    if not added.subject.is_served:
        return "archived"
    return "unchanged" if added.decision is Decision.UNCHANGED else "added"


def say_added(added: Sequence[Added]) -> None:
    counts = Counter(map(outcome, added))
    plugins = {each.plugin for each in added if each.plugin}
    within = f", with {counted(len(plugins), 'plugin')}" if plugins else ""
    say(", ".join(f"{number:,} {word}" for word, number in counts.most_common()) + f"{within}.", "bold")
    for each in sorted(added, key=lambda each: outcome(each) not in ("added", "unchanged", "skipped")):
        word = outcome(each)
        if word == "skipped":
            say(f"  {word:<9}  {each.name}. {each.error}", "dim")
        elif word not in ("added", "unchanged") or counts[word] <= SAMPLE:
            say(f"  {word:<9}  {each.subject.ref if each.subject else f'{each.name} ({each.source})'}")
            say_findings(each.subject.version.open_findings if each.subject else ())
            if each.error:
                say_indented(each.error, "yellow")
    if counts["held"]:
        suggest("evolve review")
    elif counts["added"] or counts["unchanged"]:
        suggest("evolve sync --plugins DIR" if plugins else "evolve sync .claude/skills")


def remove(
    targets: Annotated[list[str], typer.Argument(metavar="NAME|PATH|URL...", show_default=False)],
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Name a plugin, a skill, or where they came from. Nothing is erased: `add` brings it back."""
    with Evolver.open() as evolver:
        removed = evolver.exchange.remove(*targets)
    if as_json:
        print_json([subject.summary() for subject in removed])
        return
    if not removed:
        say("That add is undone. Its skills stay, since another add brought them too.")
    else:
        more = f" and {len(removed) - SAMPLE:,} more" if len(removed) > SAMPLE else ""
        say(f"Removed {', '.join(subject.name for subject in removed[:SAMPLE])}{more}.", "bold")
    suggest("evolve list")


def sync(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="Such as .claude/skills.", show_default=False)
    ] = None,
    agents_md: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep a block of short lessons in this file.")
    ] = None,
    plugins: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each plugin's approved parts in this folder.")
    ] = None,
    project: Annotated[
        str | None, typer.Option(metavar="ID", help="Whose skills to copy, if not the enclosing project's.")
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if a copy is edited or no longer served.")
    ] = False,
    stop: Annotated[bool, typer.Option("--stop", help="Take the copies out, and sync it no more.")] = False,
    as_json: AsJson = False,
) -> None:
    """With no place named, it syncs or checks every place that has been synced before."""
    named = {Layout.SKILLS: folder, Layout.AGENTS_MD: agents_md, Layout.PLUGINS: plugins}
    places = [(path, layout) for layout, path in named.items() if path]
    if (stop and check) or ((stop or project) and not places):
        raise typer.BadParameter("--stop and --project need a place, and --stop does not go with --check.")
    with Evolver.open() as evolver:
        exchange = evolver.exchange
        if stop:
            reports = [exchange.stop(*place) for place in places]
        elif places:
            act = exchange.check if check else exchange.sync
            reports = [act(*place, project=project and project_of(project)) for place in places]
        else:
            reports = exchange.check_all() if check else exchange.sync_all()
    ok = all(report.ok for report in reports) and bool(reports or not check)
    if as_json:
        print_json({"ok": ok, "places": [report.model_dump() | {"ok": report.ok} for report in reports]})
    else:
        for report in reports:
            say_report(report)
        if not reports:
            say("No place is synced on this machine.")
        suggest(next_step(reports, plugins))
    raise typer.Exit(not ok)


def say_report(report: Report) -> None:
    if report.error:
        warn(report.error)
        return
    counts = Counter(line.state for line in report.lines)
    unknown = "from another store" if report.store else "unedited"
    words = [f"{n:,} {unknown if state is State.UNKNOWN else state}" for state, n in counts.most_common()]
    say(f"{report.path}: {', '.join(words) or 'nothing is served here'}.", "bold")
    for line in report.lines:
        if line.state in EXPLAINED:
            files = f" ({', '.join(line.files[:SAMPLE])})" if line.files else ""
            say_indented(f"{line.name} {EXPLAINED[line.state]}{files}.", "yellow" * (line.state in FAULTS), 2)
    if not report.store:
        warn("There is no store here, so revocations were not checked. Set EVOLVE_DATABASE_URL for that.")


def next_step(reports: Sequence[Report], plugins: Path | None) -> str:
    lines = [(Path(report.path, line.name), line) for report in reports for line in report.lines]
    for path, line in lines:
        if line.state is State.EDITED and (path / "SKILL.md").exists():
            return f"evolve add {shlex.quote(str(path))} to submit the edit, or delete it to drop the edit"
    if any(line.files or line.state is State.EDITED for _, line in lines):
        return "move or delete what was edited, then run evolve sync"
    if any(line.state in (*FAULTS, State.MISSING) for _, line in lines):
        return "evolve sync, without --check"
    if plugins and lines and lines[-1][0].parent == plugins.resolve():
        return f"claude --plugin-dir {shlex.quote(str(lines[-1][0]))}"
    return "evolve status" if reports else "evolve sync .claude/skills"
