"""A skill's files: immutable, and addressed by their content."""

from functools import cached_property
from hashlib import sha256
from pathlib import PureWindowsPath
from typing import Any, Self

from pydantic import field_validator

from evolve.model.manifest import Manifest
from evolve.model.value import Value

MANIFEST = "SKILL.md"


class File(Value):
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


class Folder(Value):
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
        return Manifest.parse(file.text if file else "")
