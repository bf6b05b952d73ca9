"""A capability unit and its record. No I/O."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import reduce
from typing import NamedTuple, Self

from pydantic import AwareDatetime, Field

from evolve.model.value import Record
from evolve_routing.reviews import Review

DECAY = 0.92
"""What is left of a unit's evidence on a type after each new review there."""
INHERITED = 0.5
KINDS_KEPT = 50
UNTYPED = ""
"""Holds imported tasks that name no type."""


class Status(StrEnum):
    ACTIVE = "active"
    CLONE_CANDIDATE = "clone_candidate"
    DEPRECATED = "deprecated"
    RETIRED = "retired"
    STANDBY = "standby"
    """The default worker, while nobody has registered it."""


ROUTABLE = frozenset({Status.ACTIVE, Status.CLONE_CANDIDATE})


class Evidence(NamedTuple):
    """What strategies go by. Unlike a tally's counts, it includes what was inherited."""

    passes: float = 0.0
    tasks: float = 0.0
    recent_passes: float = 0.0
    recent_tasks: float = 0.0

    @classmethod
    def of(cls, passes: float, tasks: float) -> Self:
        """From counts whose order is unknown, weighing no more than recent reviews ever can."""
        share = min(1.0, 1 / (1 - DECAY) / tasks) if tasks else 0.0
        return cls(passes, tasks, passes * share, tasks * share)

    @property
    def rate(self) -> float:
        return self.passes / self.tasks if self.tasks else 0.0

    def after(self, credit: float) -> "Evidence":
        passes, tasks, recent_passes, recent_tasks = self
        return Evidence(passes + credit, tasks + 1, recent_passes * DECAY + credit, recent_tasks * DECAY + 1)

    def inherited(self) -> "Evidence":
        return Evidence.of(self.recent_passes * INHERITED, self.recent_tasks * INHERITED)


@dataclass(slots=True)  # Every review makes a new one, which takes several times as long if it is frozen.
class Tally:
    """A unit's own reviews on one task type. Never change one in place."""

    reviews: int = 0
    first_passes: int = 0
    fixed_passes: int = 0
    fix_rounds: int = 0
    unreviewed: int = 0
    """Tasks that were routed here and have no review. They are unknown, and in no rate."""
    scored: int = 0
    score_total: float = 0.0
    cost: float = 0.0
    kinds: Mapping[str, int] = field(default_factory=dict)

    @property
    def passes(self) -> int:
        return self.first_passes + self.fixed_passes

    @property
    def pass_rate(self) -> float | None:
        """Of first-time passes."""
        return self.first_passes / self.reviews if self.reviews else None

    @property
    def score(self) -> float | None:
        return self.score_total / self.scored if self.scored else None

    def after(self, review: Review, awaited: bool) -> "Tally":
        passed, rounds, score, findings = review.passed, review.fix_rounds, review.score, review.findings
        return Tally(
            reviews=self.reviews + 1,
            first_passes=self.first_passes + (passed and not rounds),
            fixed_passes=self.fixed_passes + (passed and rounds > 0),
            fix_rounds=self.fix_rounds + rounds,
            unreviewed=max(0, self.unreviewed - awaited),
            scored=self.scored + (score is not None),
            score_total=self.score_total + (score or 0.0),
            cost=self.cost + review.cost,
            kinds=with_kinds(self.kinds, [each.kind or "other" for each in findings])
            if findings
            else self.kinds,
        )

    def __add__(self, other: Self) -> Self:
        sums = {name: value + getattr(other, name) for name, value in asdict(self).items() if name != "kinds"}
        return replace(self, **sums, kinds=with_kinds(self.kinds, other.kinds))


def with_kinds(kinds: Mapping[str, int], more: Iterable[str]) -> Mapping[str, int]:
    return dict((Counter(more) + Counter(kinds)).most_common(KINDS_KEPT))


NO_EVIDENCE = Evidence()
NO_REVIEWS = Tally()


class Unit(Record):
    """A model, a system prompt and a toolchain. Its key is its name."""

    namespace = "routing.units"

    model: str = ""
    prompt: str = Field(default="", max_length=200_000)
    tools: tuple[str, ...] = ()
    version: int = 1
    """How many units have had this name."""
    parent: str | None = None
    generation: int = 0
    status: Status = Status.ACTIVE
    reviewed_at: AwareDatetime | None = None
    tallies: Mapping[str, Tally] = Field(default_factory=dict)
    evidence: Mapping[str, Evidence] = Field(default_factory=dict)
    overall: Evidence = NO_EVIDENCE
    """The sum of `evidence`, kept so that a choice need not walk every type."""

    @property
    def name(self) -> str:
        return self.key

    @property
    def makeup(self) -> tuple[object, ...]:
        return self.model, self.prompt, self.tools

    @property
    def total(self) -> Tally:
        return reduce(Tally.__add__, self.tallies.values(), NO_REVIEWS)

    def tally(self, task_type: str) -> Tally:
        return self.tallies.get(task_type, NO_REVIEWS)

    def on(self, task_type: str) -> Evidence:
        return self.evidence.get(task_type, NO_EVIDENCE)

    def chosen(self, task_type: str) -> Self:
        tally = self.tally(task_type)
        return self.replace(
            tallies={**self.tallies, task_type: replace(tally, unreviewed=tally.unreviewed + 1)}
        )

    def after(self, task_type: str, review: Review, now: datetime, awaited: bool = True) -> Self:
        evidence = {**self.evidence, task_type: self.on(task_type).after(review.credit)}
        tallies = {**self.tallies, task_type: self.tally(task_type).after(review, awaited)}
        return self.knowing(evidence, tallies=tallies, reviewed_at=now)

    def child_of(self, parent: "Unit", name: str) -> Self:
        prior = {task_type: evidence.inherited() for task_type, evidence in parent.evidence.items()}
        return self.knowing(prior, parent=name, generation=parent.generation + 1)

    def knowing(self, evidence: Mapping[str, Evidence], **changes: object) -> Self:
        overall = Evidence(*map(sum, zip(*evidence.values(), strict=True)))
        return self.model_copy(update=changes | {"evidence": evidence, "overall": overall})


class FormerUnit(Unit):
    """One whose name has passed to its successor. Its key is `NAME@VERSION`."""

    namespace = "routing.former"
