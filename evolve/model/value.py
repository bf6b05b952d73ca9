"""The two shapes that data takes: a value, and a value that the store keeps for a plugin."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Record(Value):
    """Typed data under its own namespace. `records.put` succeeds only at the revision that was read."""

    namespace: ClassVar[str]

    key: str
    revision: int = 0
    episode: str | None = None
    """The episode that this derives from. Forgetting that episode erases the record."""
