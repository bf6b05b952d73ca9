"""A to-do list with one item in progress, and a reminder when it is neglected."""

from itertools import takewhile
from typing import Any

from pydantic_ai import ModelResponse, ModelRetry, RunContext, ToolCallPart, ToolDefinition
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai_harness.planning import Planning, TaskStatus
from pydantic_ai_harness.system_reminders import SystemReminders

from evolve_crew.prompts import prompt

TOOL = "write_plan"
PATIENCE = 3


def todo_list() -> list[AbstractCapability[Any]]:
    return [Planning(tools=[TOOL]), OneAtATime(), SystemReminders(dynamic_reminders=[reminder], id="todo")]


class OneAtATime(AbstractCapability[Any]):
    async def before_tool_execute(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: ToolDefinition, args: dict[str, Any]
    ) -> dict[str, Any]:
        if call.tool_name == TOOL and sum(i.status is TaskStatus.in_progress for i in args["items"]) > 1:
            raise ModelRetry("Only one item may be in progress. The list was not changed.")
        return args


def reminder(ctx: RunContext[Any]) -> str | None:
    responses = (message for message in reversed(ctx.messages) if isinstance(message, ModelResponse))
    rounds = len(list(takewhile(lambda r: all(c.tool_name != TOOL for c in r.tool_calls), responses)))
    return prompt("todo", rounds=rounds) if rounds and rounds % PATIENCE == 0 else None
