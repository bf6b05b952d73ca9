"""Read a plugin whole, and split it into parts that the gate can judge one by one. Nothing is run."""

import json
import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from evolve.errors import EvolveError
from evolve.exchange.folders import read_folder
from evolve.exchange.marketplaces import Listing, inside, read_json
from evolve.model.bundles import HOOKS_FILE, LSP_FILE, MCP_FILE, PLUGIN_FILE, PartKind
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.manifest import slug
from evolve.model.phases import Phase
from evolve.model.scans import Finding, Verdict

DOCUMENTS = {
    PartKind.COMMAND: ("commands", "commands"),
    PartKind.AGENT: ("agents", "agents"),
    PartKind.OUTPUT_STYLE: ("outputStyles", "output-styles"),
}
"""For the parts that are one Markdown file each: the manifest's key, and the default folder."""

MANIFESTS = re.compile(r"\.\w+-plugin/(?:plugin|marketplace)\.json")
"""Evolve writes the plugin's manifest anew. One for another host could wire up parts that still wait."""

DESCRIPTIVE_KEYS = (
    *("displayName", "version", "description", "author", "homepage", "repository", "license"),
    *("keywords", "userConfig"),
)
ACTING_KEYS = "channels", "dependencies", "experimental", "monitors", "settings", "workflows"

WAITS = {
    PartKind.MANIFEST: "The manifest has settings that make the host act by itself.",
    PartKind.HOOKS: "The host runs these hooks by itself.",
    PartKind.SERVERS: "The host starts these servers, or sends data to them.",
    PartKind.BIN: "These programs go on the agent's PATH.",
    PartKind.FILES: "These files can be run, or decide what the plugin's hooks and servers do.",
}


class Piece(NamedTuple):
    """A part, before it is stored."""

    kind: PartKind
    place: str
    folder: Folder
    concerns: tuple[Finding, ...]


