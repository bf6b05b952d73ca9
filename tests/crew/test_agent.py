"""The built-in worker's mechanisms. Those of the task graph and of worktrees are in test_coordinator."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from evolve_crew.board import Board
from evolve_crew.coordinator import Coordinator
from evolve_crew.plan import Plan
from tests.crew.shop import last_result, said, shell, stages, tools, until, write
from tests.hosts.scenario import add
from tests.scripted_model import Failure, ToolCall

PLAN = "## Stock the shelf\nWrite done.txt."
LOOK = ToolCall("read_file", {"path": "README.md"})


@pytest.fixture
def work(shop, model):
    """Hires the agent, runs a plan with these answers, and returns the summary."""

    def work(*script, plan=PLAN, exits=0, **settings):
        shop.hire("agent", model="scripted", base_url=model.url, **settings)
        model.script.extend(script)
        return shop.run(plan, exits=exits)

    return work


@contextmanager
def running(shop, model, evolver, plan):
    shop.hire("agent", model="scripted", base_url=model.url)
    with ThreadPoolExecutor(1) as pool:
        boards = []
        run = pool.submit(Coordinator(evolver, Plan.parse(plan), shop.folder).run, boards.append)
        board = until(lambda: boards)[0]
        try:
            yield board
        except BaseException:
            for task in board.tasks():
                board.ask(task, "shutdown")
            raise
        run.result()


def test_the_loop_feeds_results_back_until_the_model_is_done(work, shop, model):
    summary = work(LOOK, write())
    assert "A shop." in last_result(model.requests[1])
    assert shop.read("done.txt") == "done"
    assert summary["tokens"] == {"work": 3 * 120, "coordination": 0}


def test_a_worker_that_never_ends_runs_out_of_calls(work, model, monkeypatch):
    monkeypatch.setenv("EVOLVE_CREW_ROUNDS", "1")
    model.default = LOOK
    assert stages(work(calls=2, exits=1)["tasks"][0]) == ["work"]
    assert len(model.requests) == 2


def test_a_bad_key_stops_the_task_and_counts_against_nobody(work):
    [task] = work(Failure(401, "unknown key open-sesame"), api_key="open-sesame", exits=1)["tasks"]
    assert (task["state"], task["rounds"]) == ("stopped", [])
    assert "unknown key ***" in task["stopped"]


def test_tools_stay_in_the_worktree_and_on_the_allow_list(work, model, tmp_path):
    outside, made = tmp_path / "outside.txt", tmp_path / "made.txt"
    outside.write_text("private")
    refused = [
        ToolCall("read_file", {"path": str(outside)}),
        write(str(made)),
        shell(f"cat {outside}"),
        shell(f"cp README.md {made}"),
        shell("ls .."),
        shell("uname"),
        shell("ls && uname"),
        shell("echo $(uname)"),
        shell(f"echo x > {made}"),
        shell("git branch mine"),
    ]
    work(*refused, shell("grep -c /api/orders README.md || cat README.md"), write())
    results = [last_result(request) for request in model.requests[1:]]
    assert all("outside" in result for result in results[:5])
    assert all("Only these commands" in result for result in results[5:10])
    assert "A shop." in results[10]
    assert "private" not in said(model.requests[-1])
    assert not made.exists()


def test_promise_a_key_in_a_file_reaches_neither_the_model_nor_the_transcript(work, shop, model, cli):
    key = "ghp_" + "a1B2c3D4e5F6" * 3
    shop.commit({"notes.txt": f"the key is {key}"})
    work(shell("cat notes.txt"), write())
    assert "the key is" in last_result(model.requests[1])
    assert key not in said(model.requests[-1]) + cli("crew", "transcript", "stock-the-shelf").stdout


def test_the_todo_list_has_one_item_in_progress_and_a_reminder(work, model):
    def todo(*statuses):
        return ToolCall("write_plan", {"items": [{"content": "step", "status": s} for s in statuses]})

    work(todo("in_progress", "in_progress"), todo("in_progress", "pending"), LOOK, LOOK, write())
    assert "Only one item" in last_result(model.requests[1])
    assert ["not updated your to-do" in said(request) for request in model.requests] == [False] * 5 + [True]


def test_a_subagent_starts_afresh_cannot_delegate_and_has_a_limit(work, model):
    delegate = ToolCall("delegate_task", {"agent_name": "subagent", "task": "Read the README."})
    summary = work(delegate, LOOK, "It is a shop.", delegate, LOOK, LOOK, write(), subagent_calls=2)
    _, child, _, parent, _, _, after_limit, _ = model.requests
    assert "Write done.txt" not in said(child) + child.instructions
    assert "read_file" in tools(child)
    assert "delegate_task" not in tools(child)
    assert "It is a shop." in last_result(parent)
    assert "A shop." not in said(parent)
    assert "delegate_task" in tools(after_limit)
    assert summary["tokens"]["work"] == 8 * 120


def test_skills_come_as_an_index_and_then_on_request(work, model, evolver):
    add(evolver, "invoices", "Numbering invoices.", "Start each number with the year.")
    work(ToolCall("load_skill", {"name": "invoices"}), write())
    assert "Numbering invoices." in model.requests[0].instructions
    assert "with the year" not in model.requests[0].instructions
    assert "with the year" in last_result(model.requests[1])


def test_old_results_are_cleared_and_the_transcript_keeps_them(work, shop, model, cli):
    shop.commit({"big.txt": "pumpkin and squash\n" * 600})
    big = ToolCall("read_file", {"path": "big.txt"})
    work(big, LOOK, LOOK, LOOK, ToolCall("compact_context", {}), write())
    assert "pumpkin" in said(model.requests[4])
    assert "pumpkin" not in said(model.requests[5])
    assert cli("crew", "transcript", "stock-the-shelf").stdout.count("pumpkin") == 600


def test_a_long_conversation_is_summarised_and_the_worker_keeps_its_identity(work, model):
    steps = iter([write("long.txt", "marrow " * 2000), *[LOOK] * 4, write(), "Done."])
    model.default = lambda request: next(steps) if tools(request) else "So far: a long file."
    work(compact_tokens=100)
    last = model.requests[-1]
    assert "So far: a long file." in said(last) + last.instructions
    assert "marrow" not in said(last)
    assert 'You are the teammate "stock-the-shelf"' in last.instructions
    assert "Write done.txt." in last.prompt


def test_a_background_result_arrives_before_the_next_model_call(work, shop, model):
    shop.commit({"Makefile": "slow:\n\t@until test -f done.txt; do sleep 0.05; done; echo all baked\n"})
    work(shell("make slow", run_in_background=True), write(), "Waiting.")
    assert "all baked" not in said(model.requests[1])
    assert "all baked" in said(model.requests[-1])


def test_teammates_have_names_and_mail(work, model):
    letter = ToolCall("send_message", {"to": "till", "text": "Prices are in pence."})
    plan = "## Shelf\n## Till\nafter: shelf"
    summary = work(ToolCall("list_peers", {}), letter, write("a"), "Done.", write("b"), plan=plan)
    assert "till" in last_result(model.requests[1])
    assert re.search(r'sender=\\"shelf\\".*Prices are in pence', said(model.requests[4]))
    assert said(model.requests[5]).count("Prices are in pence") == 1
    assert summary["tokens"] == {"work": 4 * 120, "coordination": 2 * 120}


def test_nothing_is_changed_until_a_person_approves_the_plan(shop, model, evolver, cli, monkeypatch):
    def propose(text):
        return ToolCall("exit_plan_mode", {"summary": text})

    model.script.extend([write("early.txt"), propose("Rewrite it all."), propose("Add a file."), write()])
    with running(shop, model, evolver, "## Shelf\napproval: yes") as board:
        [first] = until(board.pending)
        assert f"evolve crew approve {first.id}" in cli("crew", "status").stdout
        with monkeypatch.context() as inside:
            inside.setenv("EVOLVE_AGENT", "agent")
            assert "Only a person" in cli("crew", "approve", first.id, exits=1).stderr
        assert cli("crew", "reject", first.id, "--reason", "Too much.", "--json").json["state"] == "rejected"
        assert "already rejected" in cli("crew", "approve", first.id, exits=1).stderr
        [second] = until(board.pending)
        cli("crew", "approve", second.id)
    assert "Too much." in last_result(model.requests[2])
    assert shop.git("diff", "--name-only", "main", "crew/plan") == "done.txt"


def test_a_teammate_rejects_one_shutdown_request_and_approves_the_next(work, shop, model, evolver):
    def ask(request):
        board = Board.find(evolver)
        board.ask(board.task("stock-the-shelf"), "shutdown")
        return write()

    def answer(approve):
        return lambda request: ToolCall(
            "answer_shutdown",
            {"request_id": re.search(r"shut down: request (\w+)", said(request))[1], "approve": approve},
        )

    summary = work(ask, answer(False), ask, answer(True), exits=1)
    assert sorted(request["state"] for request in summary["requests"]) == ["approved", "rejected"]
    assert summary["tasks"][0]["state"] == "stopped"
    assert shop.run(PLAN)["ok"]
    assert "begun before" in model.requests[-1].prompt
    assert shop.read("done.txt") == "done"
