"""What a worker of either kind is handed for one round of one task."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from evolve.errors import EvolveError
from evolve.serve.episode import LiveEpisode
from evolve_crew.board import Board
from evolve_crew.records import Task
from evolve_crew.settings import Worker


class ShutdownError(EvolveError):
    def __init__(self) -> None:
        super().__init__("It was shut down on request.")


@dataclass
class Tokens:
    """Spent, and not yet added to the task."""

    work: int = 0
    coordination: int = 0


@dataclass(frozen=True)
class Shift:
    board: Board
    task: Task
    worker: Worker
    folder: Path
    episode: LiveEpisode
    identity: str
    situation: str
    """What the worker needs besides the task's own text."""
    quoted: str
    """The part of the situation that earlier rounds left, such as their findings."""
    needs_approval: bool
    tokens: Tokens

    def transcribe(self, messages: Iterable[tuple[str, str]]) -> None:
        """Without the words of earlier episodes, which would outlive forgetting them here."""
        if self.quoted:
            messages = [
                (role, text.replace(self.quoted, "[What earlier rounds left]")) for role, text in messages
            ]
        self.board.transcribe(self.task, messages)
