"""One request to a model and its reply, whatever carries them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from evolve.errors import EvolveError
from evolve_policies.reflection.settings import ModelSettings


class Request(NamedTuple):
    instructions: str
    prompt: str
    schema: dict[str, Any] | None = None


class Reply(NamedTuple):
    text: str
    tokens: int
    """Zero if the provider does not say."""
    finished: bool = True


class BusyError(EvolveError):
    """A rate limit or an overload, which waiting puts right."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


Transport = Callable[[ModelSettings, Request], Reply]
"""Sends once. Raises `BusyError`, `ReviewBlockedError`, `TimeoutError`, or `EvolveError` for the rest."""
