"""The settings of trials and of the curator's runs."""

from pydantic import Field, NonNegativeFloat, PositiveFloat

from evolve.settings import Section


class TrialSettings(Section):
    table = "trials"

    share: float = Field(0.2, gt=0, lt=1, description="The share of episodes that a trial withholds from.")
    learned: bool = Field(False, description="Put each learned version on trial once it is live.")
    days: PositiveFloat = Field(90, description="When a trial that `learned` started ends undecided.")
    quiet_minutes: NonNegativeFloat = Field(
        60, description="Silence after which an episode with no final result counts as over."
    )


class CurationSettings(Section):
    table = "curation"

    every_hours: NonNegativeFloat = Field(
        24, description="How often the hooks curate when no daemon does. 0 means never."
    )
