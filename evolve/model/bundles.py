"""A plugin in Claude Code's format, as Evolve governs it: a bundle of parts. And where copies are kept."""

import json
import re
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any, Protocol

from pydantic import Field

from evolve.model.folders import File
from evolve.model.phases import Phase
from evolve.model.store import Transaction
from evolve.model.value import Record, Value

PLUGIN_FILE = ".claude-plugin/plugin.json"
HOOKS_FILE = "hooks/hooks.json"
MCP_FILE = ".mcp.json"
LSP_FILE = ".lsp.json"

ROOT_VARIABLES = EVOLVE_ROOT, CLAUDE_ROOT = "EVOLVE_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"
ROOT = re.compile(rf"\$\{{(?:{'|'.join(ROOT_VARIABLES)})\}}")


class PartKind(StrEnum):
    """In the order of loading and of registration."""

    MANIFEST = "manifest"
    SKILL = "skill"
    COMMAND = "command"
    AGENT = "agent"
    HOOKS = "hooks"
    SERVERS = "servers"
    BIN = "bin"
    OUTPUT_STYLE = "output-style"
    FILES = "files"
    """Whatever else the plugin ships, such as the scripts that its hooks call."""


class Part(Value):
    kind: PartKind
    name: str
    """Its name in the store."""
    place: str
    """Its file or folder within the plugin."""
    files: tuple[File, ...]
    """With their paths within the plugin."""


class Hook(Value):
    phase: Phase
    matcher: str = ""
    handler: dict[str, Any]
    """As in hooks.json: `type`, `command`, `timeout` and so on."""


class Bundle(Value):
    """The parts of one plugin that may be served, as they are laid out under `root`."""

    name: str
    root: Path
    parts: tuple[Part, ...]

    @property
    def environment(self) -> dict[str, str]:
        """For the processes of its hooks and servers."""
        return dict.fromkeys(ROOT_VARIABLES, str(self.root))

    @property
    def hooks(self) -> list[Hook]:
        return [
            Hook(phase=phase, matcher=group.get("matcher") or "", handler=handler)
            for event, groups in self._settings(HOOKS_FILE).get("hooks", {}).items()
            if (phase := Phase.named(event))
            for group in groups
            for handler in group["hooks"]
        ]

    @property
    def servers(self) -> dict[str, Any]:
        """Its MCP servers, by name."""
        return dict(self._settings(MCP_FILE).get("mcpServers", {}))

    def expand(self, text: str) -> str:
        """With the plugin's folder in place of either root variable."""
        return ROOT.sub(lambda _: str(self.root), text)

    def _settings(self, path: str) -> Any:
        text = next((file.text for part in self.parts for file in part.files if file.path == path), "{}")
        return json.loads(ROOT.sub(lambda _: json.dumps(str(self.root))[1:-1], text))


class Host(Protocol):
    """A program of your own that takes plugins. See `Exchange.attach`."""

    def register(self, bundle: Bundle, part: Part) -> Callable[[], object]:
        """Put one part to use, and return what undoes that. Raising undoes the bundle's earlier parts."""


class Layout(StrEnum):
    SKILLS = "skills"
    PLUGINS = "plugins"
    AGENTS_MD = "agents-md"


class Synced(Record):
    """A folder or file that one machine keeps equal to what is served."""

    namespace = "evolve.synced"

    path: str
    given: str
    """The path before its links are resolved, which says whose folder it is."""
    layout: Layout
    project: str | None = None
    """Set by a person, in place of the project that the folder is in."""
    copies: dict[str, str] = Field(default_factory=dict)
    """The digest of each version that is there, and the id of its skill."""

    @classmethod
    def holding(cls, tx: Transaction, skill: str) -> list[str]:
        """The places, on any machine, from which a host reads this skill without asking Evolve."""
        return [place.path for place in tx.records.find(cls) if skill in place.copies.values()]
