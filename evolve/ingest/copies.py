"""Files that need no reading: tools that save a transcript as it grows leave many beginnings of it."""

from collections.abc import Mapping
from contextlib import suppress

_HEAD = 1 << 14
"""A smaller file is as quick to read as to compare."""
_CHUNK = 1 << 16


def beginnings(sizes: Mapping[str, int]) -> dict[str, str]:
    """Each file whose bytes are the beginning of another's, or all of them, with that other file."""
    longest: dict[int, str] = {}
    found = {}
    for path in sorted((path for path in sizes if sizes[path] >= _HEAD), key=lambda path: -sizes[path]):
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            whole = longest.setdefault(hash(file.read(_HEAD)), path)
            if whole != path and _begins(whole, path):
                found[path] = whole
    return found


def _begins(whole: str, part: str) -> bool:
    with open(whole, "rb", buffering=0) as longer, open(part, "rb", buffering=0) as shorter:
        while chunk := shorter.read(_CHUNK):
            if chunk != longer.read(len(chunk)):
                return False
    return True
