import subprocess
from pathlib import Path

import pytest

from evolve.exchange.sources import address_of
from tests.builders import served
from tests.exchange.trees import write, write_skill


def git(repository, *arguments, stdin=None):
    command = ["git", "-C", repository, "-c", "user.name=A", "-c", "user.email=a@example.invalid", *arguments]
    return subprocess.run(command, input=stdin, check=True, capture_output=True, text=True).stdout.strip()


def commit(repository):
    git(repository, "add", "-A")
    git(repository, "commit", "-m", "Change the skills")


@pytest.fixture
def repository(tmp_path):
    write_skill(tmp_path / "team/skills", "build")
    git(tmp_path / "team", "init", "-b", "main")
    commit(tmp_path / "team")
    return tmp_path / "team"


def test_a_url_is_a_stable_source_across_commits_and_branches(evolver, cli, repository):
    url = repository.as_uri()
    [row] = cli("add", url, "--json").json
    git(repository, "switch", "-c", "next")
    write_skill(repository / "skills", "build", "Lint first.")
    commit(repository)
    git(repository, "switch", "main")

    assert row["source"] == f"{url}/skills/build"
    assert cli("add", url, "--json").json[0]["decision"] == "unchanged"
    assert cli("add", f"{url}#next", "--json").json[0]["version"] == 2
    cli("remove", url)
    assert served(evolver) == []


def test_a_clone_runs_no_hook_or_filter_and_fetches_no_submodule(evolver, repository, tmp_path):
    ran = tmp_path / "ran"
    write(repository, {".gitattributes": "*.md filter=mark\n"})
    git(tmp_path, "clone", repository, "inner")
    git(repository, "-c", "protocol.file.allow=always", "submodule", "add", tmp_path / "inner", "inner")
    commit(repository)
    hooks = write(tmp_path, {"bin/post-checkout": f"#!/bin/sh\ntouch {ran}\n"}) / "bin"
    settings = (
        f'[filter "mark"]\nsmudge = touch {ran}\n[core]\nhooksPath = {hooks}\n[submodule]\nrecurse = true\n'
    )
    write(Path.home(), {".gitconfig": settings})

    assert [added.name for added in evolver.exchange.add(repository.as_uri())] == ["build"]
    assert not ran.exists()


def test_a_repository_that_would_check_out_huge_is_refused(cli, repository):
    entry = f"100644 blob {git(repository, 'hash-object', '-w', '--stdin', stdin='x')}"
    for _ in range(8):
        tree = git(repository, "mktree", stdin="".join(f"{entry}\t{number}\n" for number in range(10)))
        entry = f"040000 tree {tree}"
    git(repository, "update-ref", "HEAD", git(repository, "commit-tree", tree, "-m", "Grow"))

    assert "past the limit" in cli("add", repository.as_uri(), exits=1).stderr


def test_other_transports_and_wrong_urls_get_a_message(cli, tmp_path):
    assert "transports" in cli("add", "odd::somewhere", exits=1).stderr
    assert "Cannot clone" in cli("add", (tmp_path / "absent").as_uri(), exits=1).stderr


def test_a_source_keeps_no_credentials():
    assert address_of("https://ann:" + "sesame@git.invalid/team.git#v1") == "https://git.invalid/team.git"
