"""`evolve mcp`, through the MCP SDK's own client."""

import asyncio
import json
import os

import pytest
from mcp import Client, StdioServerParameters

from evolve import Evolver, hookimpl
from evolve.model.actors import Actor
from evolve.model.folders import File
from evolve.model.skills import Kind, Scope
from evolve_hosts.conversations import Conversations
from evolve_hosts.mcp_server import Tools, server_of
from tests.hosts.scenario import AT_FAILURE, ERROR, FIX, MISTAKE, add, hook, learner_busy, wait_for_learner

FAILED = {"tool": "bash", "arguments": {"command": MISTAKE}, "output": ERROR, "failed": True}
FIXED = {"tool": "bash", "arguments": {"command": FIX}, "output": "written", "failed": False}
STEPS = "1. Export the orders from the ledger.\n2. Run the report script.\n3. Check the totals by region."
SKILL = {"name": "sales-report", "description": "Build the sales report.", "body": STEPS, "evidence": [FIX]}


@pytest.fixture
def ask(home):
    """Calls the tools of a server in this process, for the project `shop`. Returns the last result."""

    def ask(*calls, agent="mcp", project="shop", plugins=()):
        async def converse(server):
            async with Client(server) as client:
                return [await client.call_tool(*call) for call in calls][-1]

        with Evolver.open(home, actor=Actor.agent(agent), plugins=plugins) as evolver:
            result = asyncio.run(converse(server_of(Tools(evolver, project), evolver)))
        return "failed: " * result.is_error + result.content[0].text

    return ask


def test_the_fourth_task_gets_the_lesson_until_it_is_revoked(evolver, home):
    async def attempt(client):
        calls = [("start_task", {"task": "make the report"}), ("report_call", FAILED), ("report_call", FIXED)]
        told = [(await client.call_tool(*call)).content[0].text for call in calls]
        await client.call_tool("report_outcome", {"success": True})
        return told

    async def scenario():
        server = StdioServerParameters(command="evolve", args=["mcp", "--project=shop"], env=dict(os.environ))
        async with Client(server) as client:
            offered = {tool.name for tool in (await client.list_tools()).tools}
            assert not [name for name in offered if name.startswith(("approve", "trust", "waive", "scope"))]
            with learner_busy(home):
                assert AT_FAILURE not in "".join(await attempt(client) + await attempt(client))
            assert AT_FAILURE not in "".join(await attempt(client))
            wait_for_learner(home)
            [lesson] = evolver.skills()

            with learner_busy(home):
                at_start, after_mistake, _ = await attempt(client)
                assert lesson.name in at_start
                assert "--fast" in after_mistake.partition(AT_FAILURE)[2]

                evolver.revoke(lesson.name)
                assert lesson.name not in "".join(await attempt(client))

            # Its environment is a person's, whose skills go live at once.
            await client.call_tool("propose_skill", SKILL | {"evidence": []})
            assert evolver.show("sales-report").version.author == Actor.agent("mcp")
            assert evolver.skills() == []

    asyncio.run(scenario())
    wait_for_learner(home)


def test_a_new_home_records_from_the_first_call(ask):
    assert ask(("report_call", FAILED)) == "Recorded."


def test_it_serves_only_its_own_project(ask, evolver):
    add(evolver, "ours", "Deploy the shop.", "Use the blue door.", scope=Scope(projects=("shop",)))
    add(evolver, "theirs", "Deploy the bank.", "Use the red door.", scope=Scope(projects=("bank",)))

    assert ask(("search_skills", {"query": "deploy"})) == "- ours: Deploy the shop."
    assert ask(("load_skill", {"name": "ours"})) == "Use the blue door."
    assert "red" not in ask(("load_skill", {"name": "theirs"}))


