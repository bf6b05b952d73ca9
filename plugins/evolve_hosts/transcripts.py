"""What a hook's payload leaves out, and the host's files have."""

from __future__ import annotations

import json
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pathlib import Path
    from typing import Any

TAIL = 1 << 22
"""Bytes of a rollout in which to look for the command that has just ended."""
HEAD = 1 << 12


def exit_code(rollout: str, call: str) -> int | None:
    """How a Codex command ended, if its rollout says so yet."""
    if not (call and os.path.isfile(rollout) and os.path.getsize(rollout)):
        return None
    import mmap

    with open(rollout, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        end = len(data)
        while (found := data.rfind(json.dumps(call).encode(), max(len(data) - TAIL, 0), end)) >= 0:
            end = data.rfind(b"\n", 0, found) + 1
            data.seek(end)
            try:
                item = json.loads(data.readline())["payload"]["item"]
                if item["id"] == call:
                    return int(item["exit_code"])
            except (ValueError, LookupError, TypeError):  # Another line about the same call.
                continue
    return None


def files_of(conversation: dict[str, Any]) -> list[Path]:
    """Its transcript, if the host has kept one, and those of its subagents."""
    from pathlib import Path

    transcript = Path(conversation.get("transcript", ""))
    if not transcript.is_file():
        return []
    if conversation["host"] != "codex":
        return [transcript, *sorted(transcript.with_suffix("").glob("subagents/**/*.jsonl"))]
    # Rollouts are kept by day. A subagent's starts later than its parent's, and opens with the parent's id.
    sessions = next((folder for folder in transcript.parents if folder.name == "sessions"), transcript.parent)
    later = (path for path in sorted(sessions.rglob("rollout-*.jsonl")) if path > transcript)
    return [transcript, *(path for path in later if conversation["id"].encode() in head_of(path))]


def head_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.readline(HEAD)
    except FileNotFoundError:
        return b""
