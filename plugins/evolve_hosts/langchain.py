"""For LangChain and deepagents: `create_agent(model, tools, middleware=[EvolveMiddleware()])`."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import PrivateStateAttr, ToolCallRequest
from langchain.tools import ToolRuntime, tool
from langchain_core.messages import HumanMessage, SystemMessage, ToolMessage
from langgraph.errors import GraphBubbleUp
from langgraph.types import Command

from evolve.serve.episode import DEFAULT_AGENT, LiveEpisode
from evolve_hosts.embedding import Embedding, joined

ToolResult = ToolMessage | Command[Any]


class State(AgentState[Any]):
    evolve_episode: NotRequired[Annotated[str, PrivateStateAttr]]


class EvolveMiddleware(AgentMiddleware[State, Any]):
    """The episode's id is in the graph's state, so with a checkpointer one thread is one episode."""

    state_schema = State

    def __init__(
        self,
        agent: str = DEFAULT_AGENT,
        *,
        project: str | PathLike[str] | None = None,
        home: str | PathLike[str] | None = None,
        learn: bool = True,
    ) -> None:
        self._embedding = Embedding("langchain", agent, project, home, learn)

        @tool
        def load_skill(name: str, runtime: ToolRuntime, file: str = "") -> str:
            """Read a skill's instructions, or with `file`, one of the files that they refer to."""
            return self._episode(runtime.state).load_skill(name, file)

        self.tools = [load_skill]

    def before_agent(self, state: State, runtime: object) -> dict[str, Any]:
        return {"evolve_episode": self._embedding.begin_run(state.get("evolve_episode"), task_of(state)).id}

    def after_agent(self, state: State, runtime: object) -> None:
        self._embedding.end_run()

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        return handler(self._with_context(request))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        return await handler(self._with_context(request))

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolResult]
    ) -> ToolResult:
        with self._watching(request):
            return self._with_lesson(request, handler(request))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolResult]]
    ) -> ToolResult:
        with self._watching(request):
            return self._with_lesson(request, await handler(request))

    def _episode(self, state: Mapping[str, Any]) -> LiveEpisode:
        episode = self._embedding.episode(state.get("evolve_episode"))
        episode.task = task_of(state)
        return episode

    def _with_context(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        if not (context := self._episode(request.state).context()):
            return request
        return request.override(system_message=extended(request.system_message or SystemMessage(""), context))

    @contextmanager
    def _watching(self, request: ToolCallRequest) -> Iterator[None]:
        try:
            yield
        except GraphBubbleUp:  # An interrupt is no failure.
            raise
        except Exception as error:
            self._episode(request.state).tool_failed(
                request.tool_call["name"], request.tool_call["args"], error
            )
            raise

    def _with_lesson(self, request: ToolCallRequest, result: ToolResult) -> ToolResult:
        episode, name, arguments = (
            self._episode(request.state),
            request.tool_call["name"],
            request.tool_call["args"],
        )
        if not isinstance(result, ToolMessage):
            episode.tool_succeeded(name, arguments)
            return result
        report = episode.tool_failed if result.status == "error" else episode.tool_succeeded
        lesson = report(name, arguments, str(result.text))
        return extended(result, lesson) if lesson else result


def task_of(state: Mapping[str, Any]) -> str:
    return next(
        (str(each.text) for each in reversed(state["messages"]) if isinstance(each, HumanMessage)), ""
    )


def extended(message: Any, text: str) -> Any:
    """A copy, with the text after what it had."""
    had = message.content
    content = joined(had, text) if isinstance(had, str) else [*had, {"type": "text", "text": f"\n\n{text}"}]
    return message.model_copy(update={"content": content})
