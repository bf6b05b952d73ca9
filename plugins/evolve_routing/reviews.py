"""A review of one piece of a unit's work."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from evolve.errors import EvolveError
from evolve.model.value import Record, Value
from evolve.text.redaction import clip
from evolve_routing.inputs import LONGEST

VERDICTS = {"PASS": True, "NEEDS_CHANGES": False}
CREDIT_AFTER_FIXES = 0.5
"""The same for any number of rounds, since that says as much about the reviewer as about the unit."""

Count = Annotated[int, Field(ge=0, le=10**9)]
Amount = Annotated[float, Field(ge=0, le=10**12, allow_inf_nan=False)]
Tag = Annotated[str, AfterValidator(lambda text: clip(text.strip(), LONGEST).lower())]


class Finding(Value):
    model_config = ConfigDict(extra="ignore")

    message: str = ""
    kind: Tag = ""
    severity: Tag = ""

    @model_validator(mode="before")
    @classmethod
    def _from_message(cls, given: object) -> object:
        if isinstance(given, Mapping):
            return {key: value for key, value in given.items() if value is not None}
        return {"message": given} if isinstance(given, str) else given


Findings = Iterable[str | Mapping[str, Any] | Finding]


class Review(Value):
    passed: bool
    findings: tuple[Finding, ...] = Field(default=(), max_length=1_000)
    fix_rounds: Count = 0
    score: Amount | None = None
    cost: Amount = 0.0

    @property
    def credit(self) -> float:
        return (CREDIT_AFTER_FIXES if self.fix_rounds else 1.0) if self.passed else 0.0

    @property
    def outcome(self) -> str:
        return ("passed after fixes" if self.fix_rounds else "passed") if self.passed else "failed"


class Receipt(Record):
    """A review id that has been counted, under its digest."""

    namespace = "routing.receipts"

    content: str


class Reviewed(Value):
    unit: str
    task_type: str
    outcome: str
    status: str
    """The unit's, after the review."""
    counted: bool
    """False if this review id was counted before."""


def has_passed(verdict: str | bool) -> bool:
    if isinstance(verdict, bool):
        return verdict
    word = "_".join(str(verdict).upper().replace("-", " ").split())
    if word not in VERDICTS:
        raise EvolveError(f"{clip(str(verdict), LONGEST)!r} is not a verdict. Use PASS or NEEDS_CHANGES.")
    return VERDICTS[word]
