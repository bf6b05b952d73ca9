"""What reached an agent."""

from enum import StrEnum

from pydantic import AwareDatetime

from evolve.model.value import Record


class Layer(StrEnum):
    INDEX = "index"
    """Only the name and description were listed. This is no use of the skill."""
    BODY = "body"
    FAILURE = "failure"


class Delivery(Record):
    """Keyed `VERSION/EPISODE/LAYER`, so that each counts once.

    Both arms of a trial are recorded by the same rule. But an agent cannot ask for what it was never shown,
    so only an episode's earliest delivery of a version is sure to be independent of its arm.
    """

    namespace = "evolve.delivery"

    episode: str
    version: str
    layer: Layer
    at: AwareDatetime
    tokens: int
    trial: float = 0.0
    """The share that was being withheld at the time, if the version was on trial."""
    withheld: bool = False
    """It would have been served, but the trial kept it back."""
