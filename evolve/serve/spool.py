"""Where a live episode writes, with no lock to wait for: files of JSON lines, one to an episode.

`spool/` holds what waits for the store. `episodes/` holds what an episode must remember between processes.
"""

from __future__ import annotations

import json
import os
import time

from evolve.home import create

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

MEMORY_DAYS = 30


class Spool:
    def __init__(self, home: str | os.PathLike[str]) -> None:
        self._home = home
        self._waiting = os.path.join(home, "spool")
        self._memories = os.path.join(home, "episodes")

    def send(self, episode: str, record: Mapping[str, Any]) -> None:
        """The store may get the record twice, and must count it once."""
        self._append(os.path.join(self._waiting, file_name(episode)), record)

    def remember(self, episode: str, record: Mapping[str, Any]) -> None:
        self._append(os.path.join(self._memories, file_name(episode)), record)

    def recall(self, episode: str) -> list[dict[str, Any]]:
        return list(filter(None, map(_parse, lines_in(os.path.join(self._memories, file_name(episode))))))

    def files(self) -> list[str]:
        """Everything that waits, each episode's files in the order in which they were written."""
        return sorted(paths_in(self._waiting))

    def claim(self, paths: Iterable[str]) -> list[str]:
        """Move files out of their writers' way. A new name sorts before the old, and after earlier claims."""
        claimed = []
        for path in paths:
            stem, extension = os.path.splitext(path)
            target = path if extension == ".claimed" else f"{stem}.{time.time_ns()}.claimed"
            try:
                os.rename(path, target)
            except FileNotFoundError:  # Another drain was first.
                continue
            claimed.append(target)
        return claimed

    def erase(self, episode: str) -> bool:
        """Call it inside a write transaction, so that no drain is reading. Returns whether it found any."""
        stem = file_name(episode).removesuffix("jsonl")
        paths = paths_in(self._waiting) + paths_in(self._memories)
        return any([remove(path) for path in paths if os.path.basename(path).startswith(stem)])  # noqa: C419

    def expire(self) -> None:
        """Drop the memories of episodes that nobody is going to resume."""
        for path in paths_in(self._memories):
            try:
                if time.time() - os.path.getmtime(path) > MEMORY_DAYS * 86400:
                    os.remove(path)
            except FileNotFoundError:
                continue

    def _append(self, path: str, record: Mapping[str, Any]) -> None:
        # The leading newline keeps this record apart from one that a killed writer left cut.
        line = f"\n{json.dumps(record)}\n".encode()
        create(self._home)
        create(os.path.dirname(path))
        while True:
            with open(path, "ab", buffering=0) as file:
                if file.write(line) != len(line):
                    raise OSError(f"only part of a record fitted into {path}")
                try:
                    # If a drain claimed the file meanwhile, it may have read it before this write.
                    if os.path.samestat(os.fstat(file.fileno()), os.stat(path)):
                        return
                except FileNotFoundError:
                    continue


def file_name(episode: str) -> str:
    """A session id as it is. Any other id is hashed, to be safe on every file system."""
    if len(episode) > 64 or not episode or episode.strip("abcdefghijklmnopqrstuvwxyz0123456789-"):
        from hashlib import sha256

        episode = "_" + sha256(episode.encode(errors="backslashreplace")).hexdigest()
    return f"{episode}.jsonl"


def lines_in(path: str) -> list[bytes]:
    try:
        with open(path, "rb") as file:
            return [line for line in file if line.strip()]
    except FileNotFoundError:
        return []


def _parse(line: bytes) -> dict[str, Any] | None:
    try:
        record = json.loads(line)
    except ValueError:
        return None
    return record if isinstance(record, dict) else None


def paths_in(folder: str) -> list[str]:
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return [os.path.join(folder, name) for name in names if name.endswith((".jsonl", ".claimed"))]


def remove(path: str) -> bool:
    try:
        os.remove(path)
    except FileNotFoundError:
        return False
    return True
