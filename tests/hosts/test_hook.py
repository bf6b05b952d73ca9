"""`evolve-hook`, as a process."""

import json
import sqlite3
import subprocess
import sys

import pytest

from evolve.model.skills import Kind, Scope
from evolve.text.signatures import signature
from tests.hosts.scenario import ERROR, MISTAKE, add, context_of, hook

CALL = {"tool_name": "Bash", "tool_input": {"command": MISTAKE}, "tool_use_id": "call-1"}
FAILURE = {**CALL, "error": f"Exit code 2\n{ERROR}"}


@pytest.fixture
def lesson(evolver):
    key = signature("Bash", CALL["tool_input"], FAILURE["error"], "/srv/shop").key
    scope = Scope(projects=("/srv/shop",))
    description = "Build the quarterly sales report."
    return add(evolver, "quarterly-report", description, "Use --fast.", signatures=(key,), scope=scope)


def test_the_start_gets_the_same_index_in_every_conversation(lesson):
    first, second = (hook("SessionStart", session_id=id, source="startup") for id in ("a", "b"))

    assert first == second
    assert first["hookSpecificOutput"]["hookEventName"] == "SessionStart"
    assert "- quarterly-report: Build" in context_of(first)
    assert hook("SessionStart", session_id="c", cwd="/srv/bank") == {}


def test_a_prompt_gets_a_skill_once_and_again_after_compaction(lesson):
    prompt = "build the quarterly sales report"

    assert hook("UserPromptSubmit", prompt="rename this variable") == {}
    assert hook("UserPromptSubmit", prompt=f"<task-notification>{prompt}") == {}
    assert "Use --fast." in context_of(hook("UserPromptSubmit", prompt=prompt))
    assert hook("UserPromptSubmit", prompt=prompt) == {}
    hook("SessionStart", source="compact")
    assert "Use --fast." in context_of(hook("UserPromptSubmit", prompt=prompt))


def test_a_known_failure_gets_its_lesson_and_so_does_a_subagent(lesson):
    assert hook("PostToolUseFailure", **FAILURE, is_interrupt=True) == {}
    assert hook("PostToolUseFailure", **CALL, error="Exit code 1\nSomething else") == {}
    assert "Use --fast." in context_of(hook("PostToolUseFailure", **FAILURE))
    assert "Use --fast." in context_of(hook("PostToolUseFailure", **FAILURE, agent_id="child"))


@pytest.mark.parametrize(("code", "served"), [(2, True), (0, False), (None, True)])
def test_on_codex_the_rollout_says_whether_a_command_failed(lesson, tmp_path, code, served):
    items = [
        {"id": "call-0", "exit_code": 1},
        {"id": "call-1", "exit_code": code},
        {"id": "x", "of": "call-1"},
    ]
    rollout = tmp_path / "rollout-1.jsonl"
    rollout.write_text("".join(json.dumps({"payload": {"item": item}}) + "\n" for item in items) + '{"cut')

    answer = hook("PostToolUse", **CALL, tool_response=ERROR, transcript_path=str(rollout))

    assert ("Use --fast." in context_of(answer)) is served


def test_field_report_5_evolve_s_own_model_calls_are_left_alone(lesson, home, monkeypatch):
    monkeypatch.setenv("EVOLVE_OWN_WORK", "1")

    assert hook("SessionStart") == hook("SessionEnd") == {}
    assert not (home / "hosts").exists()


@pytest.mark.parametrize("line", ["Keep the books in order.\n", "把账目整理好。\n", "Smile 🙂🙂🙂.\n"])
def test_an_answer_stays_under_the_hosts_cap(evolver, line):
    add(evolver, "charter", "Who you are.", line * 1200, kind=Kind.CHARTER)

    context = context_of(hook("SessionStart"))

    assert context.startswith(line)
    assert 5000 < len(context.encode()) < 10_000


BAD_INPUT = {
    "empty": b"",
    "cut": b'{"hook_event_name": "SessionSt',
    "binary": bytes(range(256)),
    "list": b"[1]",
    "deep": b"[" * 100_000,
    "huge": b'{"prompt": "' + b"x" * 20_000_000 + b'"}',
    "unknown event": b'{"hook_event_name": "Stop"}',
    "wrong types": b'{"hook_event_name": "PostToolBatch", "session_id": [], "tool_calls": [7]}',
}


@pytest.mark.parametrize("kind", BAD_INPUT)
def test_bad_input_gets_exit_0_and_no_answer(kind):
    ran = subprocess.run(["evolve-hook"], input=BAD_INPUT[kind], capture_output=True)

    assert (ran.returncode, ran.stdout) == (0, b"")
    assert b"Traceback" not in ran.stderr


def test_a_payload_with_a_bom_and_broken_text_is_still_answered(lesson):
    start = b'\xef\xbb\xbf{"hook_event_name": "UserPromptSubmit", "session_id": "../s", "cwd": "/srv/shop", '
    payload = start + b'"prompt": "build the quarterly sales report \xff \\ud800"}\r\n'

    assert b"Use --fast." in subprocess.run(["evolve-hook"], input=payload, capture_output=True).stdout


@pytest.mark.parametrize("broken", ["catalog.db", "evolve.db"])
def test_promise_6_a_corrupt_store_serves_nothing_and_tells_the_person(lesson, evolver, home, broken):
    evolver.close()
    (home / broken).write_bytes(b"rubbish" * 1000)

    assert list(hook("SessionStart")) == ["systemMessage"]
    assert hook("PostToolUseFailure", **FAILURE) == {}


def test_promise_6_a_locked_catalog_serves_nothing_and_tells_the_person(lesson, evolver, home):
    evolver.close()
    holder = sqlite3.connect(home / "catalog.db")
    holder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")

    assert list(hook("SessionStart")) == ["systemMessage"]
    holder.close()


def test_promise_6_a_missing_or_unusable_home_tells_the_person(tmp_path):
    (tmp_path / "file").touch()

    assert list(hook("SessionStart")) == ["systemMessage"]
    assert list(hook("SessionStart", "--home", tmp_path / "file")) == ["systemMessage"]
    assert hook("SessionEnd", "--home", tmp_path / "file") == {}


def test_the_hook_loads_only_the_standard_library(lesson):
    payload = json.dumps({"hook_event_name": "PostToolUseFailure", "cwd": "/srv/shop", **FAILURE})
    command = [sys.executable, "-X", "importtime", "-c", "from evolve_hosts.hook import main; main()"]

    ran = subprocess.run(command, input=payload, capture_output=True, text=True)

    ours = ran.stderr.partition("| site\n")[2]
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in ours.splitlines()}
    assert "Use --fast." in ran.stdout
    assert packages - sys.stdlib_module_names == {"evolve", "evolve_hosts"}
