import json
import shutil
from pathlib import Path

import pytest

from evolve import Evolver
from evolve.model.bundles import Synced
from evolve.model.skills import Scope
from tests.exchange.trees import files_in, position, states, write, write_skill


@pytest.fixture
def folder(evolver, tmp_path):
    """A project's skill folder, synced with `build` in it."""
    evolver.exchange.add(write_skill(tmp_path / "in", "build", files={"notes/more.md": "More.\n"}))
    evolver.exchange.sync(tmp_path / "project/.claude/skills")
    return tmp_path / "project/.claude/skills"


def test_a_second_sync_changes_nothing(database_url, evolver, folder):
    before = position(evolver), (folder / "build/SKILL.md").stat().st_ino

    assert states(evolver.exchange.sync(folder)) == {"build": "current"}
    assert (position(evolver), (folder / "build/SKILL.md").stat().st_ino) == before


def test_updates_and_revocations_arrive_without_another_sync(evolver, cli, folder, tmp_path):
    cli("add", write_skill(tmp_path / "in", "build", "Lint first."))
    assert "Lint first." in (folder / "build/SKILL.md").read_text()

    write(folder, {"build/__pycache__/left.pyc": "litter"})
    cli("revoke", "build", "--yes")
    assert list(folder.iterdir()) == []


def test_only_what_evolve_wrote_is_touched(evolver, cli, folder, tmp_path):
    own = (write_skill(folder, "ship", "My own way.") / "SKILL.md").read_text()
    (folder / "lint").symlink_to(write(tmp_path / "elsewhere", {"keep.txt": "kept"}))
    cli("add", write_skill(tmp_path / "in", "ship"), write_skill(tmp_path / "in", "lint"))

    assert states(evolver.exchange.sync(folder)) == {"build": "current", "lint": "taken", "ship": "taken"}
    cli("sync", folder, "--stop")
    assert sorted(path.name for path in folder.iterdir()) == ["lint", "ship"]
    assert (folder / "ship/SKILL.md").read_text() == own
    assert files_in(tmp_path / "elsewhere") == ["keep.txt"]
    assert evolver.exchange.sync_all() == []


def test_another_stores_copies_are_left_alone(folder, tmp_path):
    with Evolver.open(tmp_path / "teammate") as teammate:
        assert states(teammate.exchange.sync(folder)) == {"build": "unknown"}
    assert (folder / "build/SKILL.md").exists()


def test_a_folder_gets_only_what_is_served_there(evolver, cli, learned, tmp_path):
    write(Path.home(), {".git/config": ""})
    for name, project in (("here", tmp_path), ("there", "elsewhere"), ("dotfiles", Path.home())):
        learned(name, "Build first.", project=str(project))
    for name in ("everywhere", "tried", "private"):
        learned(name, "Lint first.")
    with evolver.change() as change:
        change.withhold("tried", 0.2)
        change.set_scope("private", Scope(agents=("coder",)))

    assert list(states(evolver.exchange.sync(tmp_path / ".agents/skills"))) == ["everywhere", "here"]
    assert list(states(evolver.exchange.sync("~/.claude/skills"))) == ["everywhere"]
    assert "there" in states(evolver.exchange.sync(tmp_path / "out", project="elsewhere"))
    with evolver.read() as tx:
        assert Synced.holding(tx, tx.skills.named("here").id) == [str(tmp_path / ".agents/skills")]


def test_field_report_16_an_edit_is_reported_and_kept_and_starts_without_trust(evolver, cli, folder):
    cli("trust", "build")
    copy = folder / "build/SKILL.md"
    assert cli("add", folder, "--json").json[0]["decision"] == "unchanged"
    copy.write_text(copy.read_text() + "Then run the linter.\n")

    assert "build was edited" in cli("sync", folder, exits=1).stdout
    assert "linter" in copy.read_text()
    assert "linter" not in evolver.show("build").folder.manifest.body

    [row] = cli("add", copy.parent, "--json").json
    assert (row["name"], row["version"], row["trust"]) == ("build", 2, "VALIDATED")
    assert "linter" in copy.read_text()
    cli("sync", folder, "--check")


