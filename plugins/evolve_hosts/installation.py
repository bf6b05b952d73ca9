"""Put Evolve into a host's settings, and take it out again."""

import copy
import os
import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.metadata import files
from pathlib import Path
from typing import Any

from evolve.errors import EvolveError
from evolve.home import locate
from evolve_hosts.hook import shell_command
from evolve_hosts.hosts import DENIED, Host, command_rules, permissions
from evolve_hosts.settings_files import Document, SettingsFile, require_writable, write

PROGRAM = "evolve-hook"
OURS = re.compile(rf"""(?:'(?:[^']|'"'"')*/{PROGRAM}'|(?:\S*/)?{PROGRAM})(?: --home .+)? --host [\w-]+""")
"""A command that `install` wrote, from any place. A person's own line that runs the hook is left alone."""


class Installation:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.file = SettingsFile(host.settings)
        self.document = self._checked(self.file)
        # Beside the settings and not in Evolve's home, because settings may hold secrets.
        self.backup = host.settings.with_name(f"{host.settings_name}.before-evolve")

    @property
    def commands(self) -> set[str]:
        """The hook commands that are installed."""
        groups = (group for groups in self.document.get("hooks", {}).values() for group in groups)
        return {handler["command"] for group in groups for handler in handlers_of(group) if is_ours(handler)}

    def lacks(self, command: str) -> bool:
        """Whether anything that `install` writes for this command is missing."""
        rules = self.host.rules
        return self._with(self.document, command) != self.document or bool(rules and not rules.exists())

    def install(self, command: str) -> list[Path]:
        """Returns the files that changed."""
        changed = []
        # Codex trusts a hook by its place in the list, so nothing that is right already is moved.
        wanted = self._with(self.document if self.commands == {command} else self._without(), command)
        if wanted != self.document:
            require_writable(self.file.path)
            if not self.commands:
                self._back_up()
            write(self.file.path, self.file.render(wanted))
            changed.append(self.file.path)
        if rules := self.host.rules:
            text = command_rules(shlex.split(command)).encode()
            if not rules.exists() or rules.read_bytes() != text:
                write(rules, text)
                changed.append(rules)
        return changed

    def uninstall(self) -> list[Path]:
        changed = []
        if self.commands or self.backup.exists():
            before, rest = SettingsFile(self.backup), self._without()
            if before.data is not None and before.parse() == rest:
                write(self.file.path, before.data)
            elif rest or self.file.path.is_symlink():
                write(self.file.path, self.file.render(rest))
            else:
                self.file.path.unlink(missing_ok=True)
            self.backup.unlink(missing_ok=True)
            changed.append(self.file.path)
        if (rules := self.host.rules) and rules.exists():
            rules.unlink()
            with suppress(OSError):
                rules.parent.rmdir()
            changed.append(rules)
        return changed

    def _back_up(self) -> None:
        if self.file.data is None:
            self.backup.unlink(missing_ok=True)
        else:
            write(self.backup, self.file.data)

    def _entries(self, command: str) -> Iterator[tuple[str, str, Any]]:
        for event, group in self.host.hooks(command).items():
            yield "hooks", event, group
        if not self.host.rules:
            for kind, rules in permissions(command).items():
                yield from (("permissions", kind, rule) for rule in rules)

    def _with(self, document: Document, command: str) -> Document:
        document = copy.deepcopy(document)
        for table, key, entry in self._entries(command):
            entries = document.setdefault(table, {}).setdefault(key, [])
            if not any(each == entry or (table == "hooks" and runs_ours(each)) for each in entries):
                entries.append(entry)
        return document

    def _without(self) -> Document:
        """The settings less what `install` added. What the person had before it stays, if only `[]`."""
        document = copy.deepcopy(self.document)
        installed = self.commands or self.backup.exists()
        before = self._checked(SettingsFile(self.backup)) if installed else self.document

        def keep(table: str, key: str, kept: Callable[[list[Any]], list[Any]]) -> None:
            lists = document.get(table, {})
            if lists.get(key):
                lists[key] = kept(lists[key])
                if not lists[key] and key not in before.get(table, {}):
                    del lists[key]
                if not lists and table not in before:
                    del document[table]

        for event in list(document.get("hooks", {})):
            keep("hooks", event, without_our_handlers)
        added = [rule for rule in DENIED if rule not in before.get("permissions", {}).get("deny", [])]
        keep("permissions", "deny", lambda rules: [rule for rule in rules if rule not in added])
        keep("permissions", "allow", lambda rules: [rule for rule in rules if not allows_ours(rule)])
        return document

    @staticmethod
    def _checked(file: SettingsFile) -> Document:
        document = file.parse()
        for table in ("hooks", "permissions"):
            if not isinstance(lists := document.get(table, {}), dict):
                raise file.unusable(f"`{table}` is not an object")
            for key in lists if table == "hooks" else lists.keys() & {"allow", "deny"}:
                if not isinstance(lists[key], list):
                    raise file.unusable(f"`{table}.{key}` is not a list")
        return document


def hook_command(host: Host, home: Path) -> str:
    """By its whole path, since a host is seldom started with Evolve's environment active."""
    recorded = (file.locate() for file in files("evolve-governance") or () if file.name == PROGRAM)
    program = next((os.path.abspath(str(path)) for path in recorded if os.access(str(path), os.X_OK)), None)
    if program is None:
        raise EvolveError(f"The program {PROGRAM} is missing. Install Evolve again, then run this again.")
    return shell_command(program, "" if str(home) == locate("~/.evolve") else str(home), host.name)


def handlers_of(group: Any) -> list[Any]:
    handlers = group.get("hooks") if isinstance(group, dict) else None
    return handlers if isinstance(handlers, list) else []


def is_ours(handler: Any) -> bool:
    return isinstance(handler, dict) and bool(OURS.fullmatch(str(handler.get("command"))))


def runs_ours(group: Any) -> bool:
    return any(map(is_ours, handlers_of(group)))


def allows_ours(rule: Any) -> bool:
    return bool(re.fullmatch(rf"Bash\({OURS.pattern} load \*\)", str(rule)))


def without_our_handlers(groups: list[Any]) -> list[Any]:
    kept = []
    for group in groups:
        if not runs_ours(group):
            kept.append(group)
        elif theirs := [handler for handler in handlers_of(group) if not is_ours(handler)]:
            kept.append(group | {"hooks": theirs})
    return kept
