"""The whole loop in each Python framework. Only the model is scripted."""

import asyncio
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from evolve.model.episodes import Result, StepKind
from tests.hosts.scenario import AT_FAILURE, ERROR, FIX, MISTAKE, add, wait_for_learner

ATTEMPTS = [("bash", {"command": MISTAKE}), ("bash", {"command": FIX})]


def shell(error):
    def bash(command: str) -> str:
        """Run a command."""
        if command == MISTAKE:
            raise error(ERROR)
        return "written"

    return bash


class Script:
    """The calls that the model makes in each conversation, and the requests of the latest."""

    def __init__(self, calls):
        self.calls = calls
        self.requests = []

    def next(self, request):
        self.requests.append(str(request))
        return [*self.calls, None][len(self.requests) - 1]

    def conversations(self, run):
        def converse(task="make the report"):
            self.requests = []
            run(task)
            return self.requests

        return converse


def with_pydantic_ai(script, **options):
    from pydantic_ai import Agent, ModelResponse, ModelRetry, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    from evolve_hosts.pydantic_ai import EvolveCapability

    def model(messages, info):
        call = script.next((info.instructions, messages))
        return ModelResponse(parts=[ToolCallPart(*call) if call else TextPart("Done.")])

    capability = EvolveCapability("coder", **options)
    tools = [shell(ModelRetry)]
    agent = Agent(FunctionModel(model), instructions="Be brief.", tools=tools, capabilities=[capability])
    return script.conversations(lambda task: asyncio.run(agent.run(task)))


def langchain_parts(script, options):
    from langchain_core.language_models import GenericFakeChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.outputs import ChatGeneration, ChatResult
    from langchain_core.tools import StructuredTool, ToolException

    from evolve_hosts.langchain import EvolveMiddleware

    class Model(GenericFakeChatModel):
        def bind_tools(self, tools, **options):
            return self

        def _generate(self, messages, *arguments, **options):
            call = script.next(messages)
            calls = [{"id": f"c{len(messages)}", "name": call[0], "args": call[1]}] if call else []
            return ChatResult(generations=[ChatGeneration(message=AIMessage("Done.", tool_calls=calls))])

    return {
        "model": Model(messages=iter(())),
        "tools": [StructuredTool.from_function(shell(ToolException), handle_tool_error=True)],
        "system_prompt": "Be brief.",
        "middleware": [EvolveMiddleware("coder", **options)],
    }


def with_langchain(script, **options):
    from langchain.agents import create_agent

    agent = create_agent(**langchain_parts(script, options))
    return script.conversations(lambda task: agent.invoke({"messages": [task]}))


def with_deepagents(script, **options):
    from deepagents import create_deep_agent

    agent = create_deep_agent(**langchain_parts(script, options))
    return script.conversations(lambda task: asyncio.run(agent.ainvoke({"messages": [task]})))


def with_openai_agents(script, hooks=None, **options):
    from agents import Agent, Model, ModelResponse, RunConfig, Runner, Usage, function_tool
    from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage

    from evolve_hosts.openai_agents import evolving

    class Scripted(Model):
        stream_response = None

        async def get_response(self, system_instructions, input, *arguments, **options):
            if call := script.next((system_instructions, input)):
                item = ResponseFunctionToolCall(
                    type="function_call",
                    call_id=f"c{len(input)}",
                    name=call[0],
                    arguments=json.dumps(call[1]),
                )
            else:
                content = [{"type": "output_text", "text": "Done.", "annotations": []}]
                item = ResponseOutputMessage(
                    id="m", type="message", role="assistant", status="completed", content=content
                )
            return ModelResponse(output=[item], usage=Usage(), response_id=None)

    tools = [function_tool(shell(RuntimeError))]
    agent = evolving(
        Agent("coder", instructions="Be brief.", model=Scripted(), tools=tools, hooks=hooks), **options
    )
    config = RunConfig(tracing_disabled=True)
    return script.conversations(lambda task: asyncio.run(Runner.run(agent, task, run_config=config)))


