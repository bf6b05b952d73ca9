"""What each live version has done. These are counts: only a trial says whether it helps."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from pydantic import AwareDatetime

from evolve.curate.facts import Facts
from evolve.curate.scorer import SkillQualityScorer
from evolve.curate.trials import Trial
from evolve.model.curation import Score
from evolve.model.deliveries import Layer
from evolve.model.skills import SkillVersion
from evolve.model.value import Value

WEEKS = 8


class Period(Value):
    episodes: int
    """Begun in the skill's scope."""
    failed: int
    """Those that had a failure which it answers."""


class Impact(SkillVersion):
    """Every count is of episodes, but for `tokens`."""

    live_since: AwareDatetime
    deliveries: int
    """Were given its body."""
    listed: int
    """Saw it in the index."""
    applied: int
    """Used its fix."""
    before: Period
    since: Period
    tokens: int
    """All that it has added to contexts."""
    weekly_uses: tuple[int, ...]
    """The last eight weeks, oldest first."""
    weekly_failures: tuple[int, ...]
    score: Score
    trial: Trial | None

    def summary(self) -> dict[str, Any]:
        counts = self.model_dump(exclude={"skill", "version", "trial"})
        return super().summary() | counts | {"trial": self.trial and self.trial.summary()}


def measure(facts: Facts, subject: SkillVersion, scorer: SkillQualityScorer, trial: Trial | None) -> Impact:
    live_since = facts.live_since(subject)
    given = [delivery for delivery in facts.deliveries(subject) if not delivery.withheld]
    bodies = {delivery.episode: delivery.at for delivery in given if delivery.layer is not Layer.INDEX}
    applications = facts.applications(subject)
    failed = {recurrence.episode: recurrence.first_at for recurrence in facts.failures(subject)}
    worked = facts.worked(subject.scope)
    earlier = bisect_right(worked, live_since, key=lambda episode: episode.started_at)
    failed_earlier = sum(facts.started_at(episode) <= live_since for episode in failed)
    return Impact(
        **vars(subject),
        live_since=live_since,
        deliveries=len(bodies),
        listed=sum(delivery.layer is Layer.INDEX for delivery in given),
        applied=sum(each.fix for each in applications),
        before=Period(episodes=earlier, failed=failed_earlier),
        since=Period(episodes=len(worked) - earlier, failed=len(failed) - failed_earlier),
        tokens=sum(delivery.tokens for delivery in given),
        weekly_uses=weekly((bodies | {each.episode: each.at for each in applications}).values(), facts.now),
        weekly_failures=weekly(failed.values(), facts.now),
        score=facts.score(subject, scorer),
        trial=trial,
    )


def weekly(times: Iterable[datetime], now: datetime) -> tuple[int, ...]:
    ages = [(now - at) // timedelta(weeks=1) for at in times]
    return tuple(ages.count(age) for age in reversed(range(WEEKS)))
