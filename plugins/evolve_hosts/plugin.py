"""The plugin. It is not the package's `__init__`, because every hook process imports that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evolve import hookimpl
from evolve.model.commands import Command

if TYPE_CHECKING:
    from evolve import Evolver
    from evolve.model.ledger import Entry


@hookimpl
def evolve_commands() -> list[Command]:
    return [
        Command(name, f"evolve_hosts.commands:{name}", help, group)
        for group, name, help in [
            ("Start here", "install", "Let Claude Code or Codex learn from every conversation."),
            ("Hosts", "uninstall", "Take Evolve out of a host's settings."),
            ("Hosts", "doctor", "Find what fails silently."),
            ("Hosts", "mcp", "Serve skills to an MCP client, on stdin and stdout."),
        ]
    ]


@hookimpl
def evolve_event(evolver: Evolver, entry: Entry) -> None:
    if entry.action == "episode.forgotten":
        from evolve_hosts.conversations import Conversations

        Conversations(evolver.home).forget(entry.subject)
