import os
from types import SimpleNamespace

import pytest

from evolve import Evolver
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal
from evolve.model.scans import Finding
from tests.builders import AGENT, plugin, served
from tests.exchange.trees import position, write, write_skill


def test_a_tree_is_added_once_and_a_change_is_a_new_version(database_url, evolver, cli, tmp_path):
    write_skill(tmp_path, "build")
    write_skill(tmp_path / "deep/er", "ship")
    first = cli("add", tmp_path, "--json").json
    before = position(evolver)
    again = cli("add", tmp_path, tmp_path / "build/SKILL.md", "--json").json

    assert [(row["name"], row["trust"], row["origin"], row["verdict"]) for row in first] == [
        ("build", "VALIDATED", "imported", "pass"),
        ("ship", "VALIDATED", "imported", "pass"),
    ]
    assert {row["decision"] for row in again} == {"unchanged"}
    assert position(evolver) == before
    cli("add", write_skill(tmp_path, "build", "Lint first."))
    assert served(evolver) == ["build@2", "ship@1"]


def test_one_name_from_two_sources_is_two_skills_unless_the_bytes_are_the_same(evolver, tmp_path):
    for place, body in (("a", "One."), ("b", "One."), ("c", "Two.")):
        evolver.exchange.add(write_skill(tmp_path / place, "build", body))

    assert served(evolver) == ["build@1", "build-2@1"]
    assert evolver.exchange.remove(tmp_path / "a") == []
    assert [subject.name for subject in evolver.exchange.remove(tmp_path / "b")] == ["build"]


@pytest.mark.parametrize("by", ["name", "path", "tree"])
def test_remove_undoes_an_add_and_adding_again_brings_it_back(evolver, cli, tmp_path, by):
    path = write_skill(tmp_path / "tree", "build")
    cli("add", path, write_skill(tmp_path / "tree-two", "ship"))

    cli("remove", {"name": "build", "path": path, "tree": path.parent}[by])
    assert served(evolver) == ["ship@1"]
    assert "Nothing that was added" in cli("remove", "build", exits=1).stderr
    assert "1 added" in cli("add", path).stdout
    assert served(evolver) == ["build@1", "ship@1"]


def test_adding_again_revives_neither_a_revoked_nor_an_archived_skill(evolver, cli, tmp_path):
    cli("add", write_skill(tmp_path, "build"), write_skill(tmp_path, "ship"))
    cli("revoke", "build", "--yes")
    cli("archive", "ship")

    assert cli("add", tmp_path, "--json", exits=1).json[0]["verdict"] == "reject"
    assert served(evolver) == []


def test_what_an_agent_adds_waits_for_a_person(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUDECODE", "1")

    assert cli("add", write_skill(tmp_path, "build"), "--json", exits=1).json[0]["trust"] == "DRAFT"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("---\nname: bad\n", "line 1"),
        ("---\nname: bad\n---\nText.".encode("utf-16"), "UTF-8"),
        ("---\nname: " + "[" * 500 + "]" * 500 + "\n---\n", "limit"),
    ],
    ids=["empty", "unclosed", "utf-16", "nested"],
)
def test_one_bad_skill_does_not_stop_the_rest(evolver, cli, tmp_path, content, cause):
    write(tmp_path, {"bad/SKILL.md": content})
    write_skill(tmp_path, "good")

    bad, _ = cli("add", tmp_path, "--json", exits=1).json

    assert (bad["verdict"], bad["source"]) == ("reject", str(tmp_path / "bad"))
    assert cause in bad["error"]
    assert served(evolver) == ["good@1"]


def test_a_wrong_path_adds_nothing(evolver, cli, tmp_path):
    assert "holds no SKILL.md" in cli("add", tmp_path, exits=1).stderr
    assert "does not exist" in cli("add", write_skill(tmp_path, "build"), tmp_path / "typo", exits=1).stderr
    assert served(evolver) == []


def test_field_report_4_an_oversized_skill_may_shrink_but_not_grow(evolver, tmp_path):
    step = "Read the build log, and note which target failed.\n"
    evolver.exchange.add(write_skill(tmp_path, "build", step * 3000))

    def patch(steps):
        folder = Folder.of("build", "How to build.", step * steps)
        return evolver.submit(Proposal(content=folder, base="build@1"), actor=AGENT)[0]

    grown, repeated, shrunk = patch(3100), patch(3100), patch(2900)

    assert (grown.decision, repeated.decision) == ("rejected", "unchanged")
    assert repeated.subject.ref == grown.subject.ref
    assert evolver.approve(shrunk.subject.ref).is_served


