"""Text that is safe to keep: without its secrets, and no longer than it needs to be."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from evolve.text import secrets

TYPE_CHECKING = False  # Importing `typing` would cost a hook 5 ms.
if TYPE_CHECKING:
    from typing import Any

# The characters kept of a call's arguments, of an error or a prompt, of a good output, and of a name.
INPUT = 1000
TEXT = 4000
OUTPUT = 300
NAME = 200

REDACTED = "[REDACTED]"
GAP = "\n[...]\n"

_CONTEXT = 160
"""How far beyond a cut to look for the rest of a secret, or for the name that gives it away."""
_PASSES = 8
_DEPTH = 6
_SMALLEST = 24
"""The room that one argument needs to say anything."""


def redact(text: str) -> str:
    """Without keys, tokens, private keys, and passwords in URLs, headers, flags and assignments."""
    # Taking one secret out can lay bare another that was joined to it.
    for _ in range(_PASSES):
        if not (spans := secrets.likely(text)):
            break
        text = _without(spans, text, 0, len(text))
    return text


def redact_tokens(text: str) -> str:
    """Without unmistakable secrets only, so that the examples in a document stay as they are."""
    return _without(secrets.unmistakable(text), text, 0, len(text))


def uncoloured(text: str) -> str:
    """Without a terminal's colour codes, which can part a secret from its name."""
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text) if "\x1b" in text else text


def clip(text: str, limit: int) -> str:
    """At most `limit` characters of the redacted text: its head and its tail."""
    text = uncoloured(text)
    if len(text) <= limit + 2 * _CONTEXT or "PRIVATE KEY" in text:
        return _cut(redact(_storable(text)), limit)
    # Most of a long output is dropped, so only the surroundings of what stays are searched.
    # They end at a space, because a token can be longer than any margin.
    head, tail = _halves(limit)
    left = text.find(" ", head + _CONTEXT)
    right = text.rfind(" ", 0, len(text) - tail - _CONTEXT) - _CONTEXT // 4
    text = _storable(f"{text[:left]}\n{text[right:]}" if 0 <= left < right else text)
    spans = secrets.likely(text)
    return _cut(
        _without(spans, text, 0, head) + GAP + _without(spans, text, len(text) - tail, len(text)), limit
    )


def clip_arguments(arguments: Mapping[str, Any], limit: int) -> dict[str, Any]:
    """Redacted JSON values of about `limit` characters in all, which the long ones share."""
    return dict(arguments) if _is_plain(arguments, limit) else _fit_mapping(arguments, limit, "", _DEPTH)


def _is_plain(arguments: Mapping[str, Any], limit: int) -> bool:
    """Most calls have a few short values and no secret, which one look at all of them can tell."""
    if len(arguments) * _SMALLEST > limit or not all(map(_is_plain_key, arguments)):
        return False
    if not {str, int, bool}.issuperset(map(type, arguments.values())):
        return False
    text = " \n ".join(map(str, arguments.values()))
    return len(text) <= limit and clip(text, limit) == text


@lru_cache(maxsize=1024)
def _is_plain_key(key: str) -> bool:
    return _key(key) == key and key != "value" and not secrets.kind_of(key)


def _without(spans: list[secrets.Span], text: str, start: int, end: int) -> str:
    pieces: list[str] = []
    for left, right in sorted(spans):
        if right > start and left < end:
            if left > start or not pieces:
                pieces += [text[start:left], REDACTED]
            start = right
    return "".join([*pieces, text[start:end]])


def _halves(limit: int) -> tuple[int, int]:
    room = max(0, limit - len(GAP))
    return room - room // 2, room // 2


def _cut(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    head, tail = _halves(limit)
    return (text[:head] + GAP + text[len(text) - tail :])[:limit]


def _storable(text: str) -> str:
    """Databases refuse a NUL, and half a surrogate pair."""
    if not text.isascii():
        text = text.encode(errors="replace").decode()
    return text.replace("\0", " ")


def _fit(value: object, limit: int, name: str, depth: int) -> Any:
    if isinstance(value, str):
        return REDACTED if _is_named_secret(name, value) else clip(value, limit)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        if secrets.kind_of(name) == "password":
            return REDACTED
        return value if abs(value) < math.inf else None
    if not depth:
        return GAP.strip()
    if isinstance(value, Mapping):
        return _fit_mapping(value, limit, name, depth - 1)
    if isinstance(value, list | tuple):
        # In an argument vector, a flag names the value that follows it.
        flags = [item if isinstance(item, str) and item.startswith("--") else name for item in value[:limit]]
        return _share([name, *flags], value, limit, depth - 1)
    return _fit(str(value), limit, name, depth)


def _fit_mapping(mapping: Mapping[Any, Any], limit: int, name: str, depth: int) -> dict[str, Any]:
    label = str(mapping.get("name") or mapping.get("key") or name) if "value" in mapping else ""
    within = name if secrets.kind_of(name) == "password" else ""
    names = [within or (label if key == "value" else str(key)) for key in mapping]
    values = _share(names, list(mapping.values()), limit, depth)
    return dict(zip(map(_key, mapping), values, strict=False))


@lru_cache(maxsize=1024)
def _key(key: object) -> str:
    return clip(str(key), 100)


def _share(names: list[str], values: Sequence[Any], limit: int, depth: int) -> list[Any]:
    """Fit values into one budget, the shortest first, so that what they leave goes to the longer."""
    fitted = list(values[: max(1, limit // _SMALLEST)])
    sizes = [len(v) if isinstance(v, str) else limit * isinstance(v, (dict, list)) for v in fitted]
    left = len(fitted)
    for index in sorted(range(left), key=sizes.__getitem__):
        value = fitted[index] = _fit(fitted[index], max(_SMALLEST, limit // left), names[index][-64:], depth)
        limit -= len(str(value))
        left -= 1
    return fitted


def _is_named_secret(name: str, value: str) -> bool:
    kind = secrets.kind_of(name)
    return bool(kind) and (kind == "password" or len(value) >= 6) and not secrets.is_placeholder(value)
