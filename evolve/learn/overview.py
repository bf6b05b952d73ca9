"""What a run of `learn` did, and where things stand."""

from collections import defaultdict

from evolve.ingest.pipeline import Intake
from evolve.learn.progress import Progress, Unlearned
from evolve.learn.tracker import FailurePatternTracker
from evolve.model.episodes import Episode, Pattern
from evolve.model.folders import Folder
from evolve.model.skills import Link, SkillVersion, Version, VersionStatus
from evolve.model.store import Transaction
from evolve.model.value import Value


class Learned(Value):
    intake: Intake
    skills: tuple[SkillVersion, ...] = ()
    """The versions that are new, or whose standing changed."""
    problems: tuple[str, ...] = ()
    trials: tuple[str, ...] = ()
    """What the running trials led to."""
    failed: bool = False
    relayed: bool = False
    """This machine only sent the episodes on. Others learn from them."""


class Shown(SkillVersion):
    folder: Folder
    episodes: tuple[Episode, ...]
    """Those that it cites, each with only the cited steps."""
    history: tuple[Version, ...]
    merged_into: str | None


class Status(Value):
    episodes: int
    skills: dict[str, int]
    held: int
    outdated: int
    never_delivered: tuple[str, ...]
    agents: tuple[Progress, ...]
    ledger: int


class Explained(Pattern):
    """A pattern, with the skill that answers it or the reason why none does."""

    skill: str | None
    reason: str


def status(tx: Transaction) -> Status:
    held = tx.skills.having(VersionStatus.HELD)
    return Status(
        episodes=tx.episodes.count(),
        skills=tx.skills.counts(),
        held=len(held),
        outdated=sum(subject.outdated for subject in held),
        never_delivered=tuple(tx.skills.undelivered()),
        agents=tuple(tx.records.find(Progress)),
        ledger=tx.ledger.head().position,
    )


def explain(tx: Transaction, tracker: FailurePatternTracker) -> list[Explained]:
    patterns = tracker.patterns(tx.episodes.recurrences())
    reasons = {record.key: record.reason for record in tx.records.find(Unlearned)}
    answers = defaultdict(list)
    for subject in tx.skills.linked(Link.SIGNATURE, *(pattern.signature.key for pattern in patterns)):
        for key in subject.version.signatures:
            answers[key].append(subject)

    def explained(pattern: Pattern) -> Explained:
        key = pattern.signature.key
        if not answers[key]:
            return Explained(
                **vars(pattern), skill=None, reason=reasons.get(key, "no policy has an answer yet")
            )
        best = max(reversed(answers[key]), key=lambda subject: subject.is_served)
        standing = best.skill.status if best.version.status is VersionStatus.LIVE else best.version.status
        return Explained(
            **vars(pattern), skill=best.name, reason="" if best.is_served else f"its lesson is {standing}"
        )

    return [explained(pattern) for pattern in patterns]
