import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from evolve import Evolver
from evolve.errors import EvolveError, NotFoundError
from evolve_routing import Router, Strategy, decisions
from evolve_routing.outcomes import Task
from evolve_routing.replay import route
from evolve_routing.strategies import STRATEGIES
from tests.builders import plugin

SECRET = "ghp_" + "a1B2" * 9


class ShortestName(Strategy):
    name = "shortest"

    def score(self, unit, situation, random):
        return -len(unit.name)


def test_each_type_goes_to_the_unit_that_passes_it(database_url, router):
    skilled = {"api": "careful", "react": "quick"}
    for task_type in [*skilled] * 6:
        unit = router.choose(task_type).unit
        router.record(unit, task_type, passed=unit == skilled[task_type])

    assert {task_type: router.choose(task_type).unit for task_type in skilled} == skilled
    assert router.choose(" API ").unit == "careful"
    assert router.evolver.audit.verify().ok


def test_a_new_type_goes_to_the_unit_that_does_well_elsewhere(router, review):
    review("careful", "api", passes=5)
    review("quick", "api", failures=5)

    assert router.choose("docs").unit == "careful"


def test_a_unit_that_gets_worse_loses_its_work(router, review):
    review("quick", "api", passes=7, failures=3)
    review("careful", "api", passes=40)
    assert router.choose("api").unit == "careful"

    review("careful", "api", failures=5)

    assert router.choose("api").unit == "quick"


def test_an_empty_registry_gives_the_default_worker_whose_review_counts(evolver):
    router = Router(evolver)
    choice = router.choose("api")
    router.record(choice.unit, "api", passed=True)

    assert (choice.unit, choice.fallback) == ("default", True)
    assert router.unit("default").total.reviews == 1
    router.register("careful")
    assert [each.unit for each in router.choose("api").contenders] == ["careful"]


@pytest.mark.parametrize("damage", ["file", "{", "[]", '{"tallies": 7}'])
def test_an_unreadable_registry_gives_the_default_worker(router, home, damage, caplog):
    router.evolver.close()
    if damage == "file":
        (home / "evolve.db").write_bytes(b"not a database" * 999)
    else:
        with closing(sqlite3.connect(home / "evolve.db")) as db, db:
            db.execute("UPDATE records SET data = ? WHERE key = 'quick'", [damage])

    with Evolver.open(home) as evolver:
        choice = Router(evolver, default="fallback").choose(task="add an endpoint")
        assert Router(evolver).choose("api", override="careful").unit == "careful"

    assert (choice.unit, choice.fallback, choice.id) == ("fallback", True, None)
    assert "cannot read its registry" in caplog.text


def test_candidates_narrow_the_choice(router, review):
    review("careful", "api", passes=5)

    assert router.choose("api", candidates=["quick"]).unit == "quick"
    assert router.choose("api", candidates=[]).fallback
    with pytest.raises(NotFoundError, match="Did you mean 'quick'"):
        router.choose("api", candidates=["quik"])


def test_an_override_and_a_pin_beat_the_scores(router, review):
    review("careful", "api", passes=5)
    assert "named for api by person:" in router.choose("api", override="quick").reason
    with router.change() as registry:
        registry.pin("api", "quick")

    assert router.choose("api").reason == "quick is pinned to api."
    assert router.choose("api", override="careful").unit == "careful"
    assert router.choose("api", candidates=["careful"]).unit == "careful"


def test_a_retired_unit_gets_no_task_by_any_way(router, evolver):
    with router.change() as registry:
        registry.pin("api", "quick")
    router.retire("quick")
    router.register("quick", prompt="Be briefer.")

    assert router.choose("api").unit == "careful"
    assert Router(evolver, default="quick").choose("api", candidates=["quick"]).unit == "default"
    with pytest.raises(EvolveError, match="retired"):
        router.choose("api", override="quick")


def test_another_plugin_can_bar_a_unit(router, review, home):
    review("quick", "api", passes=5)
    veto = SimpleNamespace(name="school", barred=lambda tx: {"quick": "it has not graduated"})

    with Evolver.open(home, plugins=[plugin(vetoes=[veto])]) as evolver:
        assert Router(evolver).choose("api").unit == "careful"
        assert Router(evolver, default="quick").choose("api", candidates=["quick"]).unit == "default"
        with pytest.raises(EvolveError, match="has not graduated"):
            Router(evolver).choose("api", override="quick")


def test_a_sentence_is_a_task_unless_it_is_a_known_type(router, review):
    review("careful", "end to end test", passes=1)

    assert not router.choose("End to end test").inferred
    assert router.choose("Style the login button. " * 20).task_type == "frontend"


