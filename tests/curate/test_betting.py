from random import Random
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evolve.curate.betting import Bets, Conclusion
from tests.curate.simulations import trial


def test_promise_7_a_skill_with_no_effect_rarely_gets_a_verdict_however_often_we_look():
    random = Random(0)
    runs = [trial(random, 0.6, 0.6) for _ in range(120)]
    assert sum(run.conclusion is not Conclusion.UNDECIDED for run in runs) <= 0.05 * len(runs)


@given(
    st.lists(st.tuples(st.floats(0, 1), st.booleans()), max_size=12), st.floats(0, 1), st.floats(0.01, 0.99)
)
def test_promise_7_every_bet_is_fair_whatever_came_before(history, outcome, share):
    """With Ville's inequality, this proves the error rate that the simulation only samples."""
    bets = Bets()
    for earlier in history:
        bets = bets.after(*earlier, share)
    withheld, served = bets.after(outcome, True, share), bets.after(outcome, False, share)
    for side in ("on_help", "on_harm"):
        assert min(*getattr(withheld, side), *getattr(served, side)) > 0
        expected = share * sum(getattr(withheld, side)) + (1 - share) * sum(getattr(served, side))
        assert expected == pytest.approx(sum(getattr(bets, side)))


@pytest.mark.parametrize(("without", "with_it", "within"), [(0.55, 0.95, 60), (0.5, 0.7, 300)])
def test_it_finds_a_real_effect_soon(without, with_it, within):
    random = Random(0)
    runs = [trial(random, without, with_it) for _ in range(150)]
    assert Conclusion.HARMS not in {run.conclusion for run in runs}
    assert median(run.episodes for run in runs) <= within


def test_a_conclusion_is_final():
    bets = trial(Random(0), 0.9, 0.2)
    assert bets.conclusion is Conclusion.HARMS
    assert bets.effect < -0.4
    assert bets.after(1, False, 0.2) == bets
