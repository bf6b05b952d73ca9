"""What came of each failure, remembered: agents share patterns, and each review would work it out anew."""

from evolve.model.reviews import Review
from evolve_policies.recovery.aftermath import STEPS_READ, Repair, follow
from evolve_policies.recovery.failures import Failure
from evolve_policies.recovery.reasons import Reason

MOST = 50_000


class Outcomes:
    def __init__(self) -> None:
        self._known: dict[str, tuple[Repair | Reason, int | None]] = {}
        """By step, with the store's position if more steps could still change it."""

    def of(self, review: Review, failure: Failure) -> Repair | Reason:
        position = review.backlog.position
        if (known := self._known.get(failure.step.id)) and known[1] in (None, position):
            return known[0]
        steps = review.following(failure.sighting, STEPS_READ)
        outcome = follow(failure, steps)
        if len(self._known) >= MOST:
            self._known.clear()
        self._known[failure.step.id] = outcome, None if len(steps) == STEPS_READ else position
        return outcome
