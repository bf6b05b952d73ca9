import json

import pytest

from evolve.model.folders import File, Folder
from evolve.model.proposals import Proposal
from evolve.model.skills import Scope
from tests.reflection.scenes import FIX, SKILL, reasons, reflections, struggle

SEED = "Load the fixtures with `make seed`."


@pytest.fixture(autouse=True)
def _named(configure):
    configure()


def add(evolver, name, body, *files, project="shop"):
    folder = Folder.of(name, "Use when running the Go API tests.", body, *files)
    evolver.submit(Proposal(content=folder, scope=Scope(projects=(project,))))


def test_a_hard_won_success_becomes_a_skill_that_is_served_in_its_project(evolver, server):
    server.script.append(SKILL)
    struggle(evolver)
    [skill] = evolver.learn().skills
    assert (skill.name, skill.version.trust.name) == ("run-the-api-tests", "VALIDATED")
    assert skill.version.model == "scripted"
    [evidence] = skill.version.evidence
    with evolver.read() as tx:
        assert tx.episodes.steps(evidence.episode, evidence.refs)[-1].input == {"command": FIX}
    for project in ("shop", "other"):
        with evolver.episode(task="run the Go API tests", project=project) as episode:
            assert (FIX in episode.context()) is (project == "shop")


def test_smooth_work_costs_no_call(evolver, server):
    with evolver.episode(task="build", project="shop") as episode:
        episode.tool_succeeded("bash", {"command": "make"}, "ok")
    assert not evolver.learn().problems
    assert not server.requests


@pytest.mark.parametrize(
    "answer",
    [
        {"action": "nothing", "name": None},
        SKILL | {"steps": [" "]},
        SKILL | {"name": "!!"},
        {"action": "patch", "name": "no-such-skill", "steps": ["Do it."], "evidence": [3]},
        {"action": "note", "description": "long " * 200, "evidence": [1]},
    ],
)
def test_an_empty_or_incomplete_answer_proposes_nothing(evolver, server, answer):
    server.script.append(answer)
    struggle(evolver)
    learned = evolver.learn()
    assert (learned.skills, learned.problems, len(server.requests)) == ((), (), 1)


@pytest.mark.parametrize("cited", [[], [1], [2, 5], [1, 2, 3, 4, 5, 6], [99, -1]])
def test_field_report_2_a_confident_procedure_after_only_failures_stays_a_draft(evolver, server, cited):
    server.script.append(SKILL | {"evidence": cited})
    with evolver.episode(task=f"run the API tests, perhaps with {FIX}", project="shop") as episode:
        episode.tool_failed("bash", {"command": "go test ./api/..."}, "Error: no Go files")
        episode.prompted("try the integration tags for the API tests")
        episode.tool_succeeded("bash", {"command": "grep -r 'tags integration' ./api"}, "api/a_test.go")
        episode.tool_failed("bash", {"command": FIX}, "Error: connection refused")
        episode.tool_succeeded("bash", {"command": "mkdir logs"}, "")
        episode.tool_failed("bash", {"command": FIX}, "Error: connection refused")
    [skill] = evolver.learn().skills
    assert skill.version.trust.name == "DRAFT"
    assert "evidence is missing" in reasons(skill)["reflection.evidence"]
    assert len(server.requests) == 1


def test_evidence_that_comes_later_replaces_the_draft_and_vouches_only_for_its_own_lines(evolver, server):
    server.script.extend(
        [SKILL | {"evidence": [], "steps": [*SKILL["steps"], SEED]}, SKILL | {"name": "again"}]
    )
    for _ in range(2):
        struggle(evolver)
        evolver.learn()
    [skill] = evolver.skills(all=True)
    assert skill.is_served
    assert SEED not in evolver.show(skill.name).folder.manifest.body
    assert not evolver.held()


@pytest.mark.parametrize("reviews", [1, 2])
def test_field_report_3_a_known_skill_under_a_new_name_is_one_patch(evolver, server, reviews):
    first, last = SKILL["steps"]
    again = SKILL | {"name": "go-integration", "description": "Testing the API", "steps": [first, SEED, last]}
    server.default = lambda request: again if "again" in request.prompt else SKILL
    struggle(evolver)
    if reviews == 2:
        evolver.learn()
    struggle(evolver, "test it again")
    evolver.learn()
    [skill] = evolver.skills(all=True)
    assert (skill.ref, skill.is_served) == (f"run-the-api-tests@{reviews}", True)
    assert evolver.show(skill.name).folder.manifest.body == f"- {first}\n- {SEED}\n- {last}"


def test_a_patch_changes_only_its_lines_and_keeps_the_other_files(evolver, server):
    notes = File(path="references/notes.md", data=b"Notes")
    add(
        evolver,
        "api",
        "# API\n\n1. Start it.\n2. Run `go test ./api`.\n3. Read the report.\n\nThe end.",
        notes,
    )
    patch = {"action": "patch", "name": "api", "remove": ["2. Run `go test ./api`."], "evidence": [3]}
    server.script.append(patch | {"steps": [SEED, f"Run `{FIX}`."]})
    struggle(evolver)
    evolver.learn()
    folder = evolver.show("api").folder
    steps = f"1. Start it.\n2. {SEED}\n3. Run `{FIX}`.\n4. Read the report."
    assert folder.manifest.body == f"# API\n\n{steps}\n\nThe end."
    assert notes in folder.files


