"""`evolve install`, `uninstall`, `doctor` and `mcp`."""

from enum import StrEnum
from importlib.util import find_spec
from typing import Annotated

import typer

from evolve import Evolver
from evolve.cli.kit import AsJson, counted, print_json, say, suggest
from evolve.errors import EvolveError, missing_extra
from evolve_hosts.doctor import TRUST_THEM, examine
from evolve_hosts.hosts import CODEX, HOSTS
from evolve_hosts.installation import Installation, hook_command


class HostName(StrEnum):
    CLAUDE_CODE = "claude-code"
    CODEX = "codex"


def install(
    name: Annotated[HostName, typer.Argument(metavar="claude-code|codex")], as_json: AsJson = False
) -> None:
    """It adds hooks to your settings there, and denies the agent the commands that are a person's."""
    host = HOSTS[name]
    installation = Installation(host)
    with Evolver.open() as evolver:
        evolver.publish()
        command = hook_command(host, evolver.home)
    changed = installation.install(command)
    if as_json:
        print_json({"host": host.name, "command": command, "changed": changed})
        return
    say(f"Evolve {'is' if changed else 'was already'} installed in {host.title}.", "bold")
    for path in changed:
        say(f"  Wrote {path}")
    say(f"It learns when a conversation ends, and tells you of each lesson. Undo: evolve uninstall {name}")
    if host is CODEX:
        say(f"Codex skips hooks until you trust them: {TRUST_THEM}.", "yellow")
    suggest("evolve doctor")


def uninstall(
    name: Annotated[
        HostName | None, typer.Argument(metavar="[claude-code|codex]", help="Both, if none is named.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """What Evolve has learned is kept."""
    installations = [Installation(host) for host in HOSTS.values() if name in (None, host.name)]
    changed = {installation.host.name: installation.uninstall() for installation in installations}
    if as_json:
        print_json([{"host": host, "changed": paths} for host, paths in changed.items()])
        return
    for host, paths in changed.items():
        say(f"Evolve {'is no longer' if paths else 'was not'} installed in {HOSTS[host].title}.")
    say("Its skills and episodes are kept.")
    suggest(f"evolve install {name or 'claude-code'}, to put it back")


def doctor(as_json: AsJson = False) -> None:
    """It exits 1 if anything needs your attention."""
    with Evolver.open() as evolver:
        try:
            parts = [] if evolver.relay else evolver.plugins.status_parts()
        except EvolveError:  # The checks name the cause.
            parts = []
        checks = examine(evolver)
    remedies = [check.remedy for check in checks if check.remedy]
    if as_json:
        rows = [{"ok": not check.remedy, **check._asdict()} for check in checks]
        print_json({"ok": not remedies, "checks": rows, "status": {part.name: part.data for part in parts}})
    else:
        say(f"Found {counted(len(remedies), 'problem')}." if remedies else "All is well.", "bold")
        for check in checks:
            say(
                f"  {'FAIL' if check.remedy else 'ok':4}  {check.name:11}  {check.message}",
                "red" * bool(check.remedy),
            )
            if check.remedy:
                say(f"{'':21}To fix it: {check.remedy}")
        for line in (line for part in parts for line in part.lines):
            say(line)
        suggest(remedies[0] if remedies else "evolve status")
    raise typer.Exit(bool(remedies))


def mcp(
    agent: Annotated[str, typer.Option(help="The agent's name. By default, its host's, or `mcp`.")] = "",
    project: Annotated[str, typer.Option(help="Any id, or a path. By default, the working directory.")] = "",
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
) -> None:
    """The client can search, load, propose and report. It cannot approve."""
    if not find_spec("mcp"):
        raise missing_extra("mcp", "evolve mcp")
    from evolve_hosts.mcp_server import serve

    serve(agent, project)