def test_field_report_10_a_waiver_is_logged_and_lapses_with_the_content(evolver, cli, tmp_path):
    path = write_skill(tmp_path, "build")
    (path / "notes.md").symlink_to(tmp_path / "elsewhere")
    [finding] = cli("add", path, "--json", exits=1).json[0]["findings"]

    cli("waive", "build", finding["rule"], "--reason", "The notes are optional.")
    cli("add", path)
    with evolver.read() as tx:
        [waiver] = [entry for entry in tx.ledger.entries() if entry.action == "version.waived"]
    changed = cli("add", write_skill(tmp_path, "build", "Lint first."), "--json", exits=1).json

    assert "The notes are optional." in waiver.detail["reason"]
    assert (changed[0]["version"], changed[0]["verdict"]) == (2, "hold")
    assert served(evolver) == ["build@1"]


def test_field_report_11_whatever_was_not_scanned_is_held_by_name(home, tmp_path):
    path = write_skill(tmp_path, "build", files={"scripts/run.py": b"\xff\xfe\x00\x81\x00\x9f"})
    (path / "outside").symlink_to(write(tmp_path, {"private.txt": "private words"}) / "private.txt")
    os.mkfifo(path / "pipe")
    broken = SimpleNamespace(name="flaky", scan=lambda candidate: 1 / 0)

    with Evolver.open(home, plugins=[plugin(scanners=[broken])]) as evolver:
        [added] = evolver.exchange.add(path)
        stored = evolver.show("build").folder

    findings = added.subject.version.open_findings
    assert added.verdict == "hold"
    assert {"outside", "pipe", "scripts/run.py"} <= {finding.file for finding in findings}
    assert any("flaky" in finding.reason for finding in findings)
    assert stored.get("outside") is None


def test_field_report_15_a_long_queue_folds_shows_its_age_and_is_capped(cli, home, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_QUEUE_LIMIT", "30")

    def draft(name, body, **fields):
        return Proposal(content=Folder.of(name, "A habit.", body), **fields)

    with Evolver.open(home) as evolver:
        evolver.exchange.add(write_skill(tmp_path, "build"))
        drafts = [draft(f"habit-{number % 35}", f"Wording {number}.") for number in range(45)]
        evolver.submit(*drafts, draft("build", "Patched.", base="build@1"), actor=AGENT)
        evolver.exchange.add(write_skill(tmp_path, "build", "Rewritten by its owner."))
    queue = cli("review", "--json").json

    assert len(queue) == len({row["name"] for row in queue}) <= 30
    assert [row["name"] for row in queue if row["outdated"]] == [queue[-1]["name"]] == ["build"]
    assert f"{len(queue)} versions wait" in cli("review").stdout


@pytest.mark.parametrize("command", ["add", "sync"])
def test_live_skills_are_scanned_again_when_the_rules_change(home, tmp_path, command):
    def rules(revision, word):
        def scan(candidate):
            return [Finding(rule="word", reason="It has the word.")] * (
                word in candidate.folder.manifest.body
            )

        return [plugin(scanners=[SimpleNamespace(name="words", revision=revision, scan=scan)])]

    with Evolver.open(home, plugins=rules("1", "turnip")) as evolver:
        evolver.exchange.add(write_skill(tmp_path / "in", "build", "Add a parsnip."))
        evolver.exchange.sync(tmp_path / "out")
    assert (tmp_path / "out/build").exists()
    with Evolver.open(home, plugins=rules("2", "parsnip")) as evolver:
        getattr(evolver.exchange, command)(write_skill(tmp_path / "other", "ship").parent)

        assert [subject.ref for subject in evolver.held()] == ["build@1"]
    assert not (tmp_path / "out/build").exists()


def test_adding_the_same_source_again_does_not_undo_an_edit(evolver, tmp_path):
    source, copies = write_skill(tmp_path / "source", "build"), tmp_path / "project/.claude/skills"
    evolver.exchange.add(source)
    evolver.exchange.sync(copies)
    evolver.exchange.add(write_skill(copies, "build", "Lint first."))

    assert [added.decision for added in evolver.exchange.add(source)] == ["unchanged"]
    assert served(evolver) == ["build@2"]
    evolver.exchange.add(write_skill(source.parent, "build", "Test first."))
    assert served(evolver) == ["build@3"]
