"""A language model, as policies and plugins call it: `evolver.plugins.model`, if a person has named one."""

from typing import NamedTuple, Protocol, TypeVar

from pydantic import BaseModel

from evolve.errors import EvolveError

Answer = TypeVar("Answer", bound=BaseModel)


class UnusableAnswerError(EvolveError):
    """Something came back, but not in the shape that was asked for."""


class UnfinishedAnswerError(UnusableAnswerError):
    """The model ran out of tokens or declined, as it would again for the same request."""


class Budget(NamedTuple):
    """What may be spent in one UTC day, by all the processes that share a store."""

    name: str
    """The settings table that holds its `calls` and `tokens`. Budgets with different names are apart."""
    calls: int
    tokens: int


class LanguageModel(Protocol):
    """Safe in threads. A call has no tools, is charged to its `stage`, and has its text redacted.

    A call raises `ReviewPostponedError` when it has to wait (for the budget, a rate limit or the end of a dry
    run), `ReviewBlockedError` when retrying cannot help, and `EvolveError` for any other failure. It writes
    to the store, so never make one inside a transaction.
    """

    name: str

    def ask(self, stage: str, instructions: str, data: object, answer: type[Answer]) -> Answer:
        """A typed answer about `data`, which is quoted as JSON (to six levels) and never obeyed."""

    def reply(self, stage: str, instructions: str, prompt: str) -> str:
        """A plain answer to `prompt`, which the model does follow."""

    def with_budget(self, budget: Budget) -> "LanguageModel":
        """The same model, charging another budget in place of the one under `[model]`."""
