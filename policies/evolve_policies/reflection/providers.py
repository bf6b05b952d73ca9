"""Reach a provider or an OpenAI-compatible server through pydantic-ai."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from ssl import SSLContext

import httpx2
from pydantic_ai import exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelRequest, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.output import OutputObjectDefinition

from evolve.errors import EvolveError, ReviewBlockedError
from evolve_policies.reflection.settings import ModelSettings
from evolve_policies.reflection.transport import BusyError, Reply, Request


def send(settings: ModelSettings, request: Request) -> Reply:
    try:
        # The caller's thread may already run an event loop.
        with ThreadPoolExecutor(1) as thread:
            response = thread.submit(asyncio.run, _exchange(settings, request)).result()
    except (exceptions.ContentFilterError, exceptions.OutputTokenLimitExceeded):
        return Reply("", 0, finished=False)
    except TimeoutError:
        raise
    except Exception as error:  # Each provider's SDK has errors of its own.
        raise _translated(error) from error
    finished = response.finish_reason not in ("length", "content_filter")
    return Reply(response.text or "", response.usage.total_tokens, finished)


async def _exchange(settings: ModelSettings, request: Request) -> ModelResponse:
    async with _model(settings) as model, asyncio.timeout(settings.timeout):
        parameters = ModelRequestParameters()
        if request.schema and model.profile.get("supports_json_schema_output"):
            shape = OutputObjectDefinition(request.schema, name="answer")
            parameters = ModelRequestParameters(output_mode="native", output_object=shape)
        return await model_request(
            model,
            [ModelRequest.user_text_prompt(request.prompt, instructions=request.instructions or None)],
            # An SDK's own retries would be calls that the budget never saw.
            model_settings={"max_tokens": settings.answer_tokens, "max_retries": 0},
            model_request_parameters=parameters,
            instrument=False,
        )


@asynccontextmanager
async def _model(settings: ModelSettings) -> AsyncIterator[Model]:
    if not settings.base_url:
        async with infer_model(settings.name) as model:
            yield model
        return
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai import OpenAIProvider

    # What is meant for this machine must not go out through a proxy.
    local = httpx2.URL(settings.base_url).host in ("localhost", "127.0.0.1", "::1")
    async with httpx2.AsyncClient(verify=_certificates(), trust_env=not local, timeout=None) as client:
        # With no key at all, the SDK would send the user's OPENAI_API_KEY to this other server.
        key = settings.api_key.get_secret_value() or "none"
        provider = OpenAIProvider(settings.base_url, key, http_client=client)
        # Some local servers ignore the newer name of the limit on an answer.
        profile = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=False)
        yield OpenAIChatModel(settings.name, provider=provider, profile=profile)


@cache
def _certificates() -> SSLContext:
    """Loading them takes longer than all the rest of a call."""
    return httpx2.create_ssl_context()


def _translated(error: Exception) -> EvolveError:
    match error:
        case exceptions.ModelRateLimitError() | exceptions.ModelOverloadedError():
            return BusyError(str(error), error.retry_after)
        case exceptions.ModelContextWindowExceededError():
            return ReviewBlockedError("its context is too small; lower model.excerpt_tokens")
        case (
            exceptions.ModelRequestRejectedError()
            | exceptions.ModelQuotaExceededError()
            | exceptions.ModelHTTPError(status_code=400 | 401 | 402 | 403 | 404)
            | exceptions.UserError()
            | ImportError()
        ):
            return ReviewBlockedError(str(error))
    return EvolveError(str(error) or repr(error))
