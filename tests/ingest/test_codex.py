import json

from tests.ingest.logs import ERROR, Claude, Codex, calls


def test_an_old_rollout_fails_as_claude_code_does(read, stored, tmp_path):
    Codex(git={"repository_url": "git@git.invalid:team/shop.git"}).repair().save(tmp_path / "a")
    Claude().repair().save(tmp_path / "b")
    assert read(tmp_path).hosts == {"codex": 1, "claude-code": 1}
    codex, claude = sorted(stored(), key=lambda episode: episode.id)
    assert codex.project == "git.invalid/team/shop"
    assert [(s.tool, s.input, s.text, s.signature) for s in codex.steps] == [
        (s.tool, s.input, s.text, s.signature) for s in claude.steps
    ]


def test_a_call_that_is_told_twice_is_one_step(episode_of):
    log = Codex()
    for text in ("<environment_context>", "go"):
        log.line("response_item", type="message", role="user", content=[{"type": "input_text", "text": text}])
    log.item("UserMessage", content=[{"type": "text", "text": "go"}])
    log.call("exec_command", cmd="make check").executed("make check", 2, ERROR).exited(2, ERROR)
    log.line("compacted", replacement_history=[line["payload"] for line in log.lines])
    assert [step.text for step in episode_of(log).steps] == ["go", f"Exit code 2\n{ERROR}"]


def test_code_mode_is_read_from_its_items(episode_of):
    def ended(how, text):
        return [{"text": f"Script {how}\nWall time 0.1 seconds\nOutput:\n"}, {"text": text}]

    log = Codex().custom("exec", "await tools.exec_command(a); await tools.exec_command(b)")
    log.executed("make check", 2, ERROR, "exec-1").executed("make test", 0, "ok", "exec-2")
    log.item("FileChange", id="exec-3", changes={"a.txt": {}}, status="completed")
    log.item("McpToolCall", id="exec-4", server="lib", tool="get", error={"message": "no such skill"})
    log.output(ended("completed", ERROR))
    log.custom("exec", "await tools.apply_patch(p)")
    log.output(ended("failed", "Script error:\napply_patch verification failed: no such line"))
    assert calls(episode_of(log)) == [
        ("Bash", "failed"),
        ("Bash", "succeeded"),
        ("apply_patch", "succeeded"),
        ("mcp__lib__get", "failed"),
        ("apply_patch", "failed"),
    ]


def test_a_long_command_is_stored_once_when_it_ends(read, stored, tmp_path):
    log = Codex().call("exec_command", cmd="make check")
    log.output("Wall time: 9 seconds\nProcess running with session ID 7\nOutput:\nbuilding\n")
    assert read(log.save(tmp_path / "log")).calls == 0
    read(log.call("write_stdin", "call_2", session_id=7).exited(2, ERROR, "call_2").save(tmp_path / "log"))
    assert [step.text for step in stored()[0].steps] == [f"Exit code 2\nbuilding\n{ERROR}"]


def test_only_a_real_error_is_a_failure(episode_of):
    log = (
        Codex()
        .run("rg -n 'a|b' src", 1, "")
        .run("rg x missing", 2, "rg: missing: No such file")
        .run("serve", 130)
    )
    log.call("exec_command", cmd="a").output("aborted by user after 2.0s")
    log.call("exec_command", cmd="b").output("exec command rejected by user")
    log.custom("apply_patch", "*** Begin Patch").output("apply_patch verification failed: no such line")
    log.call("shell", command=["bash", "-lc", "c"])
    log.output(json.dumps({"output": "c: not found", "metadata": {"exit_code": 127}}))
    results = [result for _, result in calls(episode_of(log))]
    assert results == ["succeeded", "failed", "unfinished", "unfinished", "denied", "failed", "failed"]


def test_a_subagent_joins_its_parent(read, stored, tmp_path):
    Codex().prompt().save(tmp_path / "a")
    Codex("child", session_id="c1").repair().save(tmp_path / "b")
    assert read(tmp_path).episodes == 1
    assert [step.thread for step in stored()[0].steps] == ["", "child", "child"]


def test_a_fork_adds_only_its_own_steps_but_strangers_may_share_call_ids(read, tmp_path):
    original, fork = Codex().repair(), Codex("c2", forked_from_id="c1")
    fork.lines += [{**line, "timestamp": "2026-03-02T00:00:00Z"} for line in original.lines]
    read(original.save(tmp_path / "a"))
    assert read(fork.run("make test").save(tmp_path / "b")).calls == 1
    assert read(Codex("c3").repair().save(tmp_path / "c")).calls == 2


def test_rollouts_that_were_joined_into_one_file_stay_apart(read, tmp_path):
    first, second = Codex("c1").repair(), Codex("c2").repair()
    (tmp_path / "joined").write_bytes(first.bytes + second.bytes)
    assert read(tmp_path).episodes == 2
    second.save(tmp_path / "alone")
    assert read(tmp_path).calls == 0
