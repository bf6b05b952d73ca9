"""SIGKILL at the worst moments loses no finished task, and merges none twice."""

import os
import signal
import time
from contextlib import ExitStack

import pytest

from evolve import Evolver
from evolve_crew.board import Board
from evolve_crew.coordinator import Coordinator
from evolve_crew.plan import Plan
from tests.crew.shop import is_alive, stages, until
from tests.faults.crowd import PROCESSES
from tests.fleet.machines import command, stop

HOLD = """\
#!/bin/sh
grep -q 'refs/heads/crew/plan$' && test "$(git log -1 --format=%s crew/plan)" = Third || exit 0
touch {flag}
until test -e {flag}.go; do sleep 0.1; done
"""
"""A hook that keeps the push of the third task from returning, once the branch has moved."""


@pytest.fixture
def plan(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_CREW_CHECKPOINT_SECONDS", "0.1")
    shop.hire_script()
    return (
        f"## First\n$ echo first | tee -a {tmp_path}/worked >> log\n"
        f"## Second\nafter: first\n$ echo second >> {tmp_path}/worked\n"
        f"$ test -e half || {{ echo $$ > half; sleep 600; }}; echo second >> log\n"
        f"## Third\nafter: second\n$ echo third | tee -a {tmp_path}/worked >> log\n"
    )


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(*arguments, **variables):
            process = PROCESSES.Process(target=command, args=(os.environ | variables, arguments))
            process.start()
            stack.callback(kill, process)
            return process

        yield start


def kill(process):
    stop(process, signal.SIGKILL)


def hold_the_third_push(git_folder, flag):
    (hook := git_folder / "hooks/post-receive").write_text(HOLD.format(flag=flag))
    hook.chmod(0o755)


def checkpointed_pid(shop, *git):
    """That of the second task's program, once a checkpoint has it."""
    for branch in shop.git(*git, "branch", "--list", "crew/plan-*/second").split():
        if "half" in shop.git(*git, "ls-tree", branch):
            return int(shop.git(*git, "show", f"{branch}:half") or 0)
    return None


def assert_each_landed_once(shop, tmp_path):
    assert shop.landed() == ["First", "Second", "Third"]
    assert shop.read("log").split() == ["first", "second", "third"]
    assert (tmp_path / "worked").read_text().split() == ["first", "second", "second", "third"]


def test_the_coordinator_dies_during_work_and_again_just_after_a_merge(shop, plan, start, tmp_path):
    hold_the_third_push(shop.folder / ".git", pushed := tmp_path / "pushed")
    coordinator = start(*shop.arguments(plan))
    program = until(lambda: checkpointed_pid(shop))
    assert "already being run" in shop.run(plan, exits=1)["error"]
    kill(coordinator)
    until(lambda: not is_alive(program))

    coordinator = start(*shop.arguments(plan))
    until(pushed.exists)
    kill(coordinator)
    pushed.with_suffix(".go").touch()

    assert [stages(task) for task in shop.run(plan)["tasks"]] == [["landed"]] * 3
    assert_each_landed_once(shop, tmp_path)
    assert len(shop.git("worktree", "list").splitlines()) == 1


def test_a_worker_dies_and_the_next_round_has_its_files(shop):
    shop.hire_script()
    [task] = shop.run("## Whole\n$ test -e half || { touch half; kill -9 $$; }; touch whole")["tasks"]
    assert stages(task) == ["work", "landed"]
    assert shop.git("diff", "--name-only", "main", "crew/plan").split() == ["half", "whole"]


def test_ctrl_c_keeps_the_work_and_ends_the_program(shop, evolver, tmp_path):
    def interrupt(board):
        if (tmp_path / "begun").exists():
            raise KeyboardInterrupt

    shop.hire_script()
    plan = Plan.parse(f"## Second\n$ echo $$ > half; touch {tmp_path}/begun; sleep 600")
    with pytest.raises(KeyboardInterrupt):
        Coordinator(evolver, plan, shop.folder).run(interrupt)
    assert Board.find(evolver).task("second").stopped == "The run was interrupted."
    program = checkpointed_pid(shop)
    assert program
    until(lambda: not is_alive(program))


def test_two_clones_on_postgresql_outlive_a_coordinator_and_two_workers(
    shop, plan, start, cli, postgres_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", postgres_url)
    monkeypatch.setenv("EVOLVE_FLEET_DEAD_SECONDS", "3")
    monkeypatch.setenv("EVOLVE_FLEET_POLL_SECONDS", "0.2")
    cli("fleet", "init")
    shop.git("init", "--quiet", "--bare", remote := tmp_path / "remote.git")
    shop.git("remote", "add", "origin", "../remote.git")
    hold_the_third_push(remote, pushed := tmp_path / "pushed")

    def machine(name):
        (home := tmp_path / name).mkdir(exist_ok=True)
        (home / "config.toml").write_text((shop.home / "config.toml").read_text())
        return start("worker", "--queue=crew", HOME=str(home), EVOLVE_HOME=str(home))

    coordinator, worker = start(*shop.arguments(plan, "--remote=origin")), machine("north")
    until(lambda: checkpointed_pid(shop, "-C", remote))
    kill(coordinator)
    kill(worker)

    south, deadline = machine("south"), time.monotonic() + 120

    def kill_south_after_its_push(board):
        assert time.monotonic() < deadline
        if pushed.exists() and south.exitcode is None:
            kill(south)
            pushed.with_suffix(".go").touch()
            machine("north")

    with Evolver.open() as evolver:
        again = Coordinator(evolver, Plan.parse(plan), shop.folder, remote="origin")
        assert [task.state for task in again.run(kill_south_after_its_push).tasks()] == ["merged"] * 3
    assert south.exitcode < 0
    assert len(list(tmp_path.glob("*/crew/*/clone.git"))) == 2
    shop.git("fetch", "--quiet", "origin", "crew/plan:crew/plan")
    assert_each_landed_once(shop, tmp_path)
