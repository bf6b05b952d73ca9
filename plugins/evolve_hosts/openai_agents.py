"""For the OpenAI Agents SDK: `agent = evolving(Agent(...))`."""

import weakref
from copy import copy
from dataclasses import dataclass, field
from os import PathLike
from typing import Any, TypeVar

from agents import Agent, AgentHooks, FunctionTool, RunContextWrapper, Tool, function_tool
from agents.tool import (
    maybe_invoke_function_tool_failure_error_function,
    set_function_tool_failure_error_function,
)

from evolve.serve.episode import LiveEpisode
from evolve_hosts.embedding import Embedding, joined

Context = TypeVar("Context")


def evolving(
    agent: Agent[Context],
    *,
    project: str | PathLike[str] | None = None,
    home: str | PathLike[str] | None = None,
    learn: bool = True,
) -> Agent[Context]:
    """A copy of the agent that is served skills and is learned from, under its own name."""
    hooks = Hooks(Embedding("openai-agents", agent.name, project, home, learn), agent.hooks or AgentHooks())

    async def instructions(context: RunContextWrapper[Context], _: Agent[Context]) -> str:
        return joined(await agent.get_system_prompt(context), hooks.run(context).episode.context())

    @function_tool
    def load_skill(context: RunContextWrapper[Any], name: str, file: str = "") -> str:
        """Read a skill's instructions, or with `file`, one of the files that they refer to."""
        return hooks.run(context).episode.load_skill(name, file)

    tools = [hooks.watch(tool) if isinstance(tool, FunctionTool) else tool for tool in agent.tools]
    return agent.clone(instructions=instructions, tools=[*tools, load_skill], hooks=hooks)


@dataclass
class Run:
    episode: LiveEpisode
    failed: set[str] = field(default_factory=set)
    """The SDK ends a failed call as it ends any other."""


class Hooks(AgentHooks[Any]):
    """An agent has one set of hooks, so these pass everything on to those that it had."""

    def __init__(self, embedding: Embedding, theirs: AgentHooks[Any]) -> None:
        self._embedding = embedding
        self._theirs = theirs
        self._runs: dict[int, Run] = {}
        self._watched: set[str] = set()
        for name in dir(theirs):
            if name.startswith("on_") and name not in vars(Hooks):
                setattr(self, name, getattr(theirs, name))

    def run(self, context: RunContextWrapper[Any]) -> Run:
        # Each hook and each call has a context of its own. What those of one run share is its usage.
        key = id(context.usage)
        if key not in self._runs:
            self._runs[key] = Run(self._embedding.begin_run(None, task_of(context.turn_input)))
            weakref.finalize(context.usage, self._runs.pop, key)
        return self._runs[key]

    def watch(self, tool: FunctionTool) -> FunctionTool:
        """Only a tool's own error function is shown the exception."""

        async def failed(context: Any, error: Exception) -> Any:
            run = self.run(context)
            run.failed.add(context.tool_call_id)
            lesson = run.episode.tool_failed(tool.name, context.tool_arguments, error)
            told = await maybe_invoke_function_tool_failure_error_function(
                function_tool=tool, context=context, error=error
            )
            return joined(told, lesson) if lesson and isinstance(told, str) else told

        self._watched.add(tool.name)
        return set_function_tool_failure_error_function(copy(tool), failed)

    async def on_tool_end(self, context: Any, agent: Agent[Any], tool: Tool, result: object) -> None:
        run = self.run(context)
        if tool.name in self._watched and context.tool_call_id not in run.failed:
            run.episode.tool_succeeded(tool.name, context.tool_arguments, result)
        await self._theirs.on_tool_end(context, agent, tool, result)

    async def on_end(self, context: Any, agent: Agent[Any], output: object) -> None:
        self._embedding.end_run()
        await self._theirs.on_end(context, agent, output)


def task_of(items: list[Any]) -> str:
    content = next((item["content"] for item in reversed(items) if item.get("role") == "user"), "")
    return content if isinstance(content, str) else joined(*(part.get("text") for part in content))
