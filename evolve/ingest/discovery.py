"""Where transcripts are."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from evolve.errors import NotFoundError

# Claude Code keeps big outputs and notes on subagents beside its transcripts.
_SIDE_FOLDERS = frozenset({".git", "tool-results"})
# A database may be Evolve's own, and to open and close it would drop this process's locks on it.
_SIDE_FILES = (".meta.json", ".DS_Store", ".db", ".db-shm", ".db-wal")


def host_logs() -> list[Path]:
    return [folder for folder in log_folders() if folder.is_dir()]


def log_folders() -> list[Path]:
    """Where Claude Code and Codex keep their logs."""
    claude = Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser()
    codex = Path(os.environ.get("CODEX_HOME") or "~/.codex").expanduser()
    return [claude / "projects", codex / "sessions", codex / "archived_sessions"]


def files_in(paths: Iterable[str | os.PathLike[str]], unreadable: Callable[[OSError], None]) -> list[str]:
    """The files at or under the paths, once each. A conversation comes before the folder of its subagents."""
    files: list[str] = []
    for path in paths:
        root = os.path.abspath(os.path.expanduser(path))
        if not os.path.exists(root):
            raise NotFoundError(f"There is no file or folder at {path}. Check the path and run this again.")
        files += _walk(root, unreadable) if os.path.isdir(root) else [root]
    return list(dict.fromkeys(files))


def _walk(root: str, unreadable: Callable[[OSError], None]) -> Iterator[str]:
    visited = set()
    for folder, folders, names in os.walk(root, onerror=unreadable, followlinks=True):
        status = os.stat(folder)
        if (identity := (status.st_dev, status.st_ino)) in visited:
            folders.clear()
            continue
        visited.add(identity)
        folders[:] = sorted(set(folders) - _SIDE_FOLDERS)
        yield from (os.path.join(folder, name) for name in sorted(names) if not name.endswith(_SIDE_FILES))
