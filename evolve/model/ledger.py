"""The hash-chained record of every change."""

from datetime import datetime
from hashlib import sha256
from typing import Any

from pydantic import Field

from evolve.model.actors import Actor
from evolve.model.value import Value

GENESIS = "0" * 64


class Event(Value):
    """A change, before it has a place in the chain."""

    at: datetime
    actor: Actor
    action: str
    """A code such as `version.activated`. Its first word says what the subject is."""
    subject: str
    facts: dict[str, str | int | float | bool | None] = Field(default_factory=dict)
    """Ids, codes and counts only: these can never be erased."""
    detail: dict[str, Any] = Field(default_factory=dict)
    """Names and free text. The chain holds only their salted digest, so `forget` can erase them."""


class Entry(Event):
    position: int
    hash: str


class Head(Value):
    position: int
    hash: str


def digest(*fields: object) -> str:
    """The hash of a chain link or of a salted payload."""
    return sha256("\x1f".join(map(str, fields)).encode()).hexdigest()


def seal(row: Value) -> str:
    """A digest of a governed row. Defaults are left out, so that a later release can add a field."""
    return digest(row.model_dump_json(exclude_defaults=True))
