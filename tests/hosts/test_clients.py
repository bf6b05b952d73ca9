"""The whole loop, inside the real clients."""

import json
import re
import subprocess

import pytest

from evolve.model.deliveries import Delivery
from tests.hosts.rig import Rig, call, run
from tests.hosts.scenario import AT_FAILURE, FIX, MISTAKE, REPORT, add, learner_busy, wait_for_learner

pytestmark = pytest.mark.clients
each_host = pytest.mark.parametrize("host", ["claude-code", "codex"])
ALLOW_SHELL = {"claude-code": ["--allowedTools=Bash"], "codex": []}


@pytest.fixture
def home(home, monkeypatch):
    """Not the default, and awkward to quote."""
    monkeypatch.setenv("EVOLVE_HOME", str(home.with_name("Ada's evolve home")))
    return home.with_name("Ada's evolve home")


@pytest.fixture
def rig(tmp_path, home):
    with Rig(tmp_path) as rig:
        (rig.project / "report.py").write_text(REPORT)
        del rig.environment["EVOLVE_HOME"]  # The installed command must carry it.
        yield rig


def trust_codex_hooks(rig):
    """Do what Codex does when a person says yes, with the digests that Codex itself gives."""
    with rig.start("codex", "app-server", stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        for message in (
            {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "test", "version": "1"}}},
            {"method": "initialized"},
            {"id": 2, "method": "hooks/list", "params": {"cwds": [str(rig.project)]}},
        ):
            print(json.dumps(message), file=server.stdin, flush=True)
        answer = next(line for line in map(json.loads, server.stdout) if line.get("id") == 2)
        server.kill()
    with (rig.user / ".codex/config.toml").open("a") as config:
        for hook in answer["result"]["data"][0]["hooks"]:
            print(f'[hooks.state."{hook["key"]}"]\ntrusted_hash = "{hook["currentHash"]}"', file=config)


def install(host, rig, cli):
    cli("install", host)
    if host == "codex":
        assert "not trusted" in cli("doctor", exits=1).stdout
        trust_codex_hooks(rig)
    cli("doctor")


@each_host
def test_the_fourth_conversation_gets_the_lesson_until_it_is_revoked(host, rig, cli, evolver, home):
    def converse():
        return rig.converse(host, "make the report", run(MISTAKE), run(FIX), options=ALLOW_SHELL[host])

    install(host, rig, cli)
    with learner_busy(home):
        assert AT_FAILURE not in converse()[-1] + converse()[-1]
    assert AT_FAILURE not in converse()[-1]
    wait_for_learner(home)
    [lesson] = evolver.skills()

    with learner_busy(home):
        at_start, after_mistake, _ = converse()
    assert lesson.name in at_start
    assert AT_FAILURE not in at_start
    assert "--fast" in after_mistake.partition(AT_FAILURE)[2]
    if host == "claude-code":
        assert f"Undo: evolve reject {lesson.name}" in rig.printed

    cli("revoke", lesson.name, "--yes")
    last = converse()[-1]
    assert lesson.name not in last
    assert AT_FAILURE not in last

    wait_for_learner(home)
    cli("doctor")
    with evolver.read() as tx:
        [delivery] = [each for each in tx.records.find(Delivery) if each.layer == "failure"]
        assert tx.episodes.get(delivery.episode).agent == host
        assert tx.episodes.count() == 5


@each_host
def test_the_agent_may_load_a_listed_skill_and_may_not_approve(host, rig, cli, evolver, home):
    add(evolver, "release", "Ship a version.", "Tag it on a Tuesday.")
    install(host, rig, cli)
    with learner_busy(home):
        [start] = rig.converse(host, "hello")
    loader = json.loads(f'''"{re.search(r"To read one, run `(.*?) NAME`", start)[1]}"''')

    _, loaded, refused = rig.converse(host, "hello", run(f"{loader} release"), run("evolve approve release"))

    assert "Tuesday" not in start
    assert "Tag it on a Tuesday." in loaded
    assert re.search(r"evolve approve release has been denied|rejected: Only a person may\.", refused)
    wait_for_learner(home)
    with evolver.read() as tx:
        [delivery] = [each for each in tx.records.find(Delivery) if each.layer == "body"]
        assert tx.episodes.get(delivery.episode)


def test_claude_code_gets_lessons_for_what_it_does_not_call_a_failure(rig, cli, evolver, home):
    from evolve.text.signatures import signature

    piped, unknown = f"{MISTAKE} 2>&1 | tail -3", "<tool_use_error>Unknown skill: tidy</tool_use_error>"
    error = "report.py: error: unrecognized arguments: --quick"
    for name, failure in {
        "flag": signature("Bash", {"command": piped}, error, str(rig.project)),
        "skill": signature("Skill", {"skill": "tidy"}, unknown, str(rig.project)),
    }.items():
        add(evolver, name, "A lesson.", f"All about the {name}.", signatures=(failure.key,))
    cli("install", "claude-code")

    steps = run(piped), call("Skill", skill="tidy")
    _, after_pipe, after_skill = rig.converse("claude-code", "hello", *steps, options=["--allowedTools=Bash"])

    assert "All about the flag." in after_pipe
    assert "All about the skill." in after_skill
    wait_for_learner(home)
