"""Learning in a detached process when a conversation ends."""

import json
import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from evolve import Evolver
from evolve_hosts.conversations import Conversations
from evolve_hosts.news import News
from evolve_hosts.transcripts import files_of
from tests.hosts.scenario import ERROR, FIX, MISTAKE, add, context_of, hook, learner_busy, wait_for_learner


def write_transcript(path, session, **fields):
    lines = []
    for number, (command, output) in enumerate([(MISTAKE, f"Exit code 2\n{ERROR}"), (FIX, "written")]):
        use = {"type": "tool_use", "id": f"t{number}", "name": "Bash", "input": {"command": command}}
        result = {"type": "tool_result", "tool_use_id": use["id"], "content": output, "is_error": not number}
        for kind, block in (("assistant", use), ("user", result)):
            about = {"sessionId": session, "uuid": f"{session}{number}{kind}", "cwd": "/srv/shop", **fields}
            at = datetime.now(UTC).isoformat()
            lines.append(
                json.dumps({"type": kind, "timestamp": at, "message": {"content": [block]}, **about})
            )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n")
    return str(path)


def test_no_conversation_is_lost_and_the_lesson_is_announced_once(evolver, home, tmp_path):
    conversations = Conversations(home)
    killed = write_transcript(tmp_path / "a.jsonl", "a")
    os.utime(killed, (0, 0))
    conversations.open.put("a.jsonl", {"id": "a", "host": "claude-code", "transcript": killed, "at": 0})
    write_transcript(tmp_path / "b/subagents/agent-1.jsonl", "b", agentId="1", isSidechain=True)
    (tmp_path / "b.jsonl").touch()

    hook("SessionStart", session_id="b")
    hook("SessionEnd", session_id="b", transcript_path=str(tmp_path / "b.jsonl"))
    while not (home / "evolve.db").exists():  # By then the first learner has taken its work.
        assert conversations.learner_is_at_work()
    hook("SessionEnd", session_id="c", transcript_path=write_transcript(tmp_path / "c.jsonl", "c"))
    wait_for_learner(home)

    [lesson] = evolver.skills()
    [line] = hook("SessionStart", session_id="d")["systemMessage"].splitlines()
    assert line.startswith(f"Evolve learned {lesson.name}: ")
    assert line.endswith(f"Undo: evolve reject {lesson.name}")
    assert "systemMessage" not in hook("UserPromptSubmit", session_id="d", prompt="hello")
    assert evolver.reject(lesson.name).is_served is False


def test_a_learner_that_fails_says_so_and_keeps_the_conversation(evolver, home, cli, tmp_path):
    evolver.publish()
    (home / "config.toml").write_text("approval = 'sometimes'")
    hook("SessionEnd", transcript_path=write_transcript(tmp_path / "s1.jsonl", "s1"))
    wait_for_learner(home, succeeds=False)

    assert "could not learn" in hook("SessionStart", session_id="s2")["systemMessage"]
    (home / "config.toml").unlink()
    assert "The setting approval is wrong" in cli("doctor", exits=1).stdout

    hook("SessionEnd", session_id="s2")
    wait_for_learner(home)
    assert evolver.status().episodes == 1


def test_a_lesson_that_was_withdrawn_is_not_announced(evolver, home):
    lesson = add(evolver, "release", "Ship a version.", "Tag it.")
    News(home).post(lesson.skill.id)
    evolver.revoke("release")

    assert hook("SessionStart") == {}


def test_a_codex_conversation_includes_its_subagents_of_the_next_day(tmp_path):
    sessions = {"01/rollout-1": "mine", "01/rollout-2": "other", "02/rollout-3": "mine"}
    paths = [tmp_path / f"sessions/2030/01/{name}.jsonl" for name in sessions]
    for path, session in zip(paths, sessions.values(), strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"type": "session_meta", "payload": {"session_id": session}}))

    assert files_of({"id": "mine", "host": "codex", "transcript": str(paths[0])}) == [paths[0], paths[2]]


def test_a_prompt_refreshes_a_replica_that_has_fallen_behind(postgres_url, home, monkeypatch):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", postgres_url)
    with Evolver.open(clock=lambda: datetime.now(UTC) - timedelta(hours=1)) as earlier:
        add(earlier, "release", "Ship a version.", "Tag it.")

    assert "has not heard" in hook("UserPromptSubmit", prompt="hello")["systemMessage"]
    wait_for_learner(home)
    assert "release" in context_of(hook("SessionStart"))
    assert not Conversations(home).learner_is_at_work()


def test_a_forgotten_conversation_leaves_no_note(evolver, cli, home, tmp_path):
    conversations = Conversations(home)
    evolver.learn(write_transcript(tmp_path / "s1.jsonl", "s1"))
    with learner_busy(home):
        for id in ("s1", "s2"):
            conversations.end({"id": id})
            conversations.heard_from({"id": id, "host": "codex"})
    Path(conversations.problem).write_text("The model quoted it.")

    cli("forget", "s1", "--yes")

    for tray in (conversations.open, conversations.ended):
        assert [note["id"] for note in tray.notes().values()] == ["s2"]
    assert not Path(conversations.problem).exists()
