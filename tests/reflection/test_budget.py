import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from evolve import Evolver
from evolve.errors import ReviewPostponedError
from evolve.model.language import Budget
from tests.reflection.scenes import SKILL, struggle, tasks


def test_field_report_7_the_third_call_is_never_made(evolver, server, configure, cli, home):
    configure(calls=2)
    for task in "abc":
        struggle(evolver, task)
    for _ in range(4):
        learned = evolver.learn()
    assert len(server.requests) == 2
    assert not learned.failed
    assert "raise model.calls" in learned.problems[0]
    spend = {"budget": "model", "stage": "reflection", "calls": 2, "tokens": 240}
    assert cli("status", "--json").json["model"]["spend"] == [spend]
    assert "reflection: calls 2, tokens 240" in cli("status").stdout

    with Evolver.open(home, clock=lambda: datetime.now(UTC) + timedelta(days=1)) as tomorrow:
        assert not tomorrow.learn().problems
    assert sorted(tasks(server)) == ["a", "b", "c"]


def test_a_draft_and_its_exam_go_on_where_the_budget_stopped_them(evolver, server, configure, home):
    configure(calls=7)
    server.script.append(SKILL)
    struggle(evolver)
    assert not evolver.learn().skills[0].is_served
    with Evolver.open(home, clock=lambda: evolver.now().replace(day=evolver.now().day % 28 + 1)) as other_day:
        assert other_day.learn().skills[0].is_served
    assert len(server.requests) == 1 + 10 + 1


def test_a_call_that_could_pass_the_token_budget_is_not_made(evolver, server, configure):
    configure(tokens=5000)
    evolver.plugins.model.reply("test", "", "short")
    with pytest.raises(ReviewPostponedError, match="4,880 are left"):
        evolver.plugins.model.reply("test", "", "long " * 200)
    assert len(server.requests) == 1


def test_another_budget_is_apart(evolver, server, configure):
    configure(calls=0)
    trainer = evolver.plugins.model.with_budget(Budget("training", calls=1, tokens=10_000))
    trainer.reply("rollout", "", "Hello")
    for model, setting in ((trainer, "training.calls"), (evolver.plugins.model, "model.calls")):
        with pytest.raises(ReviewPostponedError, match=setting):
            model.reply("rollout", "", "Hello")
    assert len(server.requests) == 1


SPENDER = """
from evolve import Evolver
from evolve.errors import ReviewPostponedError
from evolve.model.language import Budget
from evolve_policies.reflection.spending import Account

account = Account(Evolver.open(), "scripted", Budget("model", 30, 10**9))
account.evolver.store
print(flush=True)
try:
    while True:
        account.reserve("other", 1)
        print("x")
except ReviewPostponedError:
    pass
"""


def test_threads_and_processes_share_one_budget(database_url, evolver, server, configure):
    configure(calls=30, tokens=10**9)
    model = evolver.plugins.model
    model.reply("test", "", "Hello")
    with subprocess.Popen([sys.executable, "-c", SPENDER], stdout=subprocess.PIPE, text=True) as other:
        other.stdout.readline()
        with ThreadPoolExecutor(8) as threads:
            calls = [threads.submit(model.reply, "test", "", "Hello") for _ in range(35)]
        assert len(server.requests) + other.stdout.read().count("x") == 30
    assert all(isinstance(call.exception(), ReviewPostponedError | None) for call in calls)
