"""The test behind "helps" and "harms". It stays valid however often it is looked at.

Gamblers who know an episode's outcome bet, at fair odds, on whether it was served or withheld. If the skill
does not raise outcomes, those who bet that it does cannot expect to gain. So by Ville's inequality their
mean wealth ever reaches 40 times its start with a chance of at most 2.5%; and likewise for the other side.
"""

from enum import StrEnum
from typing import Self

from evolve.model.value import Value

ERROR_RATE = 0.05
DECISIVE = 2 / ERROR_RATE

GAMBLERS = {0.02: 0.02, 0.08: 0.08, 0.2: 0.55, 0.35: 0.35}
"""The size of effect that each bets on, and its share of the wealth. These set only the speed."""

LARGEST_LOSS = 0.9


class Conclusion(StrEnum):
    HELPS = "helps"
    HARMS = "harms"
    UNDECIDED = "not enough evidence"


class Arm(Value):
    episodes: int = 0
    total: float = 0.0

    @property
    def mean(self) -> float | None:
        return self.total / self.episodes if self.episodes else None

    def after(self, outcome: float) -> "Arm":
        return Arm(episodes=self.episodes + 1, total=self.total + outcome)


class Bets(Value):
    served: Arm = Arm()
    withheld: Arm = Arm()
    on_help: tuple[float, ...] = tuple(GAMBLERS.values())
    on_harm: tuple[float, ...] = tuple(GAMBLERS.values())

    @property
    def episodes(self) -> int:
        return self.served.episodes + self.withheld.episodes

    @property
    def conclusion(self) -> Conclusion:
        if sum(self.on_harm) >= DECISIVE:
            return Conclusion.HARMS
        return Conclusion.HELPS if sum(self.on_help) >= DECISIVE else Conclusion.UNDECIDED

    @property
    def effect(self) -> float | None:
        """The mean outcome with the skill, less the mean without it."""
        served, withheld = self.served.mean, self.withheld.mean
        return None if served is None or withheld is None else served - withheld

    def after(self, outcome: float, withheld: bool, share: float) -> Self:
        """One more episode: its outcome from 0 to 1, its arm, and the chance that it had of being withheld.

        A conclusion is final.
        """
        if self.conclusion is not Conclusion.UNDECIDED:
            return self
        # Stakes depend on earlier episodes only, which is what keeps each bet fair.
        usual = (self.served.total + self.withheld.total + 1) / (self.episodes + 2)
        gain = (outcome - usual) * (share - withheld)

        def settled(wealth: tuple[float, ...], side: int, worst: float) -> tuple[float, ...]:
            stakes = (min(effect / (usual * (1 - usual)), LARGEST_LOSS / worst) for effect in GAMBLERS)
            return tuple(each * (1 + side * stake * gain) for each, stake in zip(wealth, stakes, strict=True))

        return self.replace(
            served=self.served if withheld else self.served.after(outcome),
            withheld=self.withheld.after(outcome) if withheld else self.withheld,
            on_help=settled(self.on_help, 1, max(usual * share, (1 - usual) * (1 - share))),
            on_harm=settled(self.on_harm, -1, max((1 - usual) * share, usual * (1 - share))),
        )