def test_the_classic_formula_explores_and_falls_back(router, review, evolver, home):
    review("careful", "api", passes=3, failures=1)
    review("careful", "docs", failures=2)
    later = datetime.now(UTC) + timedelta(days=30)
    with Evolver.open(home, clock=lambda: later) as aged:
        stale = Router(aged, strategy="classic", seed=0).choose("api")
    fresh = Router(evolver, strategy="classic", seed=0).choose("api")
    random = Random(0)
    explored = sum(STRATEGIES["classic"].pick({"a": 0.9, "b": 0.1}, random).exploring for _ in range(2_000))

    assert fresh.unit == "careful"
    assert fresh.contenders[0].score == pytest.approx(0.75 * 0.5, abs=1e-3)
    assert stale.contenders[0].factors["recency_factor"] == pytest.approx(0.5, abs=1e-3)
    assert (stale.unit, stale.ground) == ("default", "low_scores")
    assert 160 < explored < 240


def test_a_strategy_is_given_or_named_in_the_settings(router, evolver, monkeypatch):
    assert Router(evolver, strategy=ShortestName()).choose("api").unit == "quick"
    monkeypatch.setenv("EVOLVE_ROUTING_STRATEGY", f"{__name__}:ShortestName")
    assert Router(evolver).choose("api").strategy == "shortest"
    for name in ("greedy", "no_such_module:Thing", "json:loads"):
        with pytest.raises(EvolveError, match="Use pooled, thompson, classic"):
            Router(evolver, strategy=name)


@pytest.mark.parametrize("strategy", ["pooled", "thompson"])
def test_a_replay_makes_the_same_choices_as_the_stored_router(router, evolver, strategy):
    random = Random(1)
    tasks = [
        Task(random.choice("xyz"), {"careful": random.random() < 0.7, "quick": random.random() < 0.5})
        for _ in range(40)
    ]
    stored, chosen = Router(evolver, strategy=strategy, seed=7), []
    for task in tasks:
        chosen.append(stored.choose(task.task_type).unit)
        stored.record(chosen[-1], task.task_type, passed=task.passes[chosen[-1]])

    assert list(route(tasks, STRATEGIES[strategy], Random(7), "default")) == chosen


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        ("Add a REST endpoint for refunds", "api-route"),
        ("The checkout button overlaps the modal", "react-component"),
        ("Backfill the new column in Postgres", "migration"),
        ("Round the VAT on invoices", "billing"),
        ("发票金额错误", "billing"),
        ("Order lunch", "general"),
    ],
)
def test_the_type_is_inferred_from_the_text(router, review, task, expected):
    review("careful", "api-route", passes=1)
    review("careful", "react-component", passes=1)
    router.choose("billing", task="Show VAT on the invoice")
    router.choose("billing", task="Send invoices monthly 发票金额")

    choice = router.choose(task=task)

    assert (choice.task_type, choice.inferred) == (expected, True)


def test_only_the_latest_decisions_are_kept_and_an_older_one_can_still_be_reviewed(router, monkeypatch):
    monkeypatch.setattr(decisions, "DECISIONS_KEPT", 5)
    entries = router.evolver.audit.head().position
    first, *_, last = [router.choose("api") for _ in range(12)]

    with router.evolver.read() as tx:
        assert len(tx.records.find(decisions.Decision)) == 5
    assert router.evolver.audit.head().position == entries
    assert router.why() == last
    with pytest.raises(NotFoundError, match="The latest is 12"):
        router.why(first.id)
    assert router.feedback(first.unit, "api", "PASS", decision=first.id).counted


def test_promise_secrets_are_not_stored_by_routing(router, evolver, home):
    router.register("leaky", model=SECRET, prompt=f"Log in with {SECRET}.", tools=[SECRET])
    router.choose("api", task=f"Deploy with {SECRET}")
    finding = dict.fromkeys(("message", "kind", "severity"), SECRET)
    router.feedback("leaky", "api", "NEEDS_CHANGES", findings=[finding], review=SECRET)
    with pytest.raises(EvolveError, match="secret"):
        router.choose(SECRET)
    evolver.close()

    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file()).lower()
    assert b"deploy with" in stored
    assert SECRET.lower().encode() not in stored


def test_forgetting_an_episode_erases_its_decision(router, evolver, cli):
    episode = evolver.episode("Write to Dana")
    choice = router.choose("mail", task=episode.task, episode=episode.id)
    evolver.drain()

    cli("forget", episode.id, "--yes")

    with pytest.raises(NotFoundError):
        router.why(choice.id)