each_framework = pytest.mark.parametrize(
    "framework", [with_pydantic_ai, with_langchain, with_deepagents, with_openai_agents]
)


@each_framework
def test_the_fourth_run_gets_the_lesson_until_it_is_revoked(framework, evolver):
    converse = framework(Script(ATTEMPTS), project="shop", learn=False)
    for _ in range(3):
        assert AT_FAILURE not in converse()[-1]
    [lesson] = evolver.learn().skills
    assert lesson.scope.projects == ("shop",)

    at_start, after_mistake, _ = converse()
    assert "Be brief." in at_start
    assert lesson.name in at_start
    assert "--fast" in after_mistake.partition(AT_FAILURE)[2]

    evolver.revoke(lesson.name)
    last = converse()[-1]
    assert lesson.name not in last
    assert AT_FAILURE not in last


@each_framework
def test_a_matching_skill_comes_unasked_and_another_on_request(framework, evolver):
    add(evolver, "quarterly-report", "Build the quarterly sales report.", "Start from the ledger.")
    add(evolver, "release", "Ship a version.", "Tag it on a Tuesday.")
    converse = framework(Script([("load_skill", {"name": "release"})]), learn=False)

    first, second = converse("build the quarterly sales report")

    assert "Start from the ledger." in first
    assert "Tuesday" not in first
    assert "Tag it on a Tuesday." in second


@each_framework
def test_promise_6_an_agent_runs_on_when_the_home_is_unusable(framework, home):
    home.write_text("a file, where the folder should be")

    assert "written" in framework(Script(ATTEMPTS))()[-1]


@pytest.mark.parametrize("framework", [with_pydantic_ai, with_langchain, with_openai_agents])
def test_bad_arguments_are_one_failed_step(framework, evolver):
    framework(Script([("bash", {"cmd": FIX})]), learn=False)()
    evolver.drain()

    with evolver.read() as tx:
        [episode] = tx.episodes.all()
        steps = tx.episodes.get(episode.id).steps
    assert episode.agent == "coder"
    assert [(step.kind, step.result) for step in steps[1:]] == [(StepKind.CALL, Result.FAILED)]
    assert steps[0].text == "make the report"


def test_learning_needs_no_call(evolver, home):
    for learn in (False, False, True):
        with_pydantic_ai(Script(ATTEMPTS), learn=learn)()
    wait_for_learner(home)

    assert len(evolver.skills()) == 1


def test_a_langchain_thread_is_one_episode(evolver):
    from langchain.agents import create_agent
    from langgraph.checkpoint.memory import InMemorySaver

    script = Script([])
    agent = create_agent(**langchain_parts(script, {"learn": False}), checkpointer=InMemorySaver())
    for thread in "aab":
        script.requests.clear()
        result = agent.invoke({"messages": ["hello"]}, {"configurable": {"thread_id": thread}})

    assert evolver.status().episodes == 2
    assert list(result) == ["messages"]


def test_an_openai_agent_keeps_its_own_hooks():
    from agents import AgentHooks

    heard = []

    class Theirs(AgentHooks):
        async def on_start(self, *arguments):
            heard.append("start")

        async def on_tool_end(self, *arguments):
            heard.append("tool")

        async def on_end(self, *arguments):
            heard.append("end")

    with_openai_agents(Script(ATTEMPTS), hooks=Theirs(), learn=False)()

    assert heard == ["start", "tool", "tool", "end"]


def test_the_plain_loop_learns_with_evolve_and_runs_without_it(evolver, tmp_path):
    example = shutil.copy(Path(__file__).parents[2] / "examples/tool_loop.py", tmp_path)

    def run(*flags):
        return subprocess.check_output([sys.executable, *flags, example], cwd=tmp_path, text=True)

    first, *_ = run(), run(), run()
    evolver.learn()

    assert AT_FAILURE in run()
    assert run("-S") == first  # With no site-packages, there is no Evolve.
