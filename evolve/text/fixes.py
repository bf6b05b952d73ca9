"""Whether calls do what a lesson recommends.

A fix is one or more commands joined by `&&`, or a tool's name and `argument=value` words. It may leave
parts open, as in `git push -u origin <value>`.
"""

import json
import re
from collections.abc import Iterable, Mapping

from evolve.text.shell import command_line


def applies(fix: str, tool: str, arguments: Mapping[str, object]) -> bool:
    """Whether one call uses the whole fix."""
    return applied(fix, [(tool, arguments)])


def applied(fix: str, calls: Iterable[tuple[str, Mapping[str, object]]]) -> bool:
    """Whether each command of the fix is used by one of the calls."""
    texts = [_text(tool, arguments) for tool, arguments in calls]
    return all(any(_uses(command, text) for text in texts) for command in fix.split(" && "))


def _text(tool: str, arguments: Mapping[str, object]) -> str:
    if not (line := command_line(tool, arguments)):
        return f"{tool} {json.dumps(arguments, ensure_ascii=False, default=str)}"
    folder = arguments.get("workdir") or arguments.get("cwd")
    return f"cd {folder} && {line}" if folder else line


def _uses(command: str, text: str) -> bool:
    words = re.sub(r"[^\s=]*<[^<>]+>\S*|~/|[='\"]|\.(?=[\w.]+=)", " ", command).split()
    return all(re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text) for word in words)
