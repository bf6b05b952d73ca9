"""Retire what is not used or no longer works, and bring back what is needed again."""

from collections.abc import Iterator

from pydantic import Field, NonNegativeFloat, PositiveInt

from evolve.model.curation import Action, Advice, Dossier, Library
from evolve.model.skills import SkillStatus
from evolve.settings import Section


class DecaySettings(Section):
    table = "decay"

    threshold: NonNegativeFloat = Field(0.3, description="Only a skill that scores under this decays.")
    stale_days: PositiveInt = Field(30, description="Idle days after which it is stale.")
    archive_days: PositiveInt = Field(90, description="Idle days after which it is archived.")
    misfires: PositiveInt = Field(
        5, description="Episodes in a row in which a lesson's fix must fail before it is demoted."
    )


class DecayCurator:
    name = "decay"

    def __init__(self, settings: DecaySettings) -> None:
        self._settings = settings

    def advise(self, library: Library) -> Iterator[Advice]:
        for skill in library.skills:
            if found := self._judge(skill):
                yield Advice(action=found[0], skills=(skill.name,), reason=found[1])

    def _judge(self, skill: Dossier) -> tuple[Action, str] | None:
        settings, status, idle = self._settings, skill.skill.status, skill.score.idle_days
        if status is SkillStatus.ARCHIVED:
            return (Action.REVIVE, "The failure that it answers has come back.") if skill.relapses else None
        if skill.misfires >= settings.misfires and not skill.on_trial:
            return (
                Action.DEMOTE,
                f"Its fix met the same failure in the last {skill.misfires} episodes that used it.",
            )
        if skill.helps or skill.on_trial:
            why = "A trial shows that it helps." if skill.helps else "It is on trial."
            return (Action.REVIVE, why) if status is SkillStatus.STALE else None
        if status is SkillStatus.STALE and skill.last_used_at and idle < settings.stale_days:
            return Action.REVIVE, "It is in use again."
        if skill.score.value >= settings.threshold:
            return None
        why = f"It scores {skill.score.value:.2f}, and has not been used in {idle} working days."
        if idle >= settings.archive_days:
            return Action.ARCHIVE, why
        return (Action.STALE, why) if idle >= settings.stale_days and status is SkillStatus.ACTIVE else None
