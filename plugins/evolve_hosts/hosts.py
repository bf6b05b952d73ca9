"""The hosts that Evolve can be installed in: where each keeps its settings, and what goes there."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PERSON_ONLY = (
    "approve",
    "waive",
    "trust",
    "scope",
    "resume",
    "forget",
    "review",
    "restore",
    "backup restore",
)

TIMEOUT = 10
END_TIMEOUT = 3
"""The most that Codex allows. The hook only starts the learner."""


@dataclass(frozen=True)
class Host:
    name: str
    title: str
    variable: str
    """Names its folder, in place of `default_folder`."""
    default_folder: str
    settings_name: str
    events: Mapping[str, str]
    """Each event that Evolve hooks, with its matcher."""
    transcripts: str
    rules_name: str = ""
    """Its file of command rules. With none, they go into the settings, as `permissions`."""

    @property
    def folder(self) -> Path:
        return Path(os.environ.get(self.variable) or self.default_folder).expanduser().absolute()

    @property
    def settings(self) -> Path:
        return self.folder / self.settings_name

    @property
    def rules(self) -> Path | None:
        return self.folder / self.rules_name if self.rules_name else None

    def hooks(self, command: str) -> dict[str, dict[str, Any]]:
        """One group of handlers for each event."""

        def group(event: str, matcher: str) -> dict[str, Any]:
            timeout = END_TIMEOUT if event == "SessionEnd" else TIMEOUT
            handlers = {"hooks": [{"type": "command", "command": command, "timeout": timeout}]}
            return {"matcher": matcher, **handlers} if matcher else handlers

        return {event: group(event, matcher) for event, matcher in self.events.items()}


CLAUDE_CODE = Host(
    name="claude-code",
    title="Claude Code",
    variable="CLAUDE_CONFIG_DIR",
    default_folder="~/.claude",
    settings_name="settings.json",
    events=dict.fromkeys(
        ("SessionStart", "UserPromptSubmit", "PostToolUseFailure", "PostToolBatch", "SessionEnd"), ""
    ),
    transcripts="projects/*/*.jsonl",
)
CODEX = Host(
    name="codex",
    title="Codex",
    variable="CODEX_HOME",
    default_folder="~/.codex",
    settings_name="hooks.json",
    events={"SessionStart": "", "UserPromptSubmit": "", "PostToolUse": "Bash", "SessionEnd": ""},
    transcripts="sessions/*/*/*/rollout-*.jsonl",
    rules_name="rules/evolve.rules",
)
HOSTS = {host.name: host for host in (CLAUDE_CODE, CODEX)}

DENIED = tuple(f"Bash({program} {act} *)" for act in PERSON_ONLY for program in ("evolve", "*/evolve"))


def permissions(command: str) -> dict[str, tuple[str, ...]]:
    """Claude Code's rules: the agent may read a skill, and may not act as a person."""
    return {"allow": (f"Bash({command} load *)",), "deny": DENIED}


def command_rules(hook: list[str]) -> str:
    """The same for Codex. An allowed command runs outside the sandbox, and so can record the delivery."""
    programs = ["evolve", str(Path(hook[0]).with_name("evolve"))]

    def rule(pattern: list[Any], decision: str, why: str) -> str:
        words = json.dumps(pattern, ensure_ascii=False)
        return f'prefix_rule(pattern = {words}, decision = "{decision}", justification = "{why}")\n'

    return (
        "# Written by `evolve install codex`, and removed by `evolve uninstall codex`.\n"
        + rule([*hook, "load"], "allow", "It reads a skill.")
        + "".join(rule([programs, *act.split()], "forbidden", "Only a person may.") for act in PERSON_ONLY)
    )
