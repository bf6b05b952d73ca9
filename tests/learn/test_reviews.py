import os
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from types import SimpleNamespace

import pytest

from evolve import EvolutionState, EvolutionStateMachine, EvolveError, Evolver
from evolve.errors import ReviewBlockedError, ReviewPostponedError
from evolve.learn.states import Signal
from evolve.model.reviews import Topic
from evolve.model.skills import Evidence
from tests.builders import TEMPLATE, lesson, plugin, served, store_episodes

EVIDENCE = (Evidence(kind="failure", episode="a", refs=("a.2", "a.3")),)


@pytest.fixture(autouse=True)
def _no_built_in_policy(monkeypatch):
    monkeypatch.setenv("EVOLVE_DISABLED", '["recovery"]')


class Policy:
    """Notes the episodes of each review, then does what it is told."""

    name = "scripted"

    def __init__(self, act=list, topic=Topic.SKILLS):
        self.act, self.topic, self.reviews = act, topic, []

    def propose(self, review):
        self.reviews.append([episode.id for episode in review.episodes()])
        return self.act()


def raising(error):
    def act(*_):
        raise error

    return act


@contextmanager
def reviewing(*policies, home=None, clock=None, **providers):
    plugins = [plugin(policies=policies, templates=[TEMPLATE], **providers)]
    with Evolver.open(home, plugins=plugins, clock=clock) as evolver:
        store_episodes(evolver, "a", "b", "c")
        yield evolver


def state(evolver):
    return evolver.status().agents[0].state


def signals(evolver):
    with evolver.read() as tx:
        return [
            e.action.removeprefix("review.") for e in tx.ledger.entries() if e.action.startswith("review.")
        ]


def test_a_signal_outside_the_table_is_refused():
    assert len(EvolutionState) == 7
    with pytest.raises(EvolveError, match="IDLE cannot take the signal SCAN_PASS"):
        EvolutionStateMachine().step(Signal.SCAN_PASS)


@pytest.mark.parametrize(
    ("proposals", "path"),
    [
        ([], ["nothing_proposed"]),
        ([lesson(EVIDENCE)], ["quarantine", "scan_pass"]),
        ([lesson(())], ["quarantine", "scan_hold"]),
    ],
)
def test_a_review_walks_the_table_once_for_each_batch_of_episodes(proposals, path):
    with reviewing(Policy(lambda: proposals)) as evolver:
        assert len(evolver.learn().skills) == len(proposals)
        assert evolver.learn().skills == ()
        assert signals(evolver) == ["start_review", *path]


def test_calls_and_turns_add_up_to_a_review_of_their_own_topic(monkeypatch):
    monkeypatch.setenv("EVOLVE_PATTERN_EPISODES", "100")
    monkeypatch.setenv("EVOLVE_TRIGGERS_TURNS", "5")
    skills, memory = Policy(), Policy(topic=Topic.MEMORY)
    with reviewing(skills, memory) as evolver:
        for id in "def":
            evolver.learn()
            store_episodes(evolver, id)
    assert (skills.reviews, memory.reviews) == ([list("abcd")], [list("abcde")])


def test_three_failures_in_a_row_suspend_the_agent_and_its_episodes_wait():
    policy = Policy(raising(RuntimeError("overloaded")))
    with reviewing(policy) as evolver:
        assert [evolver.learn().failed for _ in range(4)] == [True, True, True, False]
        assert state(evolver) is EvolutionState.SUSPENDED
        store_episodes(evolver, "d")
        assert "evolve resume coder" in evolver.learn().problems[0]
        policy.act = list
        assert evolver.resume() == ["coder"]
        evolver.learn()
    assert policy.reviews == [list("abc")] * 3 + [list("abcd")]


@pytest.mark.parametrize(
    ("error", "after"),
    [(ReviewBlockedError("bad key"), "FAILED_HARD"), (ReviewPostponedError("no budget"), "APPLIED")],
)
def test_one_policys_trouble_does_not_discard_anothers_lesson(error, after):
    with reviewing(Policy(raising(error)), Policy(lambda: [lesson(EVIDENCE)])) as evolver:
        assert str(error) in evolver.learn().problems[0]
        assert (served(evolver), state(evolver)) == (["use-make-test@1"], after)


def test_a_trigger_that_raises_is_reported_and_the_others_still_fire():
    broken = SimpleNamespace(name="broken", fires=raising(KeyError("x")))
    with reviewing(policy := Policy(), triggers=[broken]) as evolver:
        assert "The trigger broken failed" in evolver.learn().problems[0]
    assert policy.reviews


def test_after_a_crash_the_drafts_are_scanned_and_not_proposed_again():
    def crash_while_scanning():
        fatal = SimpleNamespace(name="fatal", scan=lambda candidate: os._exit(9))
        with reviewing(Policy(lambda: [lesson(EVIDENCE)]), scanners=[fatal]) as evolver:
            evolver.learn()

    process = get_context("fork").Process(target=crash_while_scanning)
    process.start()
    process.join()
    with reviewing(policy := Policy()) as evolver:
        assert (state(evolver), served(evolver)) == (EvolutionState.QUARANTINED, [])
        evolver.learn()
        assert (state(evolver), served(evolver), policy.reviews) == ("APPLIED", ["use-make-test@1"], [])
        assert signals(evolver)[2:4] == ["failure_retryable", "retry"]


@pytest.mark.parametrize(("minutes", "taken_over"), [(0, False), (31, True)])
def test_an_agent_has_one_review_at_a_time_and_one_given_up_cannot_commit(
    database_url, tmp_path, monkeypatch, minutes, taken_over
):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", database_url)
    elsewhere = Policy()

    def slow():
        with reviewing(
            elsewhere, home=tmp_path, clock=lambda: datetime.now(UTC) + timedelta(minutes=minutes)
        ) as other:
            other.learn()
        return [lesson(EVIDENCE)]

    with reviewing(Policy(slow)) as evolver:
        evolver.learn()
        assert bool(elsewhere.reviews) is taken_over
        assert bool(evolver.skills(all=True)) is not taken_over
