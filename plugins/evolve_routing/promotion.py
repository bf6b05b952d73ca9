"""When a unit is worth cloning, and when it is no longer worth routing to."""

from collections.abc import Callable, Iterable
from math import sqrt

from evolve_routing.units import ROUTABLE, Status, Unit

ENOUGH_REVIEWS = 20
CLONE_RATE = 0.85
CLONE_RATE_LATELY = 0.7
POOR_RATE = 0.25
CONFIDENCE = 2.33
"""Standard deviations: one-sided 99%."""
FEW_REVIEWS = 5


def status_of(unit: Unit, everyone: Callable[[], Iterable[Unit]]) -> Status:
    """The status that the record earns. `everyone` is asked only about a unit that does badly."""
    if unit.status not in ROUTABLE:
        return unit.status
    reviews = first_passes = 0
    for tally in unit.tallies.values():
        reviews += tally.reviews
        first_passes += tally.first_passes
    if reviews < ENOUGH_REVIEWS:
        return Status.ACTIVE
    lately = unit.overall.recent_passes / unit.overall.recent_tasks
    if lately >= CLONE_RATE_LATELY and first_passes / reviews >= CLONE_RATE:
        return Status.CLONE_CANDIDATE
    if lately >= POOR_RATE:
        return Status.ACTIVE
    passes = sum(tally.passes for tally in unit.tallies.values())
    if upper_bound(passes, reviews) >= POOR_RATE or has_a_strength(unit):
        return Status.ACTIVE
    # Where the work is hard for all, the best unit is tried most, and would be the first to go.
    rivals = (other for other in everyone() if other.status in ROUTABLE and other.key != unit.key)
    return Status.DEPRECATED if not passes or any(outdoes(other, unit) for other in rivals) else Status.ACTIVE


def has_a_strength(unit: Unit) -> bool:
    return any(tally.passes > 1 and tally.passes * 2 >= tally.reviews for tally in unit.tallies.values())


def outdoes(other: Unit, unit: Unit) -> bool:
    """Whether it would have passed twice as many of the unit's tasks, going by the types that it knows."""
    expected = sum(
        tally.reviews * theirs.passes / theirs.reviews
        for task_type, tally in unit.tallies.items()
        if (theirs := other.tally(task_type)).reviews >= FEW_REVIEWS
    )
    return expected >= max(2 * unit.total.passes, POOR_RATE * unit.total.reviews)


def upper_bound(passes: int, reviews: int) -> float:
    """Wilson's."""
    z = CONFIDENCE
    return (passes + z * z / 2 + z * sqrt(passes * (1 - passes / reviews) + z * z / 4)) / (reviews + z * z)
