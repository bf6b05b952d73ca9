import csv
import io
import json
from datetime import UTC, datetime

import pytest

from tests.builders import AGENT, served, skill, store_episodes


def test_why_goes_through_a_merge_to_the_episodes(database_url, library, cli):
    why = cli("why", "build", "--json").json
    assert (why["origin"], why["parents"]) == ("merged", ["build-bad@1", "build-good@1"])
    assert [(a["model"], a["episodes"][0]["id"]) for a in why["ancestors"]] == [
        ("small", "bad"),
        ("small", "good"),
    ]
    for text in ("failed     make tests", "No rule to make target"):
        assert text in cli("why", "build").stdout


def test_why_says_what_became_of_a_version_and_who_changed_its_scope(library, cli):
    cli("scope", "style", "--project", "shop")
    assert f"scoped by {library.actor}" in cli("why", "style").stdout
    for text in ("build-bad@1: archived", "became build@1 (merged"):
        assert text in cli("why", "build-bad").stdout


def test_why_names_the_approver_and_each_waiver(library, cli):
    why = cli("why", "style@2", "--json").json
    assert why["admitted_by"] == why["waivers"][0]["actor"] == str(library.actor)
    assert "We agreed on it." in cli("why", "style").stdout


def test_text_stays_text_in_mermaid(evolver, cli):
    evolver.submit(skill(evidence=store_episodes(evolver, 'x"]);click n0 <b>')), actor=AGENT)
    edge = cli("why", "build", "--mermaid").stdout.splitlines()[-1]
    assert edge == '    n1(["x#34;#93;#41;#59;click n0 #60;b#62;"]) --> n0'


@pytest.mark.parametrize(
    ("filters", "actions"),
    [
        (["style@2"], ["version.quarantined", "version.held", "version.approved"]),
        (["--action", "approved", "--actor", "person"], ["version.approved"]),
        (["--action", "approved", "--actor", "agent:coder"], []),
        (["--limit", "1"], ["skill.activated"]),
        (["--until", "2020-01-01"], []),
    ],
)
def test_log_filters(library, cli, filters, actions):
    assert [entry["action"] for entry in cli("log", *filters, "--json").json] == actions
    assert all(action in cli("log", *filters).stdout for action in actions)


def test_a_date_includes_its_whole_day(evolver, cli):
    evolver.now = lambda: datetime(2027, 3, 1, 15).astimezone()
    evolver.remember("Use tabs.")
    assert cli("log", "--since", "2027-03-01", "--until", "2027-03-01", "--json").json
    assert not cli("log", "--until", "2027-03-01T14:00", "--json").json


def test_diff_defaults_to_the_parent(library, cli):
    assert "-Use tabs.\n+Use spaces." in cli("diff", "style").stdout
    assert "-Use spaces.\n+Use tabs." in cli("diff", "style@2", "style@1", "--json").json["diff"]


def test_served_answers_for_an_episode_and_for_a_time(database_url, library, cli):
    before = datetime.now(UTC).isoformat()
    library.rollback("style")
    assert [(row["name"], row["layer"]) for row in cli("served", "--episode", "later", "--json").json] == [
        ("build", "body")
    ]
    assert [(row["name"], row["version"]) for row in cli("served", "--at", before, "--json").json] == [
        ("build", 1),
        ("style", 2),
    ]
    assert "superseded" in cli("served", "--at", before).stdout
    assert "is not a time" in cli("served", "--at", "yesterday", exits=2).stderr


def test_served_names_the_episodes_that_were_given_a_skill(library, cli):
    assert [row["episode"] for row in cli("served", "build", "--json").json] == ["later"]
    assert "later" in cli("served", "build@1").stdout
    assert cli("served", "style", "--json").json == []


@pytest.mark.parametrize(
    "command", ["why style", "log", "diff style", "audit export", "audit export --format csv"]
)
def test_text_cannot_steer_the_terminal(evolver, cli, command):
    hostile = "[red]a\x1b[2J\x9b\u202e"
    evolver.submit(skill(hostile, "style"))
    evolver.revoke("style", hostile)
    printed = cli(*command.split()).stdout
    assert "[red]a" in printed
    assert not set(printed) & set("\x1b\x9b\u202e")