def test_a_revoked_skill_goes_even_where_one_file_was_edited(cli, folder):
    write(folder, {"build/notes/more.md": "My notes.\n"})
    cli("revoke", "build", "--yes")

    assert files_in(folder / "build") == ["notes/more.md"]


def test_check_finds_a_revoked_copy_in_a_checkout_and_changes_nothing(evolver, cli, folder, tmp_path):
    checkout = shutil.copytree(folder, tmp_path / "checkout/skills")
    shutil.copytree(tmp_path / "in/build", checkout / "by-hand")
    cli("sync", checkout, "--check")
    cli("revoke", "build", "--yes")
    before = position(evolver), files_in(checkout)

    [place] = cli("sync", checkout, "--check", "--json", exits=1).json["places"]

    assert [(line["name"], line["state"]) for line in place["lines"]] == [
        ("build", "revoked"),
        ("by-hand", "revoked"),
    ]
    assert (position(evolver), files_in(checkout)) == before


def test_check_without_a_store_finds_edits_and_says_what_it_cannot_know(cli, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_HOME", str(tmp_path / "ci"))
    copy = folder / "build/SKILL.md"
    copy.write_bytes(copy.read_bytes().replace(b"\n", b"\r\n"))
    assert "revocations were not checked" in cli("sync", folder, "--check").stderr

    write(folder, {"build/scripts/new.sh": "true\n"})
    assert "scripts/new.sh" in cli("sync", folder, "--check", exits=1).stdout
    assert "does not exist" in cli("sync", tmp_path / "typo", "--check", exits=1).stderr
    assert not (tmp_path / "ci").exists()


def test_neither_the_list_nor_a_link_leads_a_sync_outside(cli, folder, tmp_path):
    listing = folder / ".evolve-sync.json"
    listing.write_text(json.dumps({"../../../in/build": json.loads(listing.read_text())["build"]}))
    (tmp_path / "project/.agents").symlink_to(tmp_path / "in")

    assert "Cannot read" in cli("sync", folder, exits=1).stderr
    assert "leaves its project" in cli("sync", tmp_path / "project/.agents/skills", exits=1).stderr
    assert files_in(tmp_path / "in") == ["build/SKILL.md", "build/notes/more.md"]
    listing.unlink()
    assert "1 written" in cli("sync", folder).stdout


def test_sync_all_brings_new_skills_and_does_not_remake_a_deleted_project(evolver, folder, tmp_path):
    evolver.exchange.sync(tmp_path / "gone/skills")
    shutil.rmtree(tmp_path / "gone")
    evolver.exchange.add(write_skill(tmp_path / "in", "ship"))

    assert all(report.ok for report in evolver.exchange.sync_all())
    assert (folder / "ship/SKILL.md").exists()
    assert not (tmp_path / "gone").exists()


def test_a_rehearsal_writes_no_copy(evolver, folder, tmp_path):
    with evolver.rehearsal() as twin:
        twin.revoke("build")
        twin.exchange.sync_all()

    assert (folder / "build/SKILL.md").exists()


def test_a_folder_follows_the_project_that_it_is_in_now(evolver, learned, tmp_path):
    learned("build", "Build first.", project="git.invalid/one")
    for remote, expected in (("one", "written"), ("two", "removed")):
        write(tmp_path, {".git/config": f'[remote "origin"]\nurl = https://git.invalid/{remote}\n'})

        assert states(evolver.exchange.sync(tmp_path / ".claude/skills")) == {"build": expected}


def test_names_that_are_no_text_are_reported(cli, folder, tmp_path):
    write(tmp_path, {"in/caf\udce9/SKILL.md": "Text.", "project/.claude/skills/build/caf\udce9": "Text."})

    assert [row["verdict"] for row in cli("add", tmp_path / "in", "--json", exits=1).json] == [
        "pass",
        "reject",
    ]
    assert cli("sync", "--json", exits=1).json["places"][0]["lines"][0]["state"] == "edited"
