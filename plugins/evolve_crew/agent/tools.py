"""File and shell tools, kept to the worktree and to the worker's allow-list."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_ai import RunContext, ToolFailed
from pydantic_ai.capabilities import AbstractCapability, HandleDeferredToolCalls
from pydantic_ai.toolsets import AbstractToolset, ToolsetTool, WrapperToolset
from pydantic_ai_harness.file_system import FileSystem
from pydantic_ai_harness.permissions import (
    PermissionDecision,
    PermissionRequest,
    PermissionRule,
    Permissions,
    approval_ask,
)
from pydantic_ai_harness.shell import Shell

from evolve.text.redaction import redact_tokens
from evolve.text.shell import parse, unquote
from evolve_crew.shift import Shift

FAILED = re.compile(r"\[(?:exit code: -?\d+|Command timed out after [\d.]+s)\]\Z")


def confined_tools(shift: Shift) -> list[AbstractCapability[Any]]:
    allowed = shift.worker.allow

    async def refuse(request: PermissionRequest) -> PermissionDecision:
        reason = (
            "Only these commands may run, with no redirection, substitution or inline code: "
            f"{', '.join(allowed)}."
        )
        return PermissionDecision(approved=False, reason=reason)

    # The shell's own allow-list reads only a line's first word. These rules judge each command in it.
    rules: list[PermissionRule[Any]] = [PermissionRule("allow", command=command) for command in allowed]
    rules.append(PermissionRule("allow", tools=lambda ctx, tool: tool.name != "run_command"))
    return [
        FileSystem(content_hashes=False),
        Shell(tools=["run_command"], denied_commands=[], default_timeout=600),
        Permissions("read-only", rules=rules),
        HandleDeferredToolCalls(approval_ask(refuse), id="allow-list"),
        Confinement(shift.folder.resolve()),
    ]


@dataclass
class Confinement(AbstractCapability[Any]):
    folder: Path

    def get_wrapper_toolset(self, toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
        return ConfinedToolset(toolset, self.folder)


@dataclass
class ConfinedToolset(WrapperToolset[Any]):
    folder: Path

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> Any:
        if name == "run_command":
            for word in (word for command in parse(tool_args["command"]) for word in command.arguments):
                if self._leads_outside(unquote(word).rpartition("=")[2]):
                    raise ToolFailed(f"{word} is outside your worktree. Use only what is inside it.")
        result = await super().call_tool(name, tool_args, ctx, tool)
        if not isinstance(result, str):
            return result
        result = redact_tokens(result)
        # The shell reports a failure as ordinary output, from which Evolve would learn nothing.
        if name == "run_command" and FAILED.search(result):
            raise ToolFailed(result)
        return result

    def _leads_outside(self, word: str) -> bool:
        path = Path(os.path.realpath(self.folder / os.path.expanduser(word)))
        # A pattern such as /api/orders only looks like a path.
        is_path = len(path.parts) < 2 or os.path.exists(Path(*path.parts[:2]))
        return is_path and not path.is_relative_to(self.folder) and word != os.devnull
