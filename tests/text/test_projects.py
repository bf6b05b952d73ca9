import subprocess

import pytest

from evolve.text.projects import project_of


def git(folder, *arguments):
    identity = ["-c", "user.name=Dev", "-c", "user.email=dev@mail.invalid"]
    subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)


def test_a_repository_is_one_project_from_every_folder_and_worktree(tmp_path):
    main, tree = tmp_path / "shop", tmp_path / "tree"
    (main / "src").mkdir(parents=True)
    git(main, "init")
    git(main, "commit", "--allow-empty", "-m", "Start")
    git(main, "worktree", "add", tree)
    folders = [main, main / "src", tree, main / ".claude/worktrees/deleted/src"]
    assert set(map(project_of, folders)) == {str(main)}
    git(main, "remote", "add", "fork", "git@git.invalid:me/shop.git")
    git(main, "remote", "add", "origin", "git@git.invalid:team/shop.git")
    assert set(map(project_of, folders)) == {"git.invalid/team/shop"}


@pytest.mark.parametrize(
    "remote",
    [
        "git@git.invalid:Team/Shop.git",
        "ssh://git@git.invalid:22/team/shop/",
        "https://me:p@s/s@git.invalid/team/shop",
    ],
)
def test_a_recorded_remote_has_one_spelling_and_no_credentials(remote):
    assert project_of("/nowhere/shop", remote) == "git.invalid/team/shop"


def test_anything_else_stays_as_it_is(tmp_path):
    assert project_of(tmp_path) == str(tmp_path)
    assert project_of("any id") == "any id"
    assert project_of("/nowhere/shop/.worktrees/x", "/srv/git/shop.git") == "/nowhere/shop"


def test_a_repository_may_name_its_project(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    subprocess.run(["git", "-C", tmp_path, "config", "evolve.project", "the shop"], check=True)
    assert project_of(tmp_path) == "the shop"
