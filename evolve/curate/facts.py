"""What the store knows of skills' lives, read once and as of one moment."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from functools import cached_property
from itertools import takewhile
from typing import TypeVar

from evolve.curate.applications import Application, is_in
from evolve.curate.horizons import Horizons
from evolve.curate.scorer import SkillQualityScorer
from evolve.model.actors import Actor
from evolve.model.curation import Score
from evolve.model.deliveries import Delivery, Layer
from evolve.model.episodes import Episode
from evolve.model.ledger import Entry
from evolve.model.skills import Scope, SkillStatus, SkillVersion
from evolve.model.store import Recurrence, Transaction

CURATOR = Actor.evolve("curator")

FRESH_STARTS = ("skill.activated", "skill.restored", "skill.unpinned", "skill.scoped")
RESTANDINGS = ("skill.stale", "skill.archived", "skill.restored")

T = TypeVar("T")
Use = TypeVar("Use", Delivery, Application)


class Facts:
    """Of every live version, or `only` of one. Evaluations do not count, nor what comes after `now`."""

    def __init__(self, tx: Transaction, now: datetime, only: SkillVersion | None = None) -> None:
        self.tx = tx
        self.now = now
        self.subjects = [only] if only else [s for s in tx.skills.current() if s.skill.live]
        self._only = only
        self._worked: dict[Scope, list[Episode]] = {}
        self._days: dict[Scope, list[date]] = {}

    def score(self, subject: SkillVersion, scorer: SkillQualityScorer) -> Score:
        since = max(filter(None, (self.last_used_at(subject), self._fresh_start(subject))))
        days = self._working_days(subject.scope)
        idle_days = len(days) - bisect_right(days, day(since))
        uses = {
            use.episode for use in self._uses(subject) if isinstance(use, Application) or not use.withheld
        }
        return scorer.explain(len(uses), idle_days)

    def last_used_at(self, subject: SkillVersion) -> datetime | None:
        """An episode that a trial kept it from would have used it, and so counts here."""
        return max((use.at for use in self._uses(subject)), default=None)

    def misfires(self, subject: SkillVersion) -> int:
        since = self._fresh_start(subject)
        tried = [each for each in self.applications(subject) if each.fix and each.at > since]
        latest_first = sorted(tried, key=lambda each: each.at, reverse=True)
        return len(list(takewhile(lambda each: each.misfired, latest_first)))

    def deliveries(self, subject: SkillVersion) -> list[Delivery]:
        return [each for each in self._deliveries[subject.skill.id] if each.version == subject.version.id]

    def applications(self, subject: SkillVersion) -> list[Application]:
        return [each for each in self._applications[subject.skill.id] if each.version == subject.version.id]

    def failures(self, subject: SkillVersion) -> Iterator[Recurrence]:
        """Of those that it answers, in its scope."""
        for key in subject.version.signatures:
            for recurrence in self._recurrences.get(key, ()):
                episode = self._episodes[recurrence.episode]
                if is_in(episode, subject.scope):
                    yield recurrence

    def failed_since(self, subject: SkillVersion, since: datetime) -> set[str]:
        return {
            each.episode
            for each in self.failures(subject)
            if since < each.first_at or since < each.last_at <= self.now
        }

    def worked(self, scope: Scope) -> list[Episode]:
        """The episodes in a scope, oldest first."""
        if scope not in self._worked:
            groups = (self._by_project.get(project, ()) for project in scope.projects)
            near = (e for group in groups for e in group) if scope.projects else self._episodes.values()
            inside = (episode for episode in near if is_in(episode, scope))
            self._worked[scope] = sorted(inside, key=lambda episode: episode.started_at)
        return self._worked[scope]

    def started_at(self, episode: str) -> datetime:
        return self._episodes[episode].started_at

    def entries(self, subject: SkillVersion) -> list[Entry]:
        """The ledger's entries on the skill itself."""
        return self._entries[subject.skill.id]

    def live_since(self, subject: SkillVersion) -> datetime:
        times = (e.at for e in self.entries(subject) if e.facts.get("live") == subject.version.number)
        return next(times, subject.version.created_at)

    def family(self, subject: SkillVersion) -> list[str]:
        """The ids of the skill, and of all that were merged into it."""
        ids = [subject.skill.id]
        for id in ids:
            ids += [part for part in self._parts(id) if part not in ids]
        return ids

    def _parts(self, id: str) -> list[str]:
        if self._only:
            return [part.id for part in self.tx.skills.merged_into(id)]
        return self._merged_into.get(id, [])

    def _uses(self, subject: SkillVersion) -> Iterator[Delivery | Application]:
        for id in self.family(subject):
            yield from (each for each in self._deliveries[id] if each.layer is not Layer.INDEX)
            yield from (each for each in self._applications[id] if not each.misfired)

    def _fresh_start(self, subject: SkillVersion) -> datetime:
        """When it last went live, came back or was handed to the curator."""
        start, status = subject.version.created_at, None
        curated_at = start
        for entry in self.entries(subject):
            if by_curator := entry.actor == CURATOR and entry.action in RESTANDINGS:
                curated_at = self.horizons.of(entry)
            revived_by_use = by_curator and status == SkillStatus.STALE
            if entry.action in FRESH_STARTS and not revived_by_use:
                # A person who overrules the curator cancels the idle days that it saw, whatever its clock.
                start = max(start, curated_at, start if by_curator else entry.at)
            status = entry.facts.get("status", status)
        return start

    def _working_days(self, scope: Scope) -> list[date]:
        if scope not in self._days:
            # Not the days between: a conversation may have lain untouched through a holiday.
            times = (at for episode in self.worked(scope) for at in (episode.started_at, episode.ended_at))
            self._days[scope] = sorted({day(at) for at in times if at <= self.now})
        return self._days[scope]

    @cached_property
    def horizon(self) -> datetime:
        """The latest moment of work that counts."""
        return min(self.now, max((e.ended_at for e in self._episodes.values()), default=self.now))

    @cached_property
    def horizons(self) -> Horizons:
        return Horizons(self.tx)

    @cached_property
    def _stored(self) -> list[Episode]:
        return list(self.tx.episodes.all())

    @cached_property
    def _episodes(self) -> dict[str, Episode]:
        return {e.id: e for e in self._stored if e.learnable and e.started_at <= self.now}

    @cached_property
    def _by_project(self) -> dict[str, list[Episode]]:
        return grouped((episode.project, episode) for episode in self._episodes.values())

    @cached_property
    def _recurrences(self) -> dict[str, list[Recurrence]]:
        past = (each for each in self.tx.episodes.recurrences() if each.first_at <= self.now)
        return grouped((each.signature.key, each) for each in past if each.episode in self._episodes)

    @cached_property
    def _entries(self) -> dict[str, list[Entry]]:
        entries = self.tx.ledger.entries(subjects=[subject.skill.id for subject in self.subjects])
        return grouped((entry.subject, entry) for entry in entries)

    @cached_property
    def _merged_into(self) -> dict[str, list[str]]:
        return grouped((s.skill.merged_into, s.skill.id) for s in self.subjects if s.skill.merged_into)

    @cached_property
    def _deliveries(self) -> dict[str, list[Delivery]]:
        return self._by_skill(Delivery)

    @cached_property
    def _applications(self) -> dict[str, list[Application]]:
        return self._by_skill(Application)

    def _by_skill(self, kind: type[Use]) -> dict[str, list[Use]]:
        prefixes = [f"{id}@" for id in self.family(self._only)] if self._only else [""]
        evaluations = {episode.id for episode in self._stored if not episode.learnable}
        return grouped(
            (use.version.partition("@")[0], use)
            for prefix in prefixes
            for use in self.tx.records.find(kind, prefix=prefix)
            if use.at <= self.now and use.episode not in evaluations
        )


def grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


def day(at: datetime) -> date:
    return at.astimezone(UTC).date()
