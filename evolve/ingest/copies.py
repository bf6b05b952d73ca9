"""Files that need no reading: tools that save a transcript as it grows leave many beginnings of it."""

from collections.abc import Mapping
from contextlib import suppress

_HEAD = 1 << 14
"""A smaller file is as quick to read as to compare."""
_CHUNK = 1 << 16


def lookalikes(sizes: Mapping[str, int]) -> dict[str, str]:
    """Each file that opens as a longer or equal one does, with that other file."""
    longest: dict[int, str] = {}
    found = {}
    for path in sorted((path for path in sizes if sizes[path] >= _HEAD), key=lambda path: -sizes[path]):
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            if (whole := longest.setdefault(hash(file.read(_HEAD)), path)) != path:
                found[path] = whole
    return found


def begins(whole: str, part: str) -> bool:
    with (
        suppress(OSError),
        open(whole, "rb", buffering=0) as longer,
        open(part, "rb", buffering=0) as shorter,
    ):
        while chunk := shorter.read(_CHUNK):
            if chunk != longer.read(len(chunk)):
                return False
        return True
    return False