def test_a_failed_export_leaves_the_earlier_one(cli, tmp_path, monkeypatch):
    (earlier := tmp_path / "ledger.csv").write_text("kept")
    monkeypatch.setenv("EVOLVE_DATABASE_URL", "nowhere://")
    cli("audit", "export", "-o", earlier, exits=1)
    assert earlier.read_text() == "kept"


def test_the_export_is_whole_and_runs_no_formula(library, cli, tmp_path):
    library.reject("style", '=HYPERLINK("https://x.invalid"),\n为何')
    lines = [json.loads(line) for line in cli("audit", "export").stdout.splitlines()]
    cli("audit", "export", "-o", tmp_path / "ledger.csv")
    rows = list(csv.DictReader(io.StringIO((tmp_path / "ledger.csv").read_text("utf-8-sig"))))
    assert [row["hash"] for row in rows] == [line["hash"] for line in lines]
    assert (len(rows), rows[-1]["reason"]) == (library.audit.head().position, f"'{lines[-1]['reason']}")


@pytest.mark.parametrize("origin", [["--episode", "bad"], ["--source", "/logs/bad/"]])
def test_a_recall_goes_through_merges_and_names_who_was_served(database_url, library, cli, origin):
    shown = cli("revoke", *origin, "--dry-run", "--json").json
    assert ([s["name"] for s in shown["skills"]], shown["served"]) == (["build-bad", "build"], ["later"])
    assert "build@1" in cli("revoke", *origin, exits=1).stderr
    assert served(library) == ["build@1", "style@2"]
    cli("revoke", *origin, "--yes")
    assert served(library) == ["build-good@1", "style@2"]
    with library.read() as tx:
        assert not tx.episodes.get("bad").learnable


def test_a_recall_serves_again_what_was_live_before_the_bad_patches(evolver, cli):
    evolver.submit(skill())
    evolver.submit(skill("Undone."))
    evolver.rollback("build")
    for id in ("bad", "later"):
        evolver.submit(
            skill(f"Patched {id}.", base="build", evidence=store_episodes(evolver, id)), actor=AGENT
        )
        evolver.approve("build")
    assert served(evolver) == ["build@4"]
    assert "Served again: build@1." in cli("revoke", "--episode", "bad", "--yes").stdout
    assert served(evolver) == ["build@1"]


def test_a_local_repository_is_named_by_its_path_or_its_url(evolver):
    evolver.submit(skill(source="file:///srv/skills/build"))
    evolver.submit(skill(name="other", source="/srv/skills/other"))
    for spelling in ("/srv/skills", "file:///srv/skills"):
        assert len(evolver.audit.trace(source=spelling).versions) == 2


def test_a_source_is_matched_by_whole_names(library, cli):
    assert "Nothing came from" in cli("revoke", "--source", "/skills/sty", "--yes", exits=1).stderr
    assert "Nothing came from" in cli("revoke", "--source", "~no-such-user/x", "--yes", exits=1).stderr
    cli("revoke", "--source", "/skills", "--yes")
    assert served(library) == ["build@1"]
    cli("revoke", "--source", "small", "--yes")
    assert served(library) == []


def test_a_repository_is_one_source_however_it_is_spelled(evolver):
    evolver.submit(skill(source="https://git.example.invalid/team/skills.git/build"))
    evolver.submit(skill(name="other", source="https://git.example.invalid/team/skills-2/other"))
    for spelling in (
        "https://git.example.invalid/team/skills/",
        "https://me:token@git.example.invalid/team/skills.git",
        "git@git.example.invalid:team/skills.git",
        "ssh://git@git.example.invalid:2222/team/skills",
        "git.example.invalid/team/skills",
    ):
        assert [subject.ref for subject in evolver.audit.trace(source=spelling).versions] == ["build@1"]
