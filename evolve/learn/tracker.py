"""Which failures keep coming back. The counts come from stored episodes, so they persist with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from operator import attrgetter

from evolve.model.episodes import Pattern
from evolve.model.store import Recurrence


@dataclass(frozen=True)
class FailurePatternTracker:
    episodes: int = 3
    window: timedelta = timedelta(days=30)

    def patterns(self, recurrences: Iterable[Recurrence]) -> list[Pattern]:
        """The signatures seen in enough episodes within one window, the most widespread first."""
        by_signature, key_of = defaultdict(list), cache(attrgetter("key"))
        for recurrence in recurrences:
            by_signature[key_of(recurrence.signature)].append(recurrence)
        patterns = [
            Pattern(
                signature=min(seen.signature for seen in group),
                episodes=len(group),
                count=sum(seen.failures for seen in group),
                projects=by_project(group),
                first_at=min(seen.first_at for seen in group),
                last_at=max(seen.last_at for seen in group),
            )
            for group in by_signature.values()
            if len(group) >= self.episodes and self._clusters(group)
        ]
        return sorted(patterns, key=lambda pattern: (-pattern.episodes, -pattern.count, pattern.signature))

    def _clusters(self, group: Sequence[Recurrence]) -> bool:
        times = sorted((at, seen.episode) for seen in group for at in (seen.first_at, seen.last_at))
        inside: Counter[str] = Counter()
        start = 0
        for at, episode in times:
            inside[episode] += 1
            while at - times[start][0] > self.window:
                inside -= Counter([times[start][1]])
                start += 1
            if len(inside) >= self.episodes:
                return True
        return False


def by_project(group: Iterable[Recurrence]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for seen in group:
        counts[seen.project] += seen.failures
    return dict(counts.most_common())
