"""The settings of workers and replicas."""

from pydantic import Field, PositiveFloat, PositiveInt

from evolve.settings import Section


class FleetSettings(Section):
    table = "fleet"

    poll_seconds: PositiveFloat = Field(2, description="How often a replica or a worker looks for news.")
    dead_seconds: PositiveFloat = Field(30, description="Silence after which a worker's jobs go to others.")
    retry_seconds: PositiveFloat = Field(
        30, description="The wait before a failed job's first retry. Each later wait is four times as long."
    )
    attempts: PositiveInt = Field(5, description="How often a job is tried before it counts as failed.")
    evaluations: bool = Field(False, description="Let the workers run the evaluations of `evolve train`.")
