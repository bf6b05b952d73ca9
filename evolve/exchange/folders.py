"""Skill folders on disk. They may be a stranger's, so nothing outside them is read, and nothing is run."""

import os
import stat
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from evolve.errors import EvolveError, NotFoundError
from evolve.model.folders import MANIFEST, File, Folder
from evolve.model.scans import Finding

MAX_ENTRIES = 2_000
MAX_BYTES = 32 * 2**20
MAX_DEPTH = 32

MANIFEST_SPELLINGS = (MANIFEST, "skill.md", "Skill.md", "SKILL.MD")
NOT_CONTENT = {".git", ".DS_Store"}
NOT_SEARCHED = {".git", "node_modules", "site-packages"}


class Survey(NamedTuple):
    skills: list[Path]
    unread: dict[Path, Finding]
    """Places where a host might find a skill, and Evolve did not look."""


def find_skills(path: Path) -> list[Path]:
    """The folder of each skill at or under a path, in order. A SKILL.md stands for its folder."""
    return survey(path).skills


def survey(path: Path) -> Survey:
    if not os.path.lexists(path):
        raise NotFoundError(f"{path} does not exist. Name a skill's folder, or a folder of skills.")
    if path.name in MANIFEST_SPELLINGS:
        return Survey([path.parent], {})
    if not path.is_dir():
        raise EvolveError(f"{path} is neither a folder nor a {MANIFEST}. Name a skill's folder.")
    skills, unread, pending = [], {}, [str(path)]
    while pending:
        place = pending.pop()
        try:
            entries = list(os.scandir(place))
        except OSError as error:
            unread[Path(place)] = _unreadable(".", error.strerror)
            continue
        if any(entry.name in MANIFEST_SPELLINGS for entry in entries):
            skills.append(Path(place))
        for entry in entries:
            if entry.is_dir(follow_symlinks=False) and entry.name not in NOT_SEARCHED:
                pending.append(entry.path)
            elif entry.is_symlink() and _leads_out_to_skills(Path(entry.path), path):
                reason = "It is a link that leaves the tree. To read what it points to, name it directly."
                unread[Path(entry.path)] = Finding(rule="link-outside", reason=reason, file=".")
    return Survey(sorted(skills), unread)


def read_folder(path: Path, without: Collection[str] = ()) -> tuple[Folder, tuple[Finding, ...]]:
    """A folder's files, and a hold for each entry that had to be left out. Ignore files have no effect.

    `without` names parts that the caller reads separately, by their paths in the folder. A link to
    one of them is left out too.
    """
    reading = _Reading(path, without)
    try:
        reading.visit(reading.root, "")
    except OSError as error:
        raise EvolveError(f"Cannot read {path}: {error.strerror}. Check the path and its rights.") from error
    files = reading.files
    spelling = next((name for name in MANIFEST_SPELLINGS if name in files), MANIFEST)
    if spelling != MANIFEST:
        files[MANIFEST] = files.pop(spelling).replace(path=MANIFEST)
    return Folder(files=tuple(files.values())), tuple(sorted(reading.findings, key=lambda each: each.file))


class _Reading:
    def __init__(self, path: Path, without: Collection[str]) -> None:
        self.path, self.without = path, without
        self.root = os.path.realpath(path)
        self.files: dict[str, File] = {}
        self.findings: list[Finding] = []
        self.entries = self.size = 0

    def visit(self, place: str, prefix: str) -> None:
        self._limit(prefix.count("/"), MAX_DEPTH, "levels of folders")
        with os.scandir(place) as entries:
            for entry in entries:
                name = prefix + entry.name
                if entry.name in NOT_CONTENT:
                    continue
                self.entries += 1
                self._limit(self.entries, MAX_ENTRIES, "files and folders")
                try:
                    if entry.is_symlink():
                        self._follow(entry.path, name)
                    else:
                        self._take(entry.path, name)
                except OSError as error:
                    self.findings.append(_unreadable(name, error.strerror))
                except ValueError:
                    self.findings.append(_unreadable(ascii(name)[1:-1], "its name is not plain text"))

    def _follow(self, link: str, name: str) -> None:
        target = Path(os.path.realpath(link))
        if not target.is_relative_to(self.root) or NOT_CONTENT & set(target.relative_to(self.root).parts):
            reason = "It is a link that leaves the folder. Put a copy of the file in its place."
            self.findings.append(Finding(rule="link-outside", reason=reason, file=name))
        elif Path(link).is_relative_to(target):
            self.findings.append(_unreadable(name, "the link leads back to itself"))
        else:
            self._take(str(target), name)

    def _take(self, source: str, name: str) -> None:
        if source.removeprefix(self.root + os.sep) in self.without:
            return
        status = os.lstat(source)
        if stat.S_ISDIR(status.st_mode):
            self.visit(source, f"{name}/")
        elif stat.S_ISREG(status.st_mode):
            self.size += status.st_size
            self._limit(self.size, MAX_BYTES, "bytes")
            with open(source, "rb", opener=_open_plainly) as file:
                data = file.read(status.st_size)
            self.files[name] = File(path=name, data=data, executable=bool(status.st_mode & stat.S_IXUSR))
        else:
            self.findings.append(_unreadable(name, "it is a pipe, socket or device"))

    def _limit(self, amount: int, limit: int, unit: str) -> None:
        if amount > limit:
            raise EvolveError(
                f"{self.path} is past the limit of {limit:,} {unit}. Move out what the skill does not need."
            )


def _open_plainly(path: str, flags: int) -> int:
    """Neither follow nor wait, should the file have become a link or a pipe since it was listed."""
    return os.open(path, flags | os.O_NOFOLLOW | os.O_NONBLOCK)


def _leads_out_to_skills(link: Path, tree: Path) -> bool:
    holds_skills = link.name == "skills" or os.path.lexists(link / MANIFEST)
    return holds_skills and not Path(os.path.realpath(link)).is_relative_to(tree.resolve())


def _unreadable(name: str, cause: str | None) -> Finding:
    return Finding(rule="unreadable", reason=f"It could not be read: {cause}.", file=name)
