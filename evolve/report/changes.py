"""A version's diff, cut to what a page can hold for each of thousands."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import NamedTuple

from evolve.model.differences import file_diff
from evolve.model.folders import MANIFEST, Folder

CHARACTERS = 12_000
FILES = 20
KINDS = {"+": "added", "-": "removed", " ": "kept"}


class ChangedFile(NamedTuple):
    path: str
    runs: list[tuple[str, str]]
    """Neighbouring lines of one kind, with that kind."""
    is_cut: bool


class Changes(NamedTuple):
    files: Sequence[ChangedFile] = ()
    unlisted: int = 0
    problem: str = ""

    @property
    def is_cut(self) -> bool:
        return bool(self.unlisted) or any(file.is_cut for file in self.files)


def between(before: Folder | None, after: Folder) -> Changes:
    old, new = ({file.path: file for file in folder.files} if folder else {} for folder in (before, after))
    changed = [path for path in old | new if old.get(path) != new.get(path)]
    files, room = [], CHARACTERS
    for path in sorted(changed, key=lambda path: (path != MANIFEST, path))[:FILES]:
        if room <= 0:
            files.append(ChangedFile(path, [], is_cut=True))
            continue
        text = "\n".join(islice(file_diff(path, old.get(path), new.get(path)), 2, None))
        kinds = groupby(text[:room].split("\n"), lambda line: KINDS.get(line[:1], "remark"))
        files.append(ChangedFile(path, [(kind, "\n".join(run)) for kind, run in kinds], len(text) > room))
        room -= len(text)
    return Changes(files, len(changed) - len(files))
