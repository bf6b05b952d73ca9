"""What a call is for, as far as its name tells."""

import re

from evolve.model.episodes import Step
from evolve.text.programs import INTERPRETERS, words
from evolve.text.shell import Command, command_line, name_words, parse

_PURPOSES = {
    "test": r"test|spec\b|jest|mocha|\btox\b|\bnox\b|\bcheck\b|verify",
    "lint": r"lint|ruff|flake8|clippy|rubocop|biome|\bvet\b|\bcheck\b",
    "types": r"type-?check|check-?types|\btsc\b|mypy|pyright",
    "format": r"fmt|format|prettier|black|isort",
    "install": r"install|(?<!git) (?:add|i|ci|sync)$",
    "build": r"build|compile|\bpackage\b",
}
CHECKS = frozenset({"test", "lint", "types"})

_EDITING = words("append create delete edit insert move patch replace save update write")
_PATCHERS = words("Add-Content Out-File Set-Content apply_patch patch")
_EDITORS = words("edit editor multiedit patch replace write")
_SOURCE = words("cell code file files lines symbol")
_TALKING = words("comment log message note notify reply respond say")
_READING = words("""
    agent ask calculate check describe fetch find get glob grep list lookup ls output plan query read
    screenshot search show skill sleep snapshot status stdin task think todo view wait
""")


def purposes(command: Command) -> frozenset[str]:
    head = " ".join(command.head)
    return frozenset(purpose for purpose, pattern in _PURPOSES.items() if re.search(pattern, head))


def short_name(tool: str) -> str:
    """A tool's name without that of its MCP server."""
    return tool.rpartition("__")[2]


def only_reads(tool: str) -> bool:
    return not _READING.isdisjoint(name_words(tool))


def only_talks(tool: str) -> bool:
    return not _TALKING.isdisjoint(name_words(tool))


def delegates(tool: str) -> bool:
    """Whether it hands work to a subagent, whose edits are in another thread."""
    return name_words(tool) - {"run", "spawn"} in ({"task"}, {"agent"}, {"subagent"})


def runs_inline_code(command: Command) -> bool:
    return command.program.rstrip("0123456789.") in INTERPRETERS and len(command.head) == 1


def is_throwaway(command: Command) -> bool:
    """Whether it runs a script that was written for the moment."""
    return command.head[-1].startswith(("/tmp/", "/private/tmp/", "/var/folders/"))


def edits_files(step: Step) -> bool:
    if line := command_line(step.tool, step.input):
        return any(_edits(command, line) for command in parse(line))
    name = name_words(step.tool)
    if step.input.get("command") == "view" or only_reads(step.tool):
        return False
    return bool(name & _EDITORS or (name & _EDITING and name & _SOURCE))


def _edits(command: Command, line: str) -> bool:
    if command.writes and (command.only_looks or not command.does_work):
        return not command.writes.startswith("/tmp/")
    if command.program in ("sed", "gsed", "perl"):
        return any(re.match(r"-[a-zA-Z]*i|--in-place", word) for word in command.arguments)
    if runs_inline_code(command):
        return "write" in line
    is_patch = command.program in _PATCHERS or command.head == ("git", "apply")
    return is_patch or (command.program == "tee" and ("<<" in line or "echo " in line))
