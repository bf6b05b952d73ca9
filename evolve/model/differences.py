"""How one folder differs from another."""

from collections.abc import Iterator
from difflib import unified_diff

from evolve.model.folders import File, Folder


def diff(before: Folder | None, after: Folder) -> str:
    """A unified diff of every file, modes included."""
    old, new = ({file.path: file for file in folder.files} if folder else {} for folder in (before, after))
    changed = (path for path in sorted(old | new) if old.get(path) != new.get(path))
    return "\n".join(line for path in changed for line in file_diff(path, old.get(path), new.get(path)))


def file_diff(path: str, old: File | None, new: File | None) -> Iterator[str]:
    yield f"--- {f'a/{path}' if old else '/dev/null'}"
    yield f"+++ {f'b/{path}' if new else '/dev/null'}"
    if new and new.executable != bool(old and old.executable):
        yield f"{'Now' if new.executable else 'No longer'} executable."
    if any(file and b"\0" in file.data for file in (old, new)):
        yield "A binary file."
    else:
        before, after = (file.text.split("\n") if file else [] for file in (old, new))
        yield from list(unified_diff(before, after, lineterm=""))[2:]
