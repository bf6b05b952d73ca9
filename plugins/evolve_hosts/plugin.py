"""The plugin. It is not the package's `__init__`, because every hook process imports that."""

from evolve import hookimpl
from evolve.model.commands import Command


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
