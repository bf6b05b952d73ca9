import pytest

from evolve.errors import EvolveError, NotAllowedError
from evolve_agents import Agents, Status
from evolve_agents.tables import MOVES
from evolve_routing import Router
from tests.agents.team import acting, entries, graduate, refusals, task


def test_every_status_can_be_reached_and_left():
    assert set(MOVES) == {status for moves in MOVES.values() for status in moves} == set(Status)


def test_an_agent_works_only_after_graduating(database_url, evolver):
    agents = Agents(evolver)
    agents.create("coder", purpose="Write code.")
    for status in ("created", "training", "needs_help"):
        agents.move("coder", status)
        with pytest.raises(NotAllowedError, match="has not graduated"):
            task(evolver, "coder")
        for shortcut in ("ready", "idle", "running"):
            for mover in (agents, acting(evolver, "coder")):
                with pytest.raises(NotAllowedError):
                    mover.move("coder", shortcut)
    graduate(evolver, "coder")
    task(evolver, "coder")
    moves = [entry.facts["status"] for entry in entries(evolver, "agent.moved")]
    assert moves[-4:] == ["ready", "running", "reflecting", "idle"]


def test_only_graduates_and_direct_units_are_routed_to(evolver):
    agents, router = Agents(evolver), Router(evolver, seed=1)

    def chosen():
        return {router.choose("api").unit for _ in range(12)}

    router.register("direct")
    router.register("coder", model="large")
    agents.create("coder", purpose="Write code.")
    agents.create("tester", purpose="Test code.")
    assert chosen() == {"direct"}
    with pytest.raises(EvolveError, match="has not graduated"):
        router.choose("api", override="coder")

    for name in ("coder", "tester"):
        graduate(evolver, name)
        assert router.choose("api", candidates=[name]).unit == name
    assert router.unit("coder").model == "large"

    agents.retire("coder")
    agents.move("tester", "needs_help")
    assert chosen() == {"direct"}


def test_an_agent_can_ask_for_help_but_not_put_itself_back_to_work(agents, evolver):
    coder = acting(evolver, "coder")
    coder.move("coder", "needs_help", "The build server is down.")
    lines = [line for part in evolver.plugins.status_parts() for line in part.lines]
    assert "coder needs help. The build server is down." in lines
    for mover in (coder, acting(evolver, "tester")):
        with pytest.raises(NotAllowedError):
            mover.move("coder", "idle")
    assert acting(evolver, "cto").move("coder", "idle").works
    assert len(refusals(evolver)) == 2


def test_a_task_that_raises_or_is_cut_short_leaves_a_true_status(agents):
    with pytest.raises(ZeroDivisionError), agents.work("coder", "divide"):
        _ = 1 / 0
    assert agents.get("coder").status == "idle"
    with agents.work("tester", "test"):
        agents.retire("tester")
    assert agents.get("tester").status == "retired"


def test_an_agent_does_not_work_without_its_constitution(agents, evolver):
    evolver.revoke("coder-constitution")
    with pytest.raises(NotAllowedError, match="no constitution in force"):
        task(evolver, "coder")
    agents.amend("coder", {"agent.md": "Write better code."})
    task(evolver, "coder")


def test_a_reinstated_agent_graduates_anew(agents):
    agents.retire("tester")
    assert agents.move("tester", "created").graduated_at is None
    assert agents.constitution("tester")["agent.md"] == "Do the work of the tester."
