"""What a policy sees."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from evolve.learn.tracker import FailurePatternTracker
from evolve.model.episodes import Episode, Pattern, Sighting, Step
from evolve.model.reviews import Backlog
from evolve.model.store import EvolvedSkillStore

RECENT_SIGHTINGS = 100
"""Enough to find a fix, and a bound on what one review reads however long the history is."""


class StoredReview:
    """An agent's work between two positions in the store."""

    def __init__(
        self, store: EvolvedSkillStore, tracker: FailurePatternTracker, agent: str, after: int, until: int
    ) -> None:
        self._store = store
        self._tracker = tracker
        with store.read() as tx:
            growth = tx.episodes.growth(agent, after, until)
            self._grown = [grown.episode for grown in growth]
            self.backlog = Backlog(
                agent=agent,
                position=until,
                calls=sum(grown.calls for grown in growth),
                turns=sum(grown.turns for grown in growth),
                feedback=sum(grown.feedback for grown in growth),
                patterns=tuple(tracker.patterns(tx.episodes.recurrences(self._grown))),
            )

    @property
    def is_empty(self) -> bool:
        return not self._grown

    def patterns(self) -> Sequence[Pattern]:
        with self._store.read() as tx:
            return self._tracker.patterns(tx.episodes.recurrences())

    def episodes(self) -> Iterator[Episode]:
        for id in self._grown:
            with self._store.read() as tx:
                episode = tx.episodes.get(id)
            if episode:
                yield episode

    def successes(self, word: str, since: datetime) -> Sequence[Sighting]:
        with self._store.read() as tx:
            return tx.episodes.successes(self._grown, word, since)

    def sightings(self, pattern: Pattern) -> Sequence[Sighting]:
        with self._store.read() as tx:
            return tx.episodes.sightings(pattern.signature.key, RECENT_SIGHTINGS)

    def following(self, sighting: Sighting, limit: int) -> Sequence[Step]:
        with self._store.read() as tx:
            return tx.episodes.following(sighting.step.id, limit)
