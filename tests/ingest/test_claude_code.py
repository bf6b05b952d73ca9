from tests.ingest.logs import ERROR, START, Claude, calls


def test_a_session_becomes_an_episode(episode_of):
    log = Claude().repair()
    log.lines.insert(0, {"type": "file-history-snapshot", "snapshot": {}})
    log.lines.append({**log.lines[1], "type": "api-request-blob", "uuid": "blob"})
    episode = episode_of(log)
    prompt, failure, fix = episode.steps
    assert (episode.id, episode.agent, episode.project) == ("s1", "claude-code", "/nowhere/shop")
    assert (prompt.text, prompt.at) == ("fix the build", START)
    assert (failure.input, failure.result) == ({"command": "make check"}, "failed")
    assert "No rule to make target" in failure.signature.message_prefix
    assert (fix.result, fix.signature) == ("succeeded", None)


def test_only_a_real_error_is_a_failure(episode_of):
    log = (
        Claude()
        .run("a", "The user doesn't want to proceed with this tool use.", error=True)
        .run("b", "Claude requested permissions to write to x, but you haven't granted it yet.", error=True)
        .use(command="c")
        .result("Not on this branch.", error=True, toolDenialKind="permission-rule")
        .run("d", "<tool_use_error>Sibling tool call errored</tool_use_error>", error=True)
        .run("e", "Command did not complete within its 1s timeout and was moved to the background")
        .run("go test ./... | tail", "--- FAIL: TestCart (0.00s)\nFAIL")
        .run("cat notes", "Error: this is only the file's text")
        .run("./deploy", "Exit code 126\nbash: ./deploy: Permission denied", error=True)
    )
    results = [result for _, result in calls(episode_of(log))]
    assert results == [*["denied"] * 3, *["unfinished"] * 2, "suspected", "succeeded", "failed"]


def test_only_what_a_person_wrote_is_a_prompt(episode_of):
    log = (
        Claude()
        .prompt(
            [{"type": "text", "text": "<ide_opened_file>a</ide_opened_file>"}, {"type": "text", "text": "go"}]
        )
        .prompt("Base directory for this skill: x", isMeta=True)
        .prompt("This session is being continued", isCompactSummary=True)
        .prompt("An agent finished", origin={"kind": "task-notification"})
        .prompt("<local-command-stdout>ok</local-command-stdout>")
        .prompt("[Request interrupted by user]")
        .prompt("<command-name>/run-tests</command-name>\n<command-args>unit</command-args>")
    )
    assert [step.text for step in episode_of(log).steps] == ["go", "/run-tests unit"]


def test_parallel_calls_share_a_batch_and_keep_their_order(episode_of):
    log = Claude().use("Skill", "a", skill="run-tests").use("Read", "b", file_path="x")
    log.lines[1]["message"]["id"] = log.lines[0]["message"]["id"]
    log.result([{"type": "text", "text": "text"}, {"type": "image", "source": {"data": "QUJD"}}], id="b")
    skill, read, later = episode_of(log.result("Launching skill", id="a").run("ls")).steps
    assert (skill.tool, skill.input, read.text) == ("Skill", {"skill": "run-tests"}, "text")
    assert skill.batch == read.batch != later.batch


def test_a_subagent_joins_its_parent_once_from_either_place(read, stored, tmp_path):
    child = Claude(agentId="a7", isSidechain=True).repair()
    parent = Claude().prompt()
    for line in child.lines:
        inner = {key: line[key] for key in ("type", "timestamp", "message")}
        data = {"type": "agent_progress", "agentId": "a7", "message": inner}
        parent.lines.append({"type": "progress", "sessionId": "s1", "data": data})
    parent.save(tmp_path / "s1.jsonl")
    assert read(tmp_path).failures == 1
    child.run("ls").save(tmp_path / "s1/subagents/agent-a7.jsonl").with_suffix(".meta.json").write_text("{}")
    intake = read(tmp_path)
    assert (intake.episodes, intake.calls, intake.skipped) == (0, 1, ())
    assert [step.thread for step in stored()[0].steps] == ["", "a7", "a7", "a7"]


def test_a_fork_adds_only_its_own_steps(read, stored, tmp_path):
    original, fork = Claude().repair(), Claude("s2")
    fork.lines = [{**line, "sessionId": "s2"} for line in original.lines]
    read(original.save(tmp_path / "s1.jsonl"), fork.run("ls").save(tmp_path / "s2.jsonl"))
    assert {episode.id: len(episode.steps) for episode in stored()} == {"s1": 3, "s2": 1}


def test_unrelated_sessions_may_share_call_ids(read, tmp_path):
    for session in "abc":
        Claude(session).run("make check", ERROR, error=True).save(tmp_path / session)
    assert read(tmp_path).failures == 3
