"""Keeps each message, and counts its tokens, before compaction can drop it."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from pydantic_ai import ModelRequest, ModelResponse, RunContext, ToolCallPart
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.models import ModelRequestContext
from pydantic_ai_harness.peers import PEER_TOOL_NAMES

from evolve_crew.shift import Shift

COORDINATING = {*PEER_TOOL_NAMES, "answer_shutdown", "exit_plan_mode"}


@dataclass
class Transcript(AbstractCapability[Any]):
    shift: Shift
    counted: int = 0

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: ModelResponse
    ) -> ModelResponse:
        new = list(takewhile(lambda m: isinstance(m, ModelRequest), reversed(request_context.messages)))
        parts = [part for message in (*reversed(new), response) for part in message.parts]
        self.shift.transcribe([(part.part_kind, text_of(part)) for part in parts])

        # The run's usage also has what subagents and summaries spent.
        spent = ctx.usage.total_tokens
        tools = {call.tool_name for call in response.tool_calls}
        coordination = response.usage.total_tokens if tools and tools <= COORDINATING else 0
        self.shift.tokens.coordination += coordination
        self.shift.tokens.work += spent - self.counted - coordination
        self.counted = spent
        return response


def text_of(part: object) -> str:
    if isinstance(part, ToolCallPart):
        return "\n".join([part.tool_name, *(f"{key}: {value}" for key, value in part.args_as_dict().items())])
    if isinstance(part, list):
        return "\n\n".join(map(text_of, part))
    return text_of(part.content) if hasattr(part, "content") else str(part)
