"""Puts the agent together, and runs it for one shift."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

import httpx2
from pydantic_ai import Agent, TextContent, UsageLimits, exceptions
from pydantic_ai.capabilities import AbstractCapability, CompactionThreshold, LocalWorkspace, SetToolMetadata
from pydantic_ai.models import Model, infer_model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai_harness.background_tools import BackgroundTools
from pydantic_ai_harness.compaction import (
    ClearToolResults,
    CompactOnRequest,
    SummarizingCompaction,
    TieredCompaction,
)
from pydantic_ai_harness.sub_agents import SubAgent, SubAgents

from evolve.errors import EvolveError
from evolve.text.redaction import clip
from evolve_crew.agent.team import teamwork
from evolve_crew.agent.todo import todo_list
from evolve_crew.agent.tools import confined_tools
from evolve_crew.agent.transcript import Transcript
from evolve_crew.prompts import prompt
from evolve_crew.settings import Worker
from evolve_crew.shift import Shift
from evolve_hosts.pydantic_ai import EvolveCapability

certificates = cache(httpx2.create_ssl_context)


def capabilities(shift: Shift) -> list[AbstractCapability[Any]]:
    worker, tools = shift.worker, confined_tools(shift)
    subagent = Agent(
        name="subagent",
        description="Explores or edits with a fresh context, and reports back.",
        instructions=prompt("subagent", calls=worker.subagent_calls),
        capabilities=tools,
    )
    summaries = SummarizingCompaction[Any](keep_messages=4, keep_user_messages=True)
    return [
        LocalWorkspace(shift.folder, env={"EVOLVE_AGENT": shift.task.worker}),
        BackgroundTools(),
        SetToolMetadata(tools=["run_command"], background="optional"),
        # It resumes the shift's episode, whose id is the conversation's. The attempt does the learning.
        EvolveCapability(home=shift.board.evolver.home, learn=False),
        *tools,
        *todo_list(),
        SubAgents(agents=[SubAgent(subagent, usage_limits=UsageLimits(request_limit=worker.subagent_calls))]),
        CompactionThreshold(tokens=worker.compact_tokens),
        CompactOnRequest(),
        TieredCompaction([ClearToolResults(), summaries], target_tokens=worker.compact_tokens // 2),
        Transcript(shift),
        *teamwork(shift),
    ]


async def work(shift: Shift) -> str:
    """Returns why the work is unfinished, if it is."""
    worker = shift.worker
    try:
        async with connect(worker) as model:
            # Instructions go with every request, so no compaction can take the identity away.
            agent = Agent(model, instructions=shift.identity, capabilities=capabilities(shift), retries=5)
            await agent.run(
                # Evolve matches skills to the plain strings, and learns from them as the user's words.
                [shift.task.brief.text, *([TextContent(shift.situation)] if shift.situation else [])],
                conversation_id=shift.episode.id,
                usage_limits=UsageLimits(request_limit=worker.calls),
            )
    except (exceptions.UsageLimitExceeded, exceptions.UnexpectedModelBehavior) as error:
        return f"The worker did not finish: {error}"
    except (exceptions.AgentRunError, exceptions.UserError, ImportError) as error:
        # A bad key or an outage says nothing about the work, so it is no verdict.
        key = worker.api_key.get_secret_value()
        told = str(error).replace(key, "***") if key else str(error)
        raise EvolveError(f"The model {worker.model} failed: {clip(told, 300)}") from None
    return ""


@asynccontextmanager
async def connect(worker: Worker) -> AsyncIterator[Model]:
    if not worker.base_url:
        async with infer_model(worker.model) as model:
            yield model
        return
    local = httpx2.URL(worker.base_url).host in ("localhost", "127.0.0.1", "::1")
    async with httpx2.AsyncClient(verify=certificates(), trust_env=not local, timeout=600) as client:
        # With no key at all, the SDK would send the user's OPENAI_API_KEY to this other server.
        key = worker.api_key.get_secret_value() or "none"
        yield OpenAIChatModel(worker.model, provider=OpenAIProvider(worker.base_url, key, http_client=client))
