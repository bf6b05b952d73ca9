"""For pydantic-ai: `Agent(model, capabilities=[EvolveCapability()])`."""

from collections.abc import Callable
from copy import copy
from os import PathLike
from typing import Any, Self

from pydantic import ValidationError
from pydantic_ai import AgentRunResult, FunctionToolset, ModelRetry, RunContext, ToolCallPart, ToolDefinition
from pydantic_ai.capabilities import AbstractCapability, WrapRunHandler, WrapToolExecuteHandler
from pydantic_ai.exceptions import (
    ApprovalRequired,
    CallDeferred,
    SkipToolExecution,
    ToolFailedError,
    ToolRetryError,
)

from evolve.serve.episode import DEFAULT_AGENT, LiveEpisode
from evolve_hosts.embedding import Embedding, joined


class EvolveCapability(AbstractCapability[Any]):
    """The runs of one conversation are one episode, whose id is the `conversation_id`."""

    _episode: LiveEpisode

    def __init__(
        self,
        agent: str = DEFAULT_AGENT,
        *,
        project: str | PathLike[str] | None = None,
        home: str | PathLike[str] | None = None,
        learn: bool = True,
    ) -> None:
        self._embedding = Embedding("pydantic-ai", agent, project, home, learn)

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        parts = [ctx.prompt] if isinstance(ctx.prompt, str) else ctx.prompt or ()
        task = joined(*(part for part in parts if isinstance(part, str)))
        run = copy(self)
        run._episode = self._embedding.begin_run(ctx.conversation_id, task)
        return run

    def get_instructions(self) -> Callable[[], str]:
        return lambda: self._episode.context()

    def get_toolset(self) -> FunctionToolset[Any]:
        def load_skill(name: str, file: str = "") -> str:
            """Read a skill's instructions, or with `file`, one of the files that they refer to."""
            return self._episode.load_skill(name, file)

        return FunctionToolset([load_skill])

    async def wrap_run(self, ctx: RunContext[Any], *, handler: WrapRunHandler) -> AgentRunResult[Any]:
        try:
            return await handler()
        finally:
            self._embedding.end_run()

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
        handler: WrapToolExecuteHandler,
    ) -> Any:
        try:
            result = await handler(args)
        except (ApprovalRequired, CallDeferred, SkipToolExecution):
            raise
        except (ToolRetryError, ToolFailedError) as error:
            told = error.tool_retry if isinstance(error, ToolRetryError) else error.tool_failed
            if lesson := self._episode.tool_failed(call.tool_name, call.args, told.content):
                told.content = joined(str(told.content), lesson)
            raise
        except Exception as error:
            self._episode.tool_failed(call.tool_name, call.args, error)
            raise
        lesson = self._episode.tool_succeeded(call.tool_name, call.args, result)
        return joined(result, lesson) if lesson and isinstance(result, str) else result

    async def on_tool_validate_error(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: str | dict[str, Any],
        error: ValidationError | ModelRetry,
    ) -> dict[str, Any]:
        if lesson := self._episode.tool_failed(call.tool_name, call.args, error):
            raise ModelRetry(joined(str(error), lesson)) from error
        raise error
