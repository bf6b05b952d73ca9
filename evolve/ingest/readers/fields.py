"""Fields that every format has, in the spellings that they come in."""

import json
from datetime import UTC, datetime
from typing import Any

_PARTS = ("text", "image", "image_url", "audio", "document", "tool_reference")


def text_of(content: object) -> str:
    """The text of a string or of a list of parts, without images. Other data reads as its JSON."""
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list) and all(map(_is_part, content)):
        return "\n".join(part["text"] for part in content if isinstance(part.get("text"), str))
    return json.dumps(content, ensure_ascii=False)


def _is_part(part: object) -> bool:
    return isinstance(part, dict) and ("text" in part or str(part.get("type")).endswith(_PARTS))


def arguments_of(given: object) -> dict[str, Any]:
    """An object, or a string that holds one. Anything else is kept under `input`."""
    if isinstance(given, str):
        try:
            given = json.loads(given, strict=False) if given.lstrip().startswith("{") else given
        except (ValueError, RecursionError):
            return {"input": given}
    return given if isinstance(given, dict) else {"input": given} if given else {}


def time_of(stamp: object) -> datetime | None:
    """ISO 8601, or seconds or milliseconds since 1970."""
    try:
        if isinstance(stamp, int | float):
            at = datetime.fromtimestamp(stamp / 1000 if stamp > 1e11 else stamp, UTC)
        else:
            at = datetime.fromisoformat(str(stamp))
    except (ValueError, OverflowError, OSError):
        return None
    return at if 1970 < at.year < 9000 else None
