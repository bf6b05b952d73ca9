"""What an agent is given at the start, on request, and when a known failure happens."""

import re
from pathlib import Path

import pytest

from evolve.model.folders import File
from evolve.model.proposals import Merge, Proposal
from evolve.model.skills import Kind, Scope
from evolve.text.projects import project_of
from evolve.text.signatures import signature
from evolve.text.tokens import count_tokens

TASK = "rotate the database password"
ROTATE = ("rotate-database-password", "Rotate the database password without downtime.")
MAKE = ("bash", {"command": "make"}, "bash: make: command not found")


def test_charter_then_notes_then_index_with_trusted_first_then_matches(evolver, add):
    add(*ROTATE, "Run the rotation job.")
    add("zebra-imports", "Order imports.")
    add("house-rules", "The constitution.", "Be exact.", kind=Kind.CHARTER)
    add("plugin-hooks", "Some hooks.", kind=Kind.PART)
    evolver.remember("Ada prefers tabs.")
    with evolver.change() as change:
        change.trust("zebra-imports")

    context = evolver.episode(TASK).context()

    parts = [
        "Be exact.",
        "Ada prefers tabs.",
        "- zebra-imports",
        "- rotate-database",
        "Run the rotation job.",
    ]
    assert sorted(parts, key=context.index) == parts
    assert "plugin-hooks" not in context
    assert "Steps of zebra-imports" not in context


def test_every_budget_is_kept(evolver, add):
    add(*ROTATE, "".join(f"Step {n}: rotate one more key, 然后检查.\n" for n in range(400)))
    add("database-password-audit", "Audit how a database password is rotated.", "Check it.\n" * 300)
    evolver.remember("Ada prefers tabs.")
    for budget in (0, 10, 60, 250, 400, 1000, 2400):
        assert count_tokens(evolver.episode(TASK, budget=budget).context()) <= budget

    episode = evolver.episode(TASK, budget=1000)
    assert re.search(r"检查\.\n\n\[This is only the start of rotate-database-password", episode.context())
    assert "Step 399" in episode.load_skill("rotate-database-password")


def test_budget_setting_applies_but_a_charter_is_whole(evolver, add, monkeypatch):
    monkeypatch.setenv("EVOLVE_SERVING_BUDGET", "50")
    add("house-rules", "The constitution.", charter := "Be exact. " * 100 + "The end.", kind=Kind.CHARTER)
    add(*ROTATE)
    assert evolver.episode(TASK).context() == charter


def test_a_conversation_keeps_its_index_until_a_skill_is_revoked(evolver, add):
    add(*ROTATE)
    first = evolver.episode(TASK, id="chat").context()
    add("another-skill", "Something else.")
    assert evolver.episode(TASK, id="chat").context() == first
    assert "another-skill" in evolver.episode(TASK, id="new chat").context()

    evolver.revoke(ROTATE[0])
    assert evolver.episode(TASK, id="chat").context() == ""


def test_a_body_is_served_once_to_each_context(evolver, add):
    add(*ROTATE)
    assert "Steps of" in evolver.episode(id="chat").prompted(TASK)
    assert evolver.episode(id="chat").prompted(TASK) is None
    assert "Steps of" in evolver.episode(id="chat", thread="subagent").prompted(TASK)
    evolver.episode(id="chat").compacted()
    assert "Steps of" in evolver.episode(id="chat").prompted(TASK)


def test_a_known_failure_gets_its_lesson_and_then_a_reminder(evolver, add):
    add("use-gmake", "This machine has gmake.", "Run gmake instead.", signatures=(signature(*MAKE).key,))
    episode = evolver.episode()
    assert episode.tool_failed("bash", {"command": "ls x"}, "ls: x: No such file or directory") is None
    assert "Run gmake instead." in episode.tool_failed(*MAKE)
    reminder = episode.tool_failed("bash", '{"command": "make"}', MAKE[2].encode())
    assert "This machine has gmake." in reminder
    assert "Run gmake instead." not in reminder


def test_a_long_failure_is_known_by_the_signature_that_the_store_gave_it(evolver, add, stored, tmp_path):
    arguments = {"command": "pytest " + " ".join(f"tests/test_{n}.py" for n in range(200))}
    error = "collecting...\n" * 2000 + f"FileNotFoundError: [Errno 2] No such file: '{tmp_path}/conf/app.yml'"
    evolver.episode(id="first", project=tmp_path).tool_failed("bash", arguments, error)
    add("app-yaml", "The file is app.yaml.", signatures=(stored("first").steps[0].signature.key,))
    assert "app-yaml" in evolver.episode(project=tmp_path).tool_failed("bash", arguments, error)


