"""Copies on disk, and the list that says which files Evolve wrote. No link in them is ever followed."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Self

from pydantic import StringConstraints, TypeAdapter, ValidationError

from evolve.errors import EvolveError
from evolve.exchange.folders import MAX_BYTES
from evolve.exchange.sources import legible
from evolve.model.folders import File
from evolve.model.value import Value

LIST_FILE = ".evolve-sync.json"
LITTER = {"__pycache__", ".DS_Store"}


class Copy(Value):
    versions: dict[Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")], str]
    """The digest of each version in it, and its `NAME@VERSION` in the store that wrote it."""
    files: dict[str, str]
    """The fingerprint of each file."""

    @classmethod
    def of(cls, versions: Mapping[str, str], files: Iterable[File]) -> Self:
        kept = (file for file in files if LITTER.isdisjoint(file.path.split("/")))
        return cls(versions=dict(versions), files={file.path: fingerprint(file.data) for file in kept})


Copies = TypeAdapter(dict[Annotated[str, StringConstraints(pattern=r"^[^./\\\x00][^/\\\x00]*$")], Copy])


def fingerprint(data: bytes) -> str:
    """The same after git has changed the line endings."""
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def read_list(folder: Path) -> dict[str, Copy]:
    path = folder / LIST_FILE
    if not os.path.lexists(path):
        return {}
    try:
        if is_plain(path):
            return Copies.validate_json(path.read_text("utf-8-sig", errors="replace"))
        problem = f"it is not a plain file of at most {MAX_BYTES:,} bytes"
    except ValidationError as error:
        problem = error.errors()[0]["msg"]
    raise EvolveError(
        f"Cannot read {path}, the list of what Evolve wrote there ({problem}). Restore it from git, "
        "or delete it, and the next sync takes back each copy that is current."
    )


def write_list(folder: Path, copies: Mapping[str, Copy]) -> None:
    if copies:
        replace_file(folder / LIST_FILE, Copies.dump_json(dict(sorted(copies.items())), indent=2) + b"\n")
    else:
        (folder / LIST_FILE).unlink(missing_ok=True)


def fingerprints(folder: Path) -> dict[str, str]:
    """Of whatever is there. A link, or anything else that Evolve never writes, matches no file."""
    return {
        legible(path.relative_to(folder).as_posix()): fingerprint(path.read_bytes())
        if is_plain(path)
        else "other"
        for path in _leaves(folder)
    }


def is_plain(path: Path) -> bool:
    return not path.is_symlink() and path.is_file() and path.stat().st_size <= MAX_BYTES


def replace_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".evolve-", dir=path.parent) as scratch:
        staged = Path(scratch, "new")
        staged.write_bytes(data)
        if path.exists():
            shutil.copymode(path, staged)
        staged.replace(path)


def replace_folder(folder: Path, files: Iterable[File]) -> None:
    """A host sees the old files or the new ones, never some of each."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".evolve-", dir=folder.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for file in files:
            path = new / file.path
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o777 if file.executable else 0o666, exist_ok=False)
            path.write_bytes(file.data)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)


def remove_files(folder: Path, paths: Iterable[str]) -> None:
    """`paths` come from `fingerprints`. The folder goes too, once nothing else is in it."""
    for path in paths:
        (folder / path).unlink()
    if folder.exists() and not any(_leaves(folder)):
        shutil.rmtree(folder)


def _leaves(root: Path) -> Iterator[Path]:
    pending = [root] if os.path.lexists(root) else []
    while pending:
        path = pending.pop()
        if path.is_symlink() or not path.is_dir():
            yield path
        else:
            pending += (inner for inner in path.iterdir() if inner.name not in LITTER)
