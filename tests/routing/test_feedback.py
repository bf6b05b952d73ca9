from concurrent.futures import ThreadPoolExecutor

import pytest

from evolve import Evolver
from evolve.errors import EvolveError, NotFoundError
from evolve_routing import Router

FINDING = {"message": "The request body is not validated.", "kind": "validation", "severity": "major"}


def test_a_review_fills_the_record(router):
    router.feedback("careful", "api", "PASS", score=9, cost=0.5)
    router.feedback("careful", "api", "pass", fix_rounds=2, score=6, cost=1, findings=[FINDING])
    router.feedback("careful", "api", "needs changes", findings=[FINDING, "Too long."])

    tally = router.unit("careful").tally("api")
    assert (tally.reviews, tally.first_passes, tally.fixed_passes, tally.fix_rounds) == (3, 1, 1, 2)
    assert (tally.pass_rate, tally.score, tally.cost) == (1 / 3, 7.5, 1.5)
    assert tally.kinds == {"validation": 2, "other": 1}


def test_a_pass_after_fixes_ranks_between_a_pass_and_a_failure(router):
    router.register("poor")
    router.record("careful", "api", passed=True)
    router.record("quick", "api", passed=True, fix_rounds=1)
    router.record("poor", "api", passed=False)

    assert [each.unit for each in router.choose("api").contenders] == ["careful", "quick", "poor"]


def test_a_review_id_counts_once_in_both_loops(router, evolver):
    def send(finding):
        return router.feedback("careful", "api", "NEEDS_CHANGES", review="pr-7", findings=[finding]).counted

    assert [send(FINDING), send(FINDING)] == [True, False]
    assert evolver.drain().failures == 1
    assert [send(FINDING), send("Another.")] == [False, False]
    assert evolver.drain().failures == 0
    assert router.unit("careful").total.reviews == 1


def test_a_task_that_was_never_reviewed_is_unknown_and_not_a_pass(router):
    first, second = (router.choose("api", override="careful") for _ in range(2))
    router.feedback("careful", "api", "NEEDS_CHANGES", decision=first.id)
    router.feedback("careful", "api", "NEEDS_CHANGES", decision=first.id)

    tally = router.unit("careful").tally("api")
    assert (tally.unreviewed, tally.passes, tally.pass_rate) == (1, 0, 0)
    assert [router.why(each.id).outcome for each in (first, second)] == ["failed", "unknown"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"unit": "nobody"}, "No unit is named 'nobody'"),
        ({"verdict": "LGTM"}, "not a verdict"),
        ({"verdict": None}, "not a verdict"),
        ({"task_type": " "}, "task type needs"),
        ({"fix_rounds": -1}, "bad fix_rounds"),
        ({"cost": float("nan")}, "bad cost"),
        ({"findings": [7]}, "bad findings"),
        ({"decision": 9}, "no decision 9"),
        ({"decision": 1}, "Decision 1 gave api to quick"),
    ],
)
def test_an_unknown_agent_or_other_bad_feedback_is_an_error_that_changes_nothing(router, changes, message):
    router.choose("api", override="quick")
    before = router.units(), router.evolver.audit.head()
    good = {"unit": "careful", "task_type": "api", "verdict": "PASS", "review": "r", "findings": [FINDING]}

    with pytest.raises(EvolveError, match=message):
        router.feedback(**good | changes)

    assert (router.units(), router.evolver.audit.head()) == before
    assert router.evolver.drain().episodes == 0
    assert router.feedback(**good).counted


def test_concurrent_feedback_loses_no_count(database_url, router, home):
    def send(worker):
        with Evolver.open(home) as evolver:
            for n in range(8):
                Router(evolver).choose("api")
                Router(evolver).record("careful", "api", passed=True, review=f"{worker}/{n}")
                Router(evolver).record("careful", "api", passed=True, review=f"shared/{n}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, range(4)))

    assert router.unit("careful").total.reviews == 4 * 8 + 8
    assert router.why().id == 4 * 8
    assert router.evolver.audit.verify().ok


def test_a_finding_that_keeps_coming_back_becomes_a_skill(router, evolver):
    for n, unit in enumerate(["careful", "quick", "careful"]):
        assert evolver.learn().skills == ()
        router.feedback(unit, "api", "NEEDS_CHANGES", review=f"pr-{n}", findings=[FINDING], project="shop")

    [skill] = evolver.learn().skills
    assert "validation" in skill.version.description
    assert skill.name in evolver.episode("add a route", project="shop").context()


def test_feedback_joins_the_episode_that_it_names(router, evolver):
    episode = evolver.episode("add a route", agent="coder", project="shop")
    router.feedback("careful", "api", "NEEDS_CHANGES", findings=[FINDING], episode=episode.id)
    evolver.drain()

    with evolver.read() as tx:
        stored = tx.episodes.get(episode.id)
    assert (stored.agent, stored.project, stored.success) == ("coder", "shop", False)
    assert stored.steps[-1].text == FINDING["message"]


def test_a_dry_run_leaves_nothing(router, evolver):
    with evolver.rehearsal() as twin:
        assert Router(twin).feedback("careful", "api", "PASS", findings=[FINDING]).counted

    assert router.unit("careful").total.reviews == evolver.drain().episodes == 0
    with pytest.raises(NotFoundError):
        router.why()