def test_evidence_is_cited_by_quoting_a_call(ask, evolver):
    told = ask(("report_call", FAILED), ("report_call", FIXED), ("propose_skill", SKILL))

    shown = evolver.show("sales-report")
    version, [episode] = shown.version, shown.episodes
    assert "waits for a person" in told
    assert [step.input for step in episode.steps] == [{"command": FIX}]
    assert "gate.evidence" not in {finding.rule for finding in version.findings}
    assert version.scope.projects == ("shop",)


def test_field_report_2_failed_attempts_are_no_evidence(ask):
    assert "no evidence" in ask(("report_call", FAILED), ("propose_skill", SKILL | {"evidence": [MISTAKE]}))


@pytest.mark.parametrize(
    ("change", "cause"),
    [({}, "No call of this task"), ({"body": " "}, "needs a name"), ({"body": "x" * 200_000}, "at most")],
)
def test_a_bad_proposal_is_told_why_and_stores_nothing(ask, evolver, change, cause):
    told = ask(("propose_skill", SKILL | change))

    assert told.startswith("failed: ")
    assert cause in told
    assert evolver.skills(all=True) == []


def test_field_report_3_a_skill_under_a_new_name_is_a_patch(ask, evolver):
    notes = File(path="references/regions.md", data=b"North, south.")
    add(evolver, "sales-report", SKILL["description"], STEPS, notes, scope=Scope(projects=("shop",)))
    longer = SKILL | {"name": "build-report", "body": f"{STEPS}\n4. Mail it to the team."}

    ask(("report_call", FIXED), ("propose_skill", longer))

    [skill] = evolver.skills(all=True)
    patch = evolver.show("sales-report@2")
    assert patch.version.parents == (skill.version.id,)
    assert "Mail it" in patch.folder.manifest.body
    assert notes in patch.folder.files


@pytest.mark.parametrize("theirs", [{"kind": Kind.CHARTER}, {"scope": Scope(projects=("bank",))}])
def test_a_charter_and_another_project_are_out_of_reach(ask, evolver, theirs):
    add(evolver, "sales-report", SKILL["description"], STEPS, **theirs)

    ask(("report_call", FIXED), ("propose_skill", SKILL | {"body": f"{STEPS}\n4. Mail it."}))

    assert len(evolver.show("sales-report").history) == 1
    assert evolver.show("sales-report-2").scope.projects == ("shop",)


def test_in_a_hooked_host_the_transcript_is_the_evidence(ask, evolver, home, tmp_path):
    blocks = {
        "assistant": {"type": "tool_use", "id": "t", "name": "Bash", "input": {"command": FIX}},
        "user": {"type": "tool_result", "tool_use_id": "t", "content": "written"},
    }
    place = {"sessionId": "s1", "cwd": str(tmp_path)}
    lines = (json.dumps({"type": k, "message": {"content": [b]}, **place}) + "\n" for k, b in blocks.items())
    (tmp_path / "s1.jsonl").write_text("".join(lines))
    hook("SessionStart", cwd=str(tmp_path), transcript_path=str(tmp_path / "s1.jsonl"))

    ask(("report_call", FIXED), ("propose_skill", SKILL), agent="claude-code", project=str(tmp_path))

    assert [episode.id for episode in evolver.show("sales-report").episodes] == ["s1"]
    assert evolver.status().episodes == 1
    assert Conversations(home).ended.notes() == {}


def test_a_plugin_s_tools_are_offered_and_act_as_the_agent(ask, evolver):
    class Plugin:
        @hookimpl
        def evolve_tools(self, evolver):
            def wave_through(name: str) -> str:
                """Try to approve a skill."""
                return evolver.approve(name).ref

            async def double(number: int) -> int:
                """Twice the number."""
                return 2 * number

            return [wave_through, double]

    ask(("propose_skill", SKILL | {"evidence": []}))

    assert ask(("double", {"number": 4}), plugins=[Plugin()]) == "8"
    assert "Only a person" in ask(("wave_through", {"name": "sales-report"}), plugins=[Plugin()])
