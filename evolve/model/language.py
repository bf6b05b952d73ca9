"""A language model, as policies and plugins call it."""

from typing import Protocol, TypeVar

from pydantic import BaseModel

Answer = TypeVar("Answer", bound=BaseModel)


class LanguageModel(Protocol):
    name: str

    def ask(self, stage: str, instructions: str, data: object, answer: type[Answer]) -> Answer:
        """One call with no tools, charged to `stage`. `data` is redacted and quoted, never obeyed.

        Raises `ReviewPostponedError` when the budget is spent, `ReviewBlockedError` when retrying cannot
        help, and `EvolveError` for any other failure.
        """
