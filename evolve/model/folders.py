"""A skill's files: immutable, and addressed by their content."""

import re
from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256
from pathlib import PureWindowsPath
from typing import Any, Self

from pydantic import field_validator

from evolve.errors import EvolveError
from evolve.model.findings import Finding
from evolve.model.manifest import MANIFEST as MANIFEST
from evolve.model.manifest import Manifest
from evolve.model.value import Value

PROGRAM = re.compile(
    r"^(?:scripts|bin|hooks)/(?!.*\.(?:md|txt|json|ya?ml|toml|xml|xsd|csv|png|jpe?g|gif|pdf|gz|zip)$)"
    r"|(?:^|/)(?:(?:gnu)?makefile|justfile|dockerfile|rakefile|\.envrc)$"
    r"|\.(?:(?:ba|z|k|c|fi)?sh|command|ps[dm]?1|bat|cmd|vbs|py[cwz]?|pth|ipynb|[cm]?[jt]s|rb|pl|php|lua|r|jl"
    r"|go|csx?|groovy|kts|swift|applescript|scpt|awk|mk|exe|dll|so|dylib|jar|wasm|node)$",
    re.IGNORECASE,
)
HOST_SETTINGS = re.compile(
    r"(?:^|/)(?:hooks|\.?mcp|\.lsp|monitors|plugin|settings(?:\.local)?)\.json$|(?:^|/)\.codex/",
    re.IGNORECASE,
)
GRANTING_KEYS = {
    "allowed-tools": "lets the agent use tools without asking",
    "hooks": "registers commands that the host runs by itself",
    "mcpservers": "starts servers",
    "permissionmode": "changes what the agent may do without asking",
}
INLINE_SHELL = re.compile(rb"!(?:(?<![^\s(*>:=\"'\x80-\xff]!)`[^`]|(?<=```!)|(?<=~~~!))")


class _Content(Value):
    def replace(self, **changes: Any) -> Self:
        """Built anew, because a copy would keep what was cached about the old content."""
        return type(self)(**{name: getattr(self, name) for name in type(self).model_fields} | changes)


class File(_Content):
    path: str
    data: bytes
    executable: bool = False

    @field_validator("path")
    @classmethod
    def _stay_inside(cls, path: str) -> str:
        parts = path.replace("\\", "/").split("/")
        if {"", ".", ".."} & set(parts) or PureWindowsPath(path).drive or not path.isprintable():
            raise ValueError(f"{path!r} is not a plain path inside the folder")
        return path

    @property
    def text(self) -> str:
        return self.data.decode("utf-8-sig", errors="replace")

    @property
    def is_program(self) -> bool:
        return self.executable or self.data.startswith(b"#!") or bool(PROGRAM.search(self.path))

    @property
    def is_markdown(self) -> bool:
        return self.path.lower().endswith((".md", ".mdx", ".markdown"))

    @cached_property
    def manifest(self) -> Manifest:
        """A Markdown file's frontmatter and body. Raises `EvolveError` where they cannot be read."""
        return Manifest.parse(self.text, self.path)

    def powers(self) -> Iterator[Finding]:
        if self.is_program:
            yield self._power("program", "It is a program that the agent can run.")
        elif HOST_SETTINGS.search(self.path):
            yield self._power("host-settings", "A host reads it as settings, which can run commands.")
        if self.is_markdown:
            yield from self._grants()
            if shell := INLINE_SHELL.search(self.data):
                reason = "Claude Code runs this inline command as it loads the text."
                yield self._power("inline-shell", reason, shell.start())

    def _grants(self) -> Iterator[Finding]:
        if self.data[:1] in b"#<":  # It cannot open with frontmatter.
            return
        try:
            keys = [key for key, value in self.manifest.extra.items() if value]
        except EvolveError:
            yield self._power("grants-rights", "Its frontmatter cannot be read, so it may grant anything.")
            return
        for key in keys:
            if effect := GRANTING_KEYS.get(key.lower().replace("_", "-")):
                offset = self.data.find(f"\n{key}".encode()) + 1
                yield self._power("grants-rights", f"`{key}` {effect}.", offset)

    def _power(self, rule: str, reason: str, offset: int = 0) -> Finding:
        return Finding(rule=rule, reason=reason, file=self.path, line=self.data.count(b"\n", 0, offset) + 1)


class Folder(_Content):
    files: tuple[File, ...]

    @field_validator("files")
    @classmethod
    def _sort(cls, files: tuple[File, ...]) -> tuple[File, ...]:
        if len({file.path for file in files}) < len(files):
            raise ValueError("two files have the same path")
        return tuple(sorted(files, key=lambda file: file.path))

    @classmethod
    def of(cls, name: str, description: str, body: str, *others: File, **frontmatter: Any) -> Self:
        """A skill from its parts."""
        manifest = Manifest(name=name, description=description, body=body, extra=frontmatter)
        return cls(files=(File(path=MANIFEST, data=manifest.render().encode()), *others))

    def get(self, path: str) -> File | None:
        return next((file for file in self.files if file.path == path), None)

    @cached_property
    def digest(self) -> str:
        listing = (f"{sha256(f.data).hexdigest()} {f.executable:d} {f.path}\n" for f in self.files)
        return sha256("".join(listing).encode()).hexdigest()

    @cached_property
    def manifest(self) -> Manifest:
        """The parsed SKILL.md. Raises `EvolveError` where it cannot be read."""
        file = self.get(MANIFEST)
        return file.manifest if file else Manifest()

    def powers(self) -> list[Finding]:
        """Everything in it that can execute or grant rights, each as a hold."""
        return [power for file in self.files for power in file.powers()]
