"""Group skills that overlap, in time that grows with their number and not with its square."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from evolve.model.topics import Topic

CLUES = 6
"""How many of a skill's rarest terms it is filed under."""
NEIGHBOURS = 8
"""How many of the latest clusters in each file it is compared with."""


class Member(NamedTuple):
    name: str
    topic: Topic
    tokens: int

    @property
    def prefix(self) -> str:
        return self.name.partition("-")[0]


class Limits(NamedTuple):
    overlap: float
    """Between skills that share a prefix."""
    duplicate: float
    """Between any others."""
    tokens: int


def clusters(members: Sequence[Member], limits: Limits) -> list[list[Member]]:
    """Each member of a cluster overlaps every other, so that a chain of likenesses joins nothing."""
    frequency = Counter(clue for member in members for clue in clues(member))
    found: list[list[Member]] = []
    filed: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=NEIGHBOURS))
    for member in members:
        shared = (clue for clue in clues(member) if frequency[clue] > 1)
        files = [f"prefix {member.prefix}", *nsmallest(CLUES, shared, key=lambda c: (frequency[c], c))]
        nearby = sorted({index for file in files for index in filed[file]})
        fits = {index: fit for index in nearby if (fit := fit_in(found[index], member, limits))}
        index = max(fits, key=fits.__getitem__, default=len(found))
        if not fits:
            found.append([])
        found[index].append(member)
        for file in files:
            if index not in filed[file]:
                filed[file].append(index)
    return [cluster for cluster in found if len(cluster) > 1]


def clues(member: Member) -> Iterator[str]:
    topic = member.topic
    yield from topic.terms
    yield from (f"failure {key}" for key in topic.signatures)
    if topic.fix:
        yield f"fix {topic.fix}"


def fit_in(cluster: Sequence[Member], member: Member, limits: Limits) -> float:
    """Its least overlap with the cluster's members, or 0 if it does not belong there."""
    least = 1.0
    for other in cluster:
        least = min(least, overlap := member.topic.overlap(other.topic))
        if overlap < (limits.overlap if member.prefix == other.prefix else limits.duplicate):
            return 0
    return least if member.tokens + sum(other.tokens for other in cluster) <= limits.tokens else 0
