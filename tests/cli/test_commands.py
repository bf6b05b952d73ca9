import subprocess
import sys
from pathlib import Path

import pytest

from evolve.cli.commands import COMMANDS

TRANSCRIPTS = Path(__file__).parents[2] / "examples" / "transcripts"
SKILL = {"name", "version", "trust", "status", "origin", "description"}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_help_does_not_import_the_store_or_create_a_home(home):
    script = "from evolve.cli.app import main; main(['--help'])"
    ran = subprocess.run([sys.executable, "-X", "importtime", "-c", script], capture_output=True, text=True)
    assert "Start here" in ran.stdout
    assert "sqlmodel" not in ran.stderr
    assert "sqlalchemy" not in ran.stderr
    assert not home.exists()


@pytest.mark.parametrize("command", [command.name for command in COMMANDS])
def test_every_command_has_help(cli, command):
    assert f"evolve {command}" in cli(command, "--help").stdout


def test_learning_twice_counts_nothing_twice(cli):
    first, second = (cli("learn", TRANSCRIPTS, "--json").json for _ in range(2))
    assert all(first[key] for key in ("episodes", "failures", "patterns", "skills"))
    assert all(skill.keys() >= SKILL for skill in first["skills"])
    assert first["patterns"][0].keys() >= {"tool", "error_type", "message", "episodes", "count"}
    assert (second["episodes"], second["failures"], second["skills"]) == (0, 0, [])
    assert second["patterns"] == first["patterns"] == cli("patterns", "--json").json


def test_the_first_screen_leads_to_a_lesson_with_its_evidence(cli):
    screen = cli("learn", TRANSCRIPTS).stdout
    for part in ("Read ", "Learned ", "Held back ", "Learned nothing from ", "Next: evolve show "):
        assert part in screen
    assert "Evidence from" in cli("show", screen.split()[-1]).stdout
    assert cli("show", "use-uv-run-pytest-instead-of-pytest").stdout.count("instead of `pytest`") == 1


def test_a_dry_run_shows_the_same_and_changes_nothing(cli, home):
    dry = cli("learn", TRANSCRIPTS, "--dry-run", "--json").json
    assert not home.exists()
    cli("remember", "Use tabs.")
    before = files(home)
    assert cli("learn", TRANSCRIPTS, "--dry-run", "--json").json == dry
    assert files(home) == before
    assert cli("learn", TRANSCRIPTS, "--json").json == dry | {"dry_run": False}


def test_inside_a_host_a_command_acts_as_the_agent(cli, monkeypatch):
    monkeypatch.setenv("CLAUDECODE", "1")
    assert cli("remember", "Use tabs.", "--json", exits=1).json["trust"] == "DRAFT"
    for command in ("approve", "use-tabs", "--yes"), ("trust", "use-tabs"), ("resume",):
        assert "Only a person" in cli(*command, exits=1).stderr
    monkeypatch.delenv("CLAUDECODE")
    assert (cli("list", "--json").json, cli("status", "--json").json["held"]) == ([], 1)
    assert "--yes" in cli("approve", "use-tabs", exits=1).stderr
    assert cli("approve", "use-tabs", "--yes", "--json").json["trust"] == "VALIDATED"


def test_a_skill_through_its_whole_life(cli, tmp_path):
    cli("remember", "Use tabs.", "--project", "shop")
    for command, changed in [
        (["scope", "--everywhere"], {"projects": []}),
        (["trust"], {"trust": "TRUSTED"}),
        (["pin"], {"pinned": True}),
        (["archive"], {"status": "archived"}),
        (["restore"], {"status": "active"}),
        (["revoke"], {"status": "pending", "version_status": "revoked"}),
    ]:
        assert cli(*command, "use-tabs", "--json").json.items() >= changed.items()
    assert cli("show", "use-tabs@1", "--json").json["body"] == "Use tabs."
    assert [len(cli("list", "--json", *flag).json) for flag in ([], ["--all"])] == [0, 1]


def test_text_cannot_steer_the_terminal(cli):
    cli("remember", "Use [red]tabs[/red] \x1b[2J :smile:")
    screen = cli("list", "--all").stdout + cli("show", cli("list", "--all", "--json").json[0]["name"]).stdout
    assert "[red]tabs[/red]" in screen
    assert "\x1b" not in screen


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["show", "nothing"], 1, "No skill is named 'nothing'"),
        (["learn", "/no/such/folder"], 1, "/no/such/folder"),
        (["remember", " "], 1, "empty"),
        (["remember", "long " * 200], 1, "at most 500"),
        (["resume", "nobody"], 1, "No stopped agent"),
        (["unknown"], 2, "No such command"),
        (["show"], 2, "Missing argument"),
    ],
)
def test_mistakes_get_a_message_and_an_exit_code(cli, arguments, code, message):
    assert message in cli(*arguments, exits=code).stderr


@pytest.mark.parametrize(
    ("config", "message"),
    [("aproval = 1", "aproval"), ("pattern_days = 0", "pattern_days"), ("[", "config.toml")],
)
def test_wrong_settings_are_named(cli, home, config, message):
    home.mkdir()
    (home / "config.toml").write_text(config)
    assert message in cli("list", exits=1).stderr
