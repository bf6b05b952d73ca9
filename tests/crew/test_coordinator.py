import json
import re

import pytest

from evolve_crew.attempt import attempt
from evolve_crew.coordinator import Coordinator
from evolve_crew.plan import Plan
from tests.crew.shop import is_alive, stages, until


@pytest.fixture
def shop(shop):
    shop.hire_script()
    return shop


def meet(folder, me, other):
    """A line with which two workers wait for each other."""
    return f"$ touch {folder}/{me}; until test -e {folder}/{other}; do sleep 0.05; done"


def test_idle_workers_claim_ready_tasks_and_finishing_unblocks_others(shop, tmp_path):
    summary = shop.run(
        "## Both\nafter: left, right\n$ cat left right > both\n"
        f"## Left\n{meet(tmp_path, 'l', 'r')}\n$ pwd > left\n"
        f"## Right\n{meet(tmp_path, 'r', 'l')}\n$ pwd > right\n"
    )
    assert [stages(task) for task in summary["tasks"]] == [["landed"]] * 3
    assert shop.landed()[-1] == "Both"
    assert len(set(shop.read("both").splitlines())) == 2


def test_a_conflict_goes_back_and_left_markers_never_land(shop, tmp_path):
    def task(me, other):
        return (
            f"## {me}\n{meet(tmp_path, me, other)}\n"
            f'$ case "$P" in *"markers are "left*) echo both > README.md;; *"Resolve the "conflicts*) ;;\n'
            f"$ *) echo {me} > README.md;; esac\n"
        )

    summary = shop.run(task("a", "b") + task("b", "a"))
    assert sorted(map(stages, summary["tasks"])) == [["conflict", "merge", "landed"], ["landed"]]
    assert shop.read("README.md") == "both"


def test_a_task_fails_after_its_rounds_and_an_edited_plan_carries_on(shop, cli):
    plan = "## Good\n$ echo 1 >> good\n## Bad\n$ touch {}\n## Later\nafter: bad\n$ touch later\n"
    summary = shop.run(plan.format("bad"), "--check", "! ls bad", exits=1)
    assert [task["state"] for task in summary["tasks"]] == ["merged", "failed", "blocked"]
    assert stages(summary["tasks"][1]) == ["check"] * 3
    branch = re.search(r"Any work is on (\S+)\.", cli("crew", "status").stdout)[1]
    assert shop.git("show", f"{branch}:bad") == ""

    assert shop.run(plan.format("fine; rm bad"))["ok"]
    assert (shop.landed(), shop.read("good")) == (["Good", "Bad", "Later"], "1")


def test_the_last_round_goes_to_another_worker(shop, cli, evolver, monkeypatch):
    monkeypatch.setenv("EVOLVE_CREW_ROUNDS", "2")
    shop.hire_script("idle", "true")
    shop.hire_script("broken", "echo no credit; exit 3")
    [task] = shop.run("## Try", "--worker=idle", "--worker=broken", exits=1)["tasks"]
    assert {round["worker"]: round["findings"][0]["message"] for round in task["rounds"]} == {
        "idle": "No file was changed.",
        "broken": "The worker exited with code 3.\nno credit",
    }


def test_the_model_reviews_only_what_passed_the_check(shop, model, home):
    model.configure(home)
    diffs = []

    def answer(request):
        if "diff" not in request.data:
            return {"action": "nothing"}
        diffs.append(request.data["diff"])
        return {"findings": [] if "+5p" in diffs[-1] else [{"message": "Say the currency."}]}

    model.default = answer
    plan = (
        '## Price\n$ case "$P" in *"Say the "c*) echo 5p;; *"check "exited*) echo 5;; *) echo;; esac > price'
    )
    summary = shop.run(plan, "--check", "grep 5 price", "--review")
    assert stages(summary["tasks"][0]) == ["check", "review", "landed"]
    assert [diff.splitlines()[-1] for diff in diffs] == ["+5", "+5p"]
    assert summary["tokens"]["coordination"] > 0


def test_a_command_that_hangs_is_ended_with_its_children(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_CREW_ROUNDS", "1")
    monkeypatch.setenv("EVOLVE_CREW_MINUTES", "0.02")
    [task] = shop.run(f"## Hang\n$ sleep 600 & echo $! > {tmp_path}/pid; wait", exits=1)["tasks"]
    assert "did not end" in task["rounds"][0]["findings"][0]["message"]
    until(lambda: not is_alive(int((tmp_path / "pid").read_text())))


def test_stop_ends_a_command_and_keeps_its_work(shop, evolver, cli, tmp_path):
    def stop(board):
        if (tmp_path / "begun").exists():
            cli("crew", "stop")

    plan = f"## Long\n$ test -e half && exit; touch half {tmp_path}/begun; sleep 600"
    Coordinator(evolver, Plan.parse(plan), shop.folder).run(stop)
    summary = cli("crew", "status", "--json").json
    assert not summary["ok"]
    assert [(r["kind"], r["state"]) for r in summary["requests"]] == [("shutdown", "approved")]
    assert stages(shop.run(plan)["tasks"][0]) == ["landed"]


def test_task_text_stays_text(shop, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shop.hire_script("scribe", "cat > told")
    title = "--force ../$(touch made) `touch made`; 'x\" [bold]\x1b[2J @{1}.lock"
    cli(*shop.arguments(f"## {title}\n{{{{ 7 * 7 }}}}", "--worker=scribe"))
    assert f"{title}\n\n{{{{ 7 * 7 }}}}" in shop.read("told")
    assert shop.git("diff", "--name-only", "main", "crew/plan") == "told"
    assert not list(tmp_path.rglob("made"))
    assert (
        "\x1b" not in cli("crew", "transcript", cli("crew", "status", "--json").json["tasks"][0]["id"]).stdout
    )


def test_a_finished_run_repeats_nothing_and_another_plan_needs_its_own_branch(shop, evolver):
    usage = json.dumps({"usage": {"input_tokens": 7, "cached_input_tokens": 5, "output_tokens": 2}})
    plan = f"## One\n$ echo 1 >> one; echo '{usage}'"
    summary = shop.run(plan)
    assert summary["tokens"]["work"] == 9
    attempt(evolver, summary["id"], "one")
    assert shop.run(plan) == summary
    assert "--name" in shop.run("## Two\n$ touch two", exits=1)["error"]
    shop.git("branch", "-D", "crew/plan")
    shop.run("## Two\n$ touch two")
    assert shop.landed() == ["Two"]


@pytest.mark.parametrize(
    ("plan", "options", "message"),
    [
        ("## A\nafter: b\n## B\nafter: a", [], "cycle"),
        ("## A\nafter: z", [], "'z', which is no task"),
        ("## A", ["--worker=absent"], "'no-such-program'"),
        ("## A", ["--worker=nobody"], "No worker is named"),
        ("## A", ["--worker=script", "--check=pytset -q"], "'pytset'"),
        ("## A", ["--worker=script", "--review"], "needs a model"),
        ("## A", ["--worker=script", "--name=mine"], "not this crew's"),
        ("## A\napproval: yes", ["--worker=script"], "needs approval"),
        ("## A", ["--repo=."], "not in a git repository"),
    ],
)
def test_bad_input_is_refused_before_anything_starts(
    shop, cli, tmp_path, monkeypatch, plan, options, message
):
    monkeypatch.chdir(tmp_path)
    shop.hire("absent", command=["no-such-program"])
    shop.git("branch", "crew/mine")
    assert message in shop.run(plan, *options, exits=1)["error"]
    assert shop.git("branch", "--list", "crew/plan*") == ""
    assert "no run" in cli("crew", "status", exits=1).stderr