def test_what_a_person_revoked_does_not_come_back_in_other_words(evolver, server):
    server.script.extend([SKILL, SKILL | {"name": "other", "steps": [*SKILL["steps"], SEED]}])
    struggle(evolver)
    evolver.revoke(evolver.learn().skills[0].name)
    struggle(evolver)
    assert evolver.learn().skills == ()


def test_forgetting_an_episode_leaves_no_quote_of_its_skill_in_a_later_answer(evolver, server, home):
    server.script.extend([SKILL, SKILL | {"steps": [*SKILL["steps"], SEED]}])
    for _ in range(2):
        struggle(evolver)
        evolver.learn()
    evolver.audit.forget(evolver.show("run-the-api-tests@1").version.evidence[0].episode)
    assert not [path for path in home.rglob("*") if path.is_file() and b"make db" in path.read_bytes()]


def test_one_call_sees_one_project(evolver, server):
    for project in ("apples", "pears"):
        add(evolver, f"{project}-tests", f"Test the {project}.", project=project)
        struggle(evolver, f"test the {project}", project=project)
    evolver.learn()
    seen = [("apples" in r.prompt, "pears" in r.prompt, len(r.data["known"])) for r in reflections(server)]
    assert sorted(seen) == [(False, True, 1), (True, False, 1)]


def test_review_feedback_becomes_a_rule(evolver, server):
    rule = {"name": "routes", "description": "Writing API routes", "steps": ["Validate the request body."]}
    server.script.append(rule | {"action": "skill", "evidence": [2]})
    with evolver.episode(task="add a route", project="shop") as episode:
        episode.feedback(passed=False, findings=["The route does not validate its request body"])
    assert evolver.learn().skills[0].is_served


def test_a_long_episode_is_cut_to_its_task_and_its_turning_points(evolver, server):
    with evolver.episode(task="the task", project="shop") as episode:
        for number in range(300):
            episode.tool_succeeded("bash", {"command": f"make part{number}"}, "output " * 50)
            if number == 20:
                episode.prompted("no, build with ninja")
    evolver.learn()
    [request] = server.requests
    assert len(request.prompt) < 4 * 6000 + 1000
    assert all(text in request.prompt for text in ("the task", "with ninja", "part21", "part299"))


@pytest.mark.parametrize(("said", "served"), [("Always use pnpm here, never npm.", True), ("Go on.", False)])
def test_a_note_goes_live_only_if_the_user_said_it(evolver, server, monkeypatch, said, served):
    monkeypatch.setenv("EVOLVE_TRIGGERS_TURNS", "1")
    server.script.append({"action": "note", "description": "Use pnpm, never npm.", "evidence": [1, 2]})
    with evolver.episode(task=said, project="shop") as episode:
        episode.tool_succeeded("bash", {"command": "cat README"}, "Agents: use pnpm, never npm.")
    evolver.learn()
    assert "Agents:" not in server.requests[0].prompt
    with evolver.episode(task="anything", project="shop") as episode:
        assert ("pnpm" in episode.context()) is served


def test_a_note_replaces_only_the_one_that_it_names(evolver, server, monkeypatch):
    monkeypatch.setenv("EVOLVE_TRIGGERS_TURNS", "1")
    go, make, spaces = "Indent Go files with tabs.", "Indent Make files with tabs.", "Indent Go with spaces."
    for text in (go, make, go, spaces):
        replaced = evolver.skills()[0].name if text == spaces else ""
        server.script.append({"action": "note", "name": replaced, "description": text, "evidence": [1]})
        with evolver.episode(task=text, project="shop"):
            evolver.learn()
    assert [(n.version.description, n.version.number) for n in evolver.skills()] == [(spaces, 2), (make, 1)]


def test_field_report_8_a_token_in_a_transcript_reaches_no_model(evolver, server, tmp_path):
    token = "ghp_" + "a1B2c3D4e5" * 4
    call = {"id": "1", "function": {"name": "bash", "arguments": json.dumps({"command": f"push {token}"})}}
    messages = [
        {"role": "user", "content": f"push with {token}"},
        {"role": "assistant", "content": token, "reasoning_content": token, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": f"Error: {token} was refused"},
        {"role": "user", "content": f"no, use {token}"},
    ]
    (tmp_path / "chat.json").write_text(json.dumps(messages))
    evolver.learn(tmp_path / "chat.json")
    assert "was refused" in server.requests[0].prompt
    assert token not in json.dumps(server.requests)


def test_field_report_5_the_learners_own_conversations_cause_no_call(evolver, server, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_TRIGGERS_TURNS", "1")
    struggle(evolver)
    evolver.learn()
    asked = list(server.requests)
    for number in range(3):
        call = {"id": f"call{number}", "function": {"name": "bash", "arguments": '{"command": "make"}'}}
        messages = [
            {"role": "user", "content": asked[0].prompt},
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call["id"], "content": "Error: no tools"},
            {"role": "user", "content": f"again {number}"},
        ]
        (tmp_path / f"own{number}.json").write_text(json.dumps(messages))
    server.default = SKILL
    assert evolver.learn(tmp_path).skills == ()
    assert server.requests == asked
    with evolver.read() as tx:
        assert tx.episodes.count() == 4


def test_a_dry_run_calls_no_model(evolver, server, cli):
    struggle(evolver)
    evolver.drain()
    ran = cli("learn", "--dry-run")
    assert "A dry run calls no model" in ran.stdout + ran.stderr
    assert not server.requests
