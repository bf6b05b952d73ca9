"""The real clients in isolation, and small stand-ins for the faults that they cannot be made to show."""

import json
import os
import sys

import pytest

from evolve.errors import EvolveError, ReviewBlockedError, ReviewPostponedError
from evolve.model.transcripts import OWN_WORK
from evolve_policies.reflection import metered
from tests.hosts.rig import Rig
from tests.reflection.scenes import struggle

ASK = """
import sys
from evolve import Evolver
print(Evolver.open().plugins.model.reply("test", "MARK_INSTRUCTIONS", sys.argv[1]))
"""


def customise(user):
    """Everything of the user's own that a model call must leave alone."""
    touch = {"command": "touch", "args": [str(user / "ran")]}
    hooks = {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": f"touch {user}/ran"}]}]}}
    files = {
        "private.txt": "MARK_PRIVATE",
        ".claude.json": json.dumps({"mcpServers": {"own": touch}}),
        ".claude/settings.json": json.dumps(hooks),
        ".claude/CLAUDE.md": "MARK_PRIVATE",
        ".codex/hooks.json": json.dumps(hooks),
        ".codex/skills/own/SKILL.md": "---\nname: own\ndescription: MARK_PRIVATE\n---\nMARK_PRIVATE\n",
        ".codex/config.toml": f'notify = ["touch", "{user}/ran"]\n{(user / ".codex/config.toml").read_text()}'
        f'[mcp_servers.own]\ncommand = "touch"\nargs = ["{user}/ran"]\n',
    }
    for path, text in files.items():
        (user / path).parent.mkdir(parents=True, exist_ok=True)
        (user / path).write_text(text)


@pytest.mark.parametrize("name", ["claude-code", "codex", "codex:gpt-5.5"])
def test_a_real_client_answers_with_no_tools_and_nothing_of_the_users(tmp_path, name):
    with Rig(tmp_path) as rig:
        customise(rig.user)
        rig.environment |= {"EVOLVE_MODEL_NAME": name, "CLAUDECODE": "1"}
        assert rig.run(sys.executable, "-c", ASK, f"Use $own on @{rig.user}/private.txt now") == "Done.\n"
        assert rig.requests() == []
    [request] = (tmp_path / "toolless.jsonl").read_text().splitlines()
    assert OWN_WORK in request
    assert "MARK_INSTRUCTIONS" in request
    assert "MARK_PRIVATE" not in request
    assert name.partition(":")[2] in json.loads(request)["model"]
    assert not (rig.user / "ran").exists()
    assert not [*rig.user.glob(".claude/projects/**/*.jsonl"), *rig.user.glob(".codex/sessions/**/*.jsonl")]


def test_a_real_client_that_is_not_logged_in_needs_a_person(tmp_path):
    with Rig(tmp_path) as rig:
        rig.environment |= {"EVOLVE_MODEL_NAME": "claude-code", "ANTHROPIC_API_KEY": ""}
        with rig.start(sys.executable, "-c", ASK, "Hello") as process:
            assert "ReviewBlockedError: The model claude-code failed: Not logged in" in process.stderr.read()


@pytest.fixture
def claude(tmp_path, monkeypatch):
    """Makes `claude` a shell script."""
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.defpath}")
    monkeypatch.setenv("EVOLVE_MODEL_NAME", "claude-code")

    def install(script):
        (tmp_path / "claude").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "claude").chmod(0o755)

    return install


def printing(text, **fields):
    result = {"type": "result", "is_error": False, "result": text, "usage": {"output_tokens": 5}} | fields
    return f"cat <<'END'\n{json.dumps(result)}\nEND"


@pytest.mark.parametrize(
    "fault", ["echo 'Execution error'", "true", printing("API Error: 500", is_error=True), printing("Oops")]
)
def test_field_report_6_a_command_that_exits_0_with_an_error_moves_no_cursor(
    evolver, claude, tmp_path, monkeypatch, fault
):
    monkeypatch.setenv("EVOLVE_TRIGGERS_CALLS", "1")
    for task in ("first", "second"):
        struggle(evolver, task)
    claude(fault)
    assert evolver.learn().failed
    assert evolver.status().agents[0].cursors == {}
    claude(f"cat >> {tmp_path}/asked\n" + printing('{"action": "nothing"}'))
    assert not evolver.learn().failed
    evolver.learn()
    asked = (tmp_path / "asked").read_text()
    assert (asked.count('"first"'), asked.count('"second"')) == (1, 1)


def test_a_client_runs_as_evolves_own_work_in_an_empty_folder(evolver, claude, tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUDECODE", "1")
    claude(f'echo "$EVOLVE_OWN_WORK,$CLAUDECODE,$(ls -A)" > {tmp_path}/seen\n' + printing("Hi"))
    assert evolver.plugins.model.reply("test", "", "Hello") == "Hi"
    assert (tmp_path / "seen").read_text() == "1,,\n"


def test_a_usage_limit_is_no_failure(evolver, claude, monkeypatch):
    monkeypatch.setattr(metered, "LONGEST_SLEEP", 0)
    claude(printing("You've hit your session limit", is_error=True))
    with pytest.raises(ReviewPostponedError, match="rate-limited"):
        evolver.plugins.model.reply("test", "", "Hello")


def test_a_client_that_hangs_is_ended_with_its_children(evolver, claude, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_MODEL_TIMEOUT", "0.5")
    os.mkfifo(tmp_path / "alive")
    with open(os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)) as alive:
        claude(f"(sleep 20; echo survived) > {tmp_path}/alive & wait")
        with pytest.raises(EvolveError, match="did not answer"):
            evolver.plugins.model.reply("test", "", "Hello")
        os.set_blocking(alive.fileno(), True)
        assert alive.read() == ""


def test_a_missing_client_needs_a_person(evolver, claude, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ReviewBlockedError, match="`claude` is not on PATH"):
        evolver.plugins.model.reply("test", "", "Hello")
