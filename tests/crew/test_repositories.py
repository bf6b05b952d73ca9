"""Repositories as people have them, and workers that use git as they please."""

import pytest

from evolve.text.projects import project_of
from evolve_crew.coordinator import Coordinator
from evolve_crew.plan import Plan
from tests.crew.shop import stages


@pytest.fixture
def shop(shop):
    shop.hire_script()
    return shop


def test_promise_the_users_repository_is_left_alone_whatever_git_a_worker_runs(shop, cli, home, caplog):
    shop.git("branch", "idea")
    (shop.folder / "README.md").write_text("Unsaved thoughts.\n")
    (hook := shop.folder / ".git/hooks/pre-push").write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)

    def state():
        commands = ("status --short --branch", "diff", "worktree list", "config --list", "rev-parse idea")
        return [shop.git(*command.split()) for command in commands], sorted(hook.parent.iterdir())

    before = state()
    plan = (
        "- Edit\n  $ git config user.name w; git config user.email w@example.invalid; git checkout idea\n"
        "  $ echo new > README.md; git commit -qam mine; git checkout -b side; git tag v1; git push origin\n"
        "  $ touch more; git stash -u; git stash apply"
    )
    check = 'H=$(git rev-parse --git-path hooks); mkdir -p "$H"; touch "$H/pre-commit"'
    ran = cli(*shop.arguments(plan, "--check", check))
    assert state() == before
    assert shop.git("for-each-ref", "--format=%(refname:short)").split() == ["crew/plan", "idea", "main"]
    assert (shop.landed(), shop.read("README.md"), shop.read("more")) == (["Edit"], "new", "")
    assert "without the changes made since" in caplog.text
    assert ran.stdout.startswith("Merged 1 of 1 task into crew/plan.")
    assert ran.stdout.endswith("Next: git merge crew/plan\n")
    assert not list(home.glob("crew/*/"))
    cli("audit", "verify")


@pytest.mark.parametrize("partly", ["--depth=1", "--filter=blob:none"])
def test_a_detached_part_of_a_clone_keeps_its_own_filters_and_exclusions(shop, tmp_path, partly):
    shop.commit({".gitattributes": "*.loud filter=shout\n"})
    shop.git("config", "uploadpack.allowFilter", "true")
    shop.git("clone", "--quiet", partly, shop.folder.as_uri(), tmp_path / "part")
    shop.folder = tmp_path / "part"
    shop.git("checkout", "--quiet", "--detach")
    shop.git("config", "filter.shout.clean", "tr a-z A-Z")
    shop.git("config", "push.gpgSign", "true")
    shop.git("config", "--global", "safe.bareRepository", "explicit")
    (shop.folder / ".git/info/exclude").write_text("scratch\n")
    shop.run("## Sign\n$ echo open > sign.loud; mkdir __pycache__; touch scratch __pycache__/a.pyc")
    assert shop.git("diff", "--name-only", "main", "crew/plan") == "sign.loud"
    assert shop.read("sign.loud") == "OPEN"


def test_hooks_in_a_worktree_find_the_users_project(shop, evolver, tmp_path):
    found = []

    def look(board):
        if not found and (tmp_path / "begun").exists():
            found.extend(map(project_of, evolver.home.glob("crew/*/worktrees/*")))
            (tmp_path / "seen").touch()

    plan = f"## Wait\n$ touch done {tmp_path}/begun; until test -e {tmp_path}/seen; do sleep 0.05; done"
    Coordinator(evolver, Plan.parse(plan), shop.folder).run(look)
    assert found == [project_of(shop.folder)]


def test_a_repository_that_a_worker_makes_lands_as_files(shop):
    shop.run("## Scaffold\n$ git init -q app; echo hello > app/main")
    assert shop.read("app/main") == "hello"


def test_promise_a_new_key_reaches_no_commit(shop, monkeypatch):
    old, new = "ghp_" + "a1B2c3D4e5F6" * 3, "ghp_" + "Z9y8X7w6V5u4" * 3
    monkeypatch.setenv("SHOP_KEY", new)
    shop.commit({"fixture": old})
    plan = '## Pay\n$ case "$P" in *"not kept"": [e].env"*) exit;; esac; cp fixture copy; env > "[e].env"'
    assert stages(shop.run(plan)["tasks"][0]) == ["work", "landed"]
    assert shop.git("diff", "--name-only", "main", "crew/plan") == "copy"
    assert new.encode() not in shop.objects()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("checkout --quiet --orphan unborn", "no commit to start from"),
        ("branch crew", "a branch is named crew"),
    ],
)
def test_a_repository_that_cannot_take_the_branch_is_refused(shop, cli, command, message):
    shop.git(*command.split())
    assert message in shop.run("## A", exits=1)["error"]
    assert "no run" in cli("crew", "status", exits=1).stderr


def test_nothing_lands_on_a_branch_that_the_user_has_checked_out(shop):
    shop.run("## A\n$ touch a")
    shop.git("checkout", "--quiet", "crew/plan")
    assert "is checked out" in shop.run("## A\n$ touch a\n## B\n$ touch b", exits=1)["error"]