@pytest.mark.parametrize("transcribed", [False, True])
def test_a_failure_behind_a_pipe_gets_its_lesson(evolver, add, transcribed):
    call = ("bash", {"command": "git push | tail -3"}, "fatal: The current branch has no upstream branch.")
    add("set-upstream", "Name the upstream.", signatures=(signature(*call).key,))
    episode = evolver.episode(transcribed=transcribed)
    assert episode.tool_succeeded(*call[:2], "Everything up-to-date") is None
    assert "set-upstream" in episode.tool_succeeded(*call)


@pytest.mark.parametrize(("project", "agent"), [("other", "coder"), ("shop", "writer"), ("sho", "coder")])
def test_no_layer_serves_a_skill_outside_its_scope(evolver, add, project, agent):
    scope = Scope(projects=("shop",), agents=("coder",))
    add(*ROTATE, scope=scope, signatures=(signature(*MAKE).key,))

    def layers(episode):
        texts = [episode.context(), episode.load_skill(ROTATE[0]), episode.tool_failed(*MAKE)]
        return ["Steps of" in (text or "") for text in texts] + [ROTATE[0] in episode.search(TASK)]

    assert all(layers(evolver.episode(TASK, project="shop", agent="coder")))
    assert not any(layers(evolver.episode(TASK, project=project, agent=agent)))


def test_a_path_names_the_project_that_its_transcripts_get(evolver, add, tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    (tmp_path / "src").mkdir()
    add(*ROTATE, scope=Scope(projects=(project_of(tmp_path), project_of("/no/such/folder"))))
    monkeypatch.chdir(tmp_path)
    for project in (None, ".", tmp_path / "src", f"{tmp_path}/", "/no/such/folder", "/no/such/folder/"):
        assert ROTATE[0] in evolver.episode(project=project).context()
    assert evolver.episode(project="src").context() == ""


def test_an_episode_stays_in_its_project_until_it_leaves_the_folder(evolver, add):
    add(*ROTATE, scope=Scope(projects=("/srv/shop",)))
    for cwd, served in [("/srv/shop", True), ("/srv/shop/src", True), ("/srv/shop-2", False)]:
        assert ("Steps of" in evolver.episode(id="chat", cwd=cwd).load_skill(ROTATE[0])) == served


def test_a_stale_skill_comes_last_in_the_index(evolver, add):
    add("a-stale", "Unused.")
    add("b-active", "In use.")
    with evolver.change() as change:
        change.mark_stale("a-stale")
    assert re.findall(r"(?m)^- (\S+):", evolver.episode().context()) == ["b-active", "a-stale"]


def test_a_resumed_episode_keeps_its_project_and_agent(evolver, add):
    add(*ROTATE, scope=Scope(projects=("shop",), agents=("coder",)))
    id = evolver.episode(project="shop", agent="coder").id
    assert "Steps of" in evolver.episode(id=id).load_skill(ROTATE[0])


def test_other_files_are_reachable_until_the_skill_is_revoked(evolver, add):
    keys, table = File(path="references/keys.md", data=b"Two keys overlap."), b"a,b\n" * 60_000
    add(*ROTATE, "See references/keys.md.", keys, File(path="table.csv", data=table))
    episode = evolver.episode()
    folder = Path(re.search(r"are in (.*)\]", episode.load_skill(ROTATE[0]))[1])
    assert (folder / "references/keys.md").read_text() == "Two keys overlap."
    assert episode.load_skill(ROTATE[0], "references/keys.md") == "Two keys overlap."
    assert "too long to show" in episode.load_skill(ROTATE[0], "table.csv")
    for outside in ("../../../catalog.lock", str(evolver.home / "catalog.lock"), "references"):
        assert episode.load_skill(ROTATE[0], outside).startswith("No skill named")

    evolver.revoke(ROTATE[0])
    assert not folder.exists()
    assert episode.load_skill(ROTATE[0]) == f"No skill named {ROTATE[0]!r} is available."


def test_the_name_of_a_merged_skill_still_loads(evolver, add):
    parts = [add("lint-go", "Lint Go code.", "Run vet."), add("lint-go-tests", "Lint Go tests.", "Run race.")]
    evolver.submit(Proposal(content=Merge(name="lint"), merges=tuple(part.ref for part in parts)))
    evolver.approve("lint")
    assert "Run race." in evolver.episode().load_skill("lint-go")

    evolver.rollback("lint")
    assert evolver.episode().load_skill("lint-go") == "Run vet."
    assert evolver.gate.publisher.flaw() is None
