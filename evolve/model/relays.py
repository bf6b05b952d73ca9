"""How a machine that may not write to its store gets its episodes there."""

from typing import Protocol

from evolve.model.deliveries import Delivery
from evolve.model.episodes import Episode
from evolve.model.value import Value


class Parcel(Value):
    """News of one episode, redacted. `Evolver.receive` stores it once, however often it arrives."""

    id: str
    episode: Episode | None = None
    """With some of its steps. An episode's parcels must be received in the order in which they were sent."""
    deliveries: tuple[Delivery, ...] = ()


class Relay(Protocol):
    name: str

    def is_needed(self) -> bool:
        """Whether this machine may only send episodes and read what is served."""

    def send(self, parcel: Parcel) -> None:
        """Returns once the parcel cannot be lost."""
