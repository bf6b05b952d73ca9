"""What makes two failures the same failure."""

import re
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from evolve.text.shell import command_line, is_shell, parse

PREFIX_LENGTH = 100


class Signature(NamedTuple):
    error_type: str
    tool: str
    message_prefix: str
    subject: str = ""

    @property
    def key(self) -> str:
        """The same for every host's name for its shell."""
        tool = "shell" if is_shell(self.tool) else self.tool.lower()
        return sha256("\0".join(self._replace(tool=tool)).encode(errors="replace")).hexdigest()[:16]


def signature(tool: str, arguments: Mapping[str, object], error: str, root: str = "") -> Signature:
    """The signature of a failed call. `root` is the episode's working directory."""
    lines = [line for line in error[:4000].splitlines() if line.strip() and not line.startswith("Exit code")]
    message = re.sub(r"\d+", "<n>", re.sub(r"/\S+", "<path>", lines[0])) if lines else ""
    programs = [command.program for command in parse(command_line(tool, arguments)) if command.does_work]
    return Signature("error", tool, message[:PREFIX_LENGTH], programs[-1] if programs else "")


def hidden_failure(command: str, output: str) -> bool:
    """Whether a call that looked successful printed an error, whose exit code a pipe then replaced."""
    return "|" in command and bool(re.search(r"(?m)^(?:FAIL|--- FAIL|fatal:|[Ee]rror:)", output))
