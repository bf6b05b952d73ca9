from datetime import timedelta

import pytest

from evolve import Evolver, FailurePatternTracker
from evolve.model.store import Recurrence
from evolve.testing.samples import FAILURE, NOW
from tests.builders import store_episodes


def seen(*days):
    times = [NOW + timedelta(days=day) for day in days]
    return [Recurrence(FAILURE, f"e{index}", "shop", 2, at, at) for index, at in enumerate(times)]


@pytest.mark.parametrize(
    ("days", "is_pattern"),
    [((0, 1), False), ((0, 15, 30), True), ((0, 15, 31), False), ((-900, 0, 1, 2, 900), True)],
)
def test_three_episodes_within_thirty_days_of_their_own_clock(days, is_pattern):
    patterns = FailurePatternTracker().patterns(seen(*days))
    assert [(p.episodes, p.count) for p in patterns] == [(len(days), 2 * len(days))] * is_pattern


def test_many_failures_in_one_episode_are_no_pattern():
    assert FailurePatternTracker().patterns([Recurrence(FAILURE, "e", "shop", 50, NOW, NOW)]) == []


def test_counts_persist_and_both_thresholds_are_settings(home, monkeypatch):
    for id, day in ("a", 0), ("b", 40):
        with Evolver.open() as evolver:
            store_episodes(evolver, id, day=day)
            assert evolver.patterns() == []
    (home / "config.toml").write_text("pattern_episodes = 2\npattern_days = 1\n")
    monkeypatch.setenv("EVOLVE_PATTERN_DAYS", "45")
    with Evolver.open() as evolver:
        assert [pattern.episodes for pattern in evolver.patterns()] == [2]
