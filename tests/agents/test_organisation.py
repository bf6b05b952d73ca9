"""L4, and the check that names the bottleneck."""

from datetime import timedelta

import pytest

from evolve import CuratorDaemon
from evolve.errors import EvolveError, NotAllowedError
from evolve.model.episodes import Episode
from tests.agents.team import acting, entries, refusals


def did(evolver, agent, tasks, seconds, failed=0, days_ago=1):
    start = evolver.now() - timedelta(days=days_ago)
    times = {"started_at": start, "ended_at": start + timedelta(seconds=seconds)}
    with evolver.write() as tx:
        tx.episodes.add(
            [
                Episode(
                    id=f"{agent}{days_ago}-{n}",
                    host="h",
                    agent=agent,
                    project="p",
                    success=n >= failed,
                    **times,
                )
                for n in range(tasks)
            ]
        )


def test_a_cxo_creates_reorders_and_retires_its_roles(agents, evolver):
    cto = acting(evolver, "cto")
    writer = cto.create("writer", purpose="Write the manual.")
    assert (writer.superior, writer.status) == ("cto", "created")
    cto.reorder("cto", ["tester", "writer", "coder"])
    acting(evolver, "boss").retire("tester")
    assert [agent.name for agent in agents.pipeline("cto")] == ["writer", "coder"]
    with pytest.raises(EvolveError, match="each report of cto once"):
        cto.reorder("cto", ["coder", "coder"])
    with pytest.raises(EvolveError, match="still leads linter"):
        cto.retire("coder")


def test_l4_reaches_neither_up_nor_across(agents, evolver):
    agents.create("cfo", "cxo", superior="boss", purpose="Keep the books.")
    agents.create("clerk", superior="cfo", purpose="Add up.")
    attempts = [
        lambda: acting(evolver, "cto").retire("boss"),
        lambda: acting(evolver, "cto").retire("cto"),
        lambda: acting(evolver, "cto").retire("clerk"),
        lambda: acting(evolver, "cto").reorder("boss", ["cfo", "cto"]),
        lambda: acting(evolver, "cto").create("spy", superior="cfo", purpose="Look."),
        lambda: acting(evolver, "cto").reassign("clerk", "cto"),
        lambda: acting(evolver, "cfo").create("spy", purpose="It has not graduated."),
        lambda: acting(evolver, "coder").retire("linter"),
        lambda: acting(evolver, "claude-code").create("spy", purpose="Look."),
    ]
    for attempt in attempts:
        with pytest.raises(NotAllowedError):
            attempt()
    assert len(refusals(evolver)) == len(attempts)
    assert agents.find("spy") is None


def test_a_bad_agent_is_not_created(agents):
    for message, name, options in [
        ("cannot name an agent", "../up", {}),
        ("cannot name an agent", "claude-code", {}),
        ("already named", "coder", {}),
        ("only one", "king", {"rank": "master"}),
        ("no rank", "king", {"rank": "king"}),
        ("cannot answer to", "peer", {"superior": "coder"}),
        ("No agent is named", "orphan", {"superior": "nobody"}),
        ("has no 'notes.md'", "odd", {"files": {"notes.md": "Hm."}}),
        ("not UTF-8", "garbled", {"purpose": "caf\udce9"}),
        ("at most", "wordy", {"purpose": "word " * 10_000}),
    ]:
        with pytest.raises(EvolveError, match=message):
            agents.create(name, **options)
    assert len(agents.all()) == 5


def test_the_daemon_names_the_bottleneck_once_there_is_evidence(agents, evolver, cli):
    def bottleneck():
        assert CuratorDaemon(evolver).run_once() == []
        return cli("status", "--json").stdout.count('"cto": "tester"')

    did(evolver, "coder", 6, seconds=60)
    did(evolver, "coder", 6, seconds=6000, days_ago=30)
    did(evolver, "tester", 4, seconds=40, failed=3)
    assert not bottleneck()
    did(evolver, "tester", 4, seconds=40, failed=3, days_ago=2)
    assert bottleneck()
    assert bottleneck()
    [named] = entries(evolver, "agent.bottleneck")
    assert "tester. It failed 6 of 8 tasks" in named.detail["reason"]

    agents.move("coder", "needs_help")
    assert "Under cto, the bottleneck is coder" in cli("agent", "pipeline").stdout


def test_stages_that_are_alike_have_no_bottleneck(agents, evolver):
    did(evolver, "coder", 6, seconds=60)
    did(evolver, "tester", 6, seconds=65)
    assert [pipeline.bottleneck for pipeline in agents.bottlenecks()] == [None, None]