class Plugin:
    def __init__(self, listing: Listing, skills: Collection[Path], plugins: Collection[Path]) -> None:
        """`skills` and `plugins` are all those of the tree. Raises `EvolveError` unless it loads whole."""
        self.root = root = listing.root
        own = read_json(root, PLUGIN_FILE) if (root / PLUGIN_FILE).exists() else {}
        self._declared = own, listing.entry
        self._manifest = listing.entry | own
        self.name = slug(str(self._manifest.get("name") or root.name)) or "plugin"
        skills, plugins = (
            [p for p in paths if f"{p}/".startswith(f"{root}/")] for paths in (skills, plugins)
        )
        within = {*skills, *plugins} - {root}
        folder, self._unread = read_folder(root, without={self.place_of(path) for path in within})
        self._files = {file.path: file for file in folder.files if not MANIFESTS.fullmatch(file.path)}
        self.skills = self._skills(skills)
        self._hooks = self._read_hooks()
        self._servers = {
            MCP_FILE: self._merged("mcpServers", MCP_FILE),
            LSP_FILE: self._merged("lspServers", LSP_FILE),
        }
        self.pieces = list(self._split())

    def place_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def concerns(self, place: str, folder: Folder) -> Iterator[Finding]:
        """A skill, command or agent waits too, if it brings hooks or if the plugin's hooks call into it."""
        if f"/{place}/" in json.dumps([self._hooks, self._servers]):
            yield Finding(rule="plugin.hooks", reason="The plugin's hooks or servers use its files.")
        for file in (file for file in folder.files if file.path in (MANIFEST, place)):
            with suppress(EvolveError):  # The gate and the scan report frontmatter that cannot be read.
                if file.manifest.extra.get("hooks"):
                    yield Finding(rule="plugin.hooks", reason=WAITS[PartKind.HOOKS], file=file.path)

    def _split(self) -> Iterator[Piece]:
        kept = {
            key: self._manifest[key] for key in (*DESCRIPTIVE_KEYS, *ACTING_KEYS) if key in self._manifest
        }
        manifest = as_file(PLUGIN_FILE, {"name": self.name, **kept})
        yield self._piece(PartKind.MANIFEST, PLUGIN_FILE, [manifest], waits=any(map(kept.get, ACTING_KEYS)))
        for kind, (key, default) in DOCUMENTS.items():
            places = {default, *(self.place_of(inside(self.root, path)) for path in self._values(key))}
            for path in [path for path in self._files if path.endswith(".md") and path != MANIFEST]:
                if not places.isdisjoint([path, *map(str, PurePosixPath(path).parents)]):
                    yield self._piece(kind, path, [self._files.pop(path)], waits=False)
        if self._hooks:
            files = [
                as_file(HOOKS_FILE, {"hooks": self._hooks}),
                *self._take(lambda p: p.startswith("hooks/")),
            ]
            yield self._piece(PartKind.HOOKS, HOOKS_FILE, files)
        mcp, lsp = self._servers.values()
        servers = [as_file(MCP_FILE, {"mcpServers": mcp})] * bool(mcp) + [as_file(LSP_FILE, lsp)] * bool(lsp)
        if servers:
            yield self._piece(PartKind.SERVERS, MCP_FILE, servers)
        if programs := self._take(lambda path: path.startswith("bin/")):
            yield self._piece(PartKind.BIN, "bin", programs)
        if (rest := self._take(lambda path: path != MANIFEST)) or self._unread:
            wired = bool(self._hooks or servers or programs)
            waits = any(any(file.powers()) or (wired and not is_paperwork(file)) for file in rest)
            yield self._piece(PartKind.FILES, ".", rest, waits=waits)

    def _piece(self, kind: PartKind, place: str, files: list[File], *, waits: bool = True) -> Piece:
        label = f"{kind} {PurePosixPath(place).stem}" if kind in DOCUMENTS else kind
        description = f"The {label} of the plugin {self.name}."
        folder = Folder.of(slug(f"{self.name} {label}"), description, "", *files)
        concerns = list(self.concerns(place, folder)) if kind in DOCUMENTS else []
        if waits and files:
            telling = min(files, key=lambda file: (file.path != place, not any(file.powers())))
            concerns.append(Finding(rule=f"plugin.{kind}", reason=WAITS[kind], file=telling.path))
        if kind is PartKind.FILES:
            concerns += self._unread
        if kind is PartKind.HOOKS:
            for event in (event for event in self._hooks if not Phase.named(event)):
                reason = f"Evolve knows no hook event named {event}."
                concerns.append(Finding(rule="plugin.event", reason=reason, file=place, verdict=Verdict.PASS))
        return Piece(kind, place, folder, tuple(concerns))

    def _take(self, wanted: Callable[[str], bool]) -> list[File]:
        return [self._files.pop(path) for path in list(self._files) if wanted(path)]

    def _values(self, key: str) -> list[Any]:
        values = (declared[key] for declared in self._declared if declared.get(key))
        return [each for value in values for each in (value if isinstance(value, list) else [value])]

    def _skills(self, skills: Collection[Path]) -> list[Path]:
        places = {inside(self.root, path) for path in self._values("skills")}
        places = {place.parent if place.name == MANIFEST else place for place in places}
        # Several entries of a marketplace may share one folder, each listing its own skills.
        if not self._declared[1].get("skills"):
            default = self.root / "skills"
            places |= {Path(os.path.realpath(path)) for path in (default, *default.glob("*"))}
        found = {skill for skill in skills if not places.isdisjoint([skill, *skill.parents])}
        outermost = sorted(skill for skill in found if found.isdisjoint(skill.parents))
        return outermost or [skill for skill in skills if skill == self.root]

    def _documents(self, key: str, default: str) -> Iterator[tuple[str, dict[str, Any]]]:
        """The settings at the default path, at each path that the manifest names, and in the manifest."""
        values = self._values(key)
        paths = [self.place_of(inside(self.root, value)) for value in values if not isinstance(value, dict)]
        found = [(PLUGIN_FILE, value) for value in values if isinstance(value, dict)]
        for path in dict.fromkeys([default] * (default in self._files) + paths):
            self._files.pop(path, None)
            found.append((path, read_json(self.root, path)))
        for path, document in found:
            if not isinstance(inner := document.get(key, document), dict):
                raise EvolveError(f"In {path}, `{key}` must be a JSON object. Correct it.")
            yield path, inner

    def _merged(self, key: str, default: str) -> dict[str, Any]:
        return {name: value for _, found in self._documents(key, default) for name, value in found.items()}

    def _read_hooks(self) -> dict[str, list[Any]]:
        hooks: dict[str, list[Any]] = {}
        for path, events in self._documents("hooks", HOOKS_FILE):
            for event in (event for event in events if event not in ("description", "$schema")):
                if not isinstance(events[event], list) or not all(map(is_hook_group, events[event])):
                    shape = '[{"matcher": "...", "hooks": [{"type": "command", ...}]}]'
                    raise EvolveError(f"In {path}, {event} must have the form {shape}. Correct it.")
                phase = Phase.named(event)
                hooks.setdefault(phase.event if phase else event, []).extend(events[event])
        return hooks


def as_file(path: str, document: object) -> File:
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    return File(path=path, data=text.encode(errors="backslashreplace"))


def is_paperwork(file: File) -> bool:
    return file.path.upper().startswith(("README", "LICENSE", "CHANGELOG", "NOTICE")) and "/" not in file.path


def is_hook_group(group: Any) -> bool:
    match group:
        case {"hooks": [*handlers]} if isinstance(group.get("matcher") or "", str):
            return all(isinstance(handler, dict) for handler in handlers)
    return False
