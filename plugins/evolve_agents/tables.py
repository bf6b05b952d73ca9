"""Ranks, loops and statuses. What each may do is data, and this is all of it."""

from enum import StrEnum


class Rank(StrEnum):
    """Highest first."""

    MASTER = "master"
    CXO = "cxo"
    ROLE = "role"
    SKILL = "skill"

    def outranks(self, other: "Rank") -> bool:
        return list(Rank).index(self) < list(Rank).index(other)


class Loop(StrEnum):
    MEMORY = "L1"
    SKILLS = "L2"
    SUGGESTIONS = "L3"
    ORGANISATION = "L4"


LOOPS = {
    Rank.MASTER: (Loop.MEMORY, Loop.ORGANISATION),
    Rank.CXO: (Loop.MEMORY, Loop.SUGGESTIONS, Loop.ORGANISATION),
    Rank.ROLE: (Loop.MEMORY, Loop.SKILLS, Loop.SUGGESTIONS),
    Rank.SKILL: (Loop.MEMORY, Loop.SKILLS),
}


class Status(StrEnum):
    CREATED = "created"
    TRAINING = "training"
    READY = "ready"
    RUNNING = "running"
    REFLECTING = "reflecting"
    NEEDS_HELP = "needs_help"
    IDLE = "idle"
    RETIRED = "retired"


OFF_WORK = (Status.TRAINING, Status.NEEDS_HELP, Status.RETIRED)

MOVES = {
    Status.CREATED: (Status.TRAINING, Status.RETIRED),
    Status.TRAINING: (Status.READY, Status.NEEDS_HELP, Status.RETIRED),
    Status.READY: (Status.RUNNING, Status.REFLECTING, Status.IDLE, *OFF_WORK),
    Status.RUNNING: (Status.REFLECTING, Status.IDLE, *OFF_WORK),
    Status.REFLECTING: (Status.IDLE, Status.RUNNING, *OFF_WORK),
    Status.IDLE: (Status.RUNNING, Status.REFLECTING, *OFF_WORK),
    Status.NEEDS_HELP: (Status.TRAINING, Status.IDLE, Status.RETIRED),
    Status.RETIRED: (Status.CREATED,),
}

WORKING = frozenset({Status.READY, Status.RUNNING, Status.REFLECTING, Status.IDLE})
"""An agent works, runs its loops and is routed to only in these, and enters them only once graduated."""
