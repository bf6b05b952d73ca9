"""Each trigger compares one count of the backlog with a threshold."""

from dataclasses import dataclass

from pydantic import Field, PositiveInt

from evolve.model.reviews import Backlog, EvolutionTrigger, Topic
from evolve.settings import Section


class Thresholds(Section):
    table = "triggers"

    calls: PositiveInt = Field(8, description="Tool calls between two reviews for skills.")
    turns: PositiveInt = Field(10, description="Prompts between two reviews for memory notes.")


class PatternSeen(EvolutionTrigger):
    name = "pattern"

    def fires(self, backlog: Backlog) -> bool:
        return bool(backlog.patterns)


class NewFeedback(EvolutionTrigger):
    name = "feedback"

    def fires(self, backlog: Backlog) -> bool:
        return backlog.feedback > 0


@dataclass
class EnoughCalls(EvolutionTrigger):
    calls: int
    name: str = "tool-calls"

    def fires(self, backlog: Backlog) -> bool:
        return backlog.calls >= self.calls


@dataclass
class EnoughTurns(EvolutionTrigger):
    turns: int
    name: str = "turns"
    topic: Topic = Topic.MEMORY

    def fires(self, backlog: Backlog) -> bool:
        return backlog.turns >= self.turns
