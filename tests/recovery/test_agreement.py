"""How much evidence a lesson needs, and what speaks against one."""

from tests.recovery.scripts import (
    ASSERTION,
    MISSING,
    NO_PYTHON,
    REJECTED,
    Call,
    learn,
    read,
    write,
)

NO_RG = ("rg @ src", "bash: rg: command not found")
PYTHON = [("python @.py", NO_PYTHON), "python3 @.py"]


def names(learned):
    return [skill["name"] for skill in learned["skills"]]


def test_a_repair_in_two_of_three_episodes_is_enough(cli, tmp_path):
    assert names(learn(cli, tmp_path, PYTHON, PYTHON, PYTHON[:1])) == ["use-python3-instead-of-python"]


def test_a_repair_made_many_times_in_one_episode_is_not(cli, tmp_path):
    assert names(learn(cli, tmp_path, PYTHON * 3, PYTHON[:1], PYTHON[:1])) == []


def test_only_what_the_repairs_share_is_recommended(cli, tmp_path):
    failure = ("git show --no-stat", "fatal: unrecognized argument: --no-stat")
    scripts = [[failure, f"git show {extra}"] for extra in ("--format=short", "--patch", "")]

    assert names(learn(cli, tmp_path, *scripts)) == ["do-not-pass-no-stat-to-git-show"]


def test_a_step_between_the_runs_of_a_flake_gets_no_credit(cli, tmp_path):
    alone, helped = [("pytest", ASSERTION), "pytest"], [("pytest", ASSERTION), "make clean", "pytest"]

    assert names(learn(cli, tmp_path, alone, alone, alone, helped, helped)) == []


def test_a_preparation_gets_no_credit_if_the_call_was_changed_too(cli, tmp_path):
    scripts = [
        [("git push", REJECTED), "git fetch", f"git push {flag}"] for flag in ("-f", "--force", "--mirror")
    ]

    assert names(learn(cli, tmp_path, *scripts)) == []


def test_one_repair_under_two_signatures_is_one_skill(cli, tmp_path):
    shown = ("cat conf/app.yml", "cat: conf/app.yml: No such file or directory")
    script = [read("conf/app.yml", MISSING), read("conf/app.yaml"), shown, "cat conf/app.yaml"]

    learned = learn(cli, tmp_path, script)

    assert (len(learned["patterns"]), names(learned)) == (2, ["use-app-yaml-instead-of-app-yml"])


def test_a_lesson_is_served_only_where_its_fix_was_seen(cli, evolver, tmp_path):
    for cwd, script in {"/home/ann/a": PYTHON, "/home/bob/b": PYTHON, "/home/cy/c": PYTHON[:1]}.items():
        write(tmp_path, script, cwd=cwd)

    (skill,) = evolver.learn(tmp_path).skills

    assert skill.version.scope.projects == ("/home/ann/a", "/home/bob/b")


def test_more_of_the_same_makes_no_second_skill(cli, tmp_path):
    learn(cli, tmp_path, PYTHON)

    assert names(learn(cli, tmp_path, PYTHON)) == []


def test_field_report_1_a_program_that_later_works_is_not_warned_against(cli, evolver, tmp_path):
    made_do = [NO_RG, "grep -rn @ src"]

    assert names(learn(cli, tmp_path, made_do, made_do, made_do, ["rg @ src"])) == []
    assert [pattern.reason for pattern in evolver.patterns()] == ["what was missing has worked since"]


def test_field_report_1_the_step_that_supplied_the_program_is_the_lesson(cli, tmp_path):
    script = [("npx jest", "sh: 1: jest: not found"), "npm ci", "npx jest"]

    assert names(learn(cli, tmp_path, script)) == ["run-npm-ci-before-npx-jest"]


def test_field_report_1_a_tool_that_later_exists_is_not_called_unknown(cli, tmp_path):
    search = Call("mcp__docs__search", {"query": "@"})
    absent = [search._replace(error="Error: No such tool available: mcp__docs__search")]

    assert names(learn(cli, tmp_path, absent, absent, absent, [search])) == []


def test_a_fix_that_comes_after_a_review_is_still_learned(evolver):
    episodes = [evolver.episode("Run the tests.", project="shop") for _ in range(3)]
    for episode in episodes:
        episode.tool_failed("bash", {"command": "make tests"}, "make: *** No rule to make target 'tests'.")
    assert not evolver.learn().skills
    for episode in episodes:
        episode.tool_succeeded("bash", {"command": "make test"}, "ok")
    [lesson] = evolver.learn().skills
    assert "make test" in lesson.version.description
