"""The `[training]` table."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from evolve.settings import Section


class TrainingSettings(Section):
    table = "training"

    evaluations: PositiveInt = Field(1_000, description="Evaluations that one run may use, with its exam.")
    iterations: PositiveInt = Field(30, description="Edits and breedings that one run may try.")
    variants: int = Field(4, ge=3, le=5, description="Variants that are bred after a stall.")
    breedings: PositiveInt = Field(3, description="Breedings in a row that may fail before a run stops.")
    workers: PositiveInt = Field(4, description="Evaluations that run at once on this machine.")
    timeout: PositiveFloat = Field(120, description="Seconds that a command or a download may take.")
    calls: NonNegativeInt = Field(2_000, description="Model calls for training in a UTC day.")
    tokens: NonNegativeInt = Field(5_000_000, description="Tokens for training in a UTC day, in and out.")
    search_url: str = Field(
        "", pattern=r"^(https?://\S+)?$", description="A SearXNG `/search` address, for `search` sources."
    )
