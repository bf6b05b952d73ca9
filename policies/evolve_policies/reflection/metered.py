"""The named model, behind everything that a call must pass: redaction, quoting, the budget and back-off."""

import json
import random
import sys
import time
from dataclasses import dataclass
from importlib.util import find_spec

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from evolve import Evolver
from evolve.errors import EvolveError, ReviewPostponedError, missing_extra
from evolve.model.language import Answer, Budget, UnfinishedAnswerError, UnusableAnswerError
from evolve.model.transcripts import OWN_WORK
from evolve.text.redaction import clip, clip_arguments, redact
from evolve.text.tokens import count_tokens
from evolve_policies.reflection.clients import CLIENTS
from evolve_policies.reflection.prompts import prompt
from evolve_policies.reflection.settings import ModelSettings
from evolve_policies.reflection.spending import Account
from evolve_policies.reflection.transport import BusyError, Reply, Request, Transport

ATTEMPTS = 3
LONGEST_SLEEP = 20
PAUSE = 15 * 60
LONGEST_PAUSE = 12 * 60 * 60
FRAMING_TOKENS = 500
"""Room for what a provider wraps around a request."""


@dataclass
class MeteredModel:
    evolver: Evolver
    settings: ModelSettings
    budget: Budget

    def __post_init__(self) -> None:
        self.name = self.settings.name
        self._account = Account(self.evolver, self.name, self.budget)

    def with_budget(self, budget: Budget) -> "MeteredModel":
        return MeteredModel(self.evolver, self.settings, budget)

    def ask(self, stage: str, instructions: str, data: object, answer: type[Answer]) -> Answer:
        schema = answer.model_json_schema()
        rules = prompt("typed").format(instructions=redact(instructions), schema=json.dumps(schema))
        reply = self._call(stage, Request(rules, f"{OWN_WORK}\n{quoted(data)}", schema))
        if not reply.finished:
            raise UnfinishedAnswerError(f"The model {self.name} declined, or ran past model.answer_tokens.")
        # Models put reasoning and code fences around what was asked for.
        text = (
            reply.text.rpartition("</think>")[2] if reply.text.lstrip().startswith("<think>") else reply.text
        )
        try:
            return answer.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
        except ValidationError:
            raise UnusableAnswerError(
                f"The model {self.name} gave no usable answer. It said: {clip(reply.text, 150)!r}"
            ) from None

    def reply(self, stage: str, instructions: str, prompt: str) -> str:
        return self._call(stage, Request(redact(instructions), redact(prompt))).text

    def _call(self, stage: str, request: Request) -> Reply:
        if self.evolver.rehearsing:
            raise ReviewPostponedError("A dry run calls no model.")
        send = transport(self.settings)
        attempt = 0
        while True:
            try:
                return self._attempt(stage, request, send)
            except BusyError as busy:
                attempt += 1
                delay = 2**attempt * random.uniform(0.5, 1) if busy.retry_after is None else busy.retry_after
                if delay > LONGEST_SLEEP:
                    raise self._account.pause(min(delay, LONGEST_PAUSE)) from busy
                if attempt == ATTEMPTS:
                    raise self._account.pause(PAUSE) from busy
                time.sleep(delay)

    def _attempt(self, stage: str, request: Request, send: Transport) -> Reply:
        sent = request.instructions + request.prompt
        # No token is shorter than a byte, so this holds for any vocabulary.
        reserved = len(sent.encode(errors="replace")) + FRAMING_TOKENS + self.settings.answer_tokens
        charge = self._account.reserve(stage, reserved)
        try:
            reply = send(self.settings, request)
        except TimeoutError:
            # The provider may have done the work, so the whole charge stands.
            raise EvolveError(
                f"The model {self.name} did not answer in {self.settings.timeout:g} s. "
                "Check that it runs, or raise model.timeout."
            ) from None
        except EvolveError as error:
            self._account.correct(charge, -reserved)
            if isinstance(error, BusyError):
                raise
            raise type(error)(f"The model {self.name} failed: {self._told(error)}") from None
        self._account.correct(charge, (reply.tokens or count_tokens(sent + reply.text)) - reserved)
        return reply

    def _told(self, error: Exception) -> str:
        """A server may quote the key that it refuses, and a local one's has no shape that redaction knows."""
        key = self.settings.api_key.get_secret_value()
        return " ".join(clip(str(error).replace(key, "***") if key else str(error), 220).split())


def quoted(data: object) -> str:
    """Redacted before it is escaped, which would hide a secret's shape."""
    masked = clip_arguments({"data": to_jsonable_python(data)}, sys.maxsize)
    return json.dumps(masked, ensure_ascii=False)


def transport(settings: ModelSettings) -> Transport:
    if not settings.base_url and (client := CLIENTS.get(settings.name.partition(":")[0])):
        return client
    if not find_spec("pydantic_ai"):
        raise ReviewPostponedError(str(missing_extra("llm", f"The model {settings.name}")))
    from evolve_policies.reflection.providers import send

    return send
