from evolve.model.folders import File, Folder
from evolve.model.proposals import Proposal
from tests.agents.team import context, give_skill, graduate, task


def test_from_creation_to_an_accepted_suggestion(cli, evolver, tmp_path):
    (tmp_path / "SOUL.md").write_bytes("\ufeffBe kind.\r\nBe brief.\r\n".encode())
    assert "no agents" in cli("agent", "list").stdout
    cli("agent", "create", "cto", "--rank", "CXO")
    made = cli(
        "agent", "create", "coder", "--superior", "cto", "--purpose", "Write [b]code.", "--from", tmp_path
    )
    assert made.stdout.endswith("Next: evolve train coder\n")
    assert "\n  coder" in cli("agent", "list").stdout
    assert "has not graduated" in cli("agent", "reflect", "coder", exits=1).stderr

    graduate(evolver, "coder")
    assert "no evidence" in cli("agent", "suggest", "coder", "Go.", "--reason", "Why.", exits=1).stderr
    task(evolver, "coder", {"kind": "typo", "message": "A word is misspelt."})
    id = cli("agent", "suggest", "coder", "Check spelling.", "--reason", "Typos.", "--json").json["id"]
    assert f"evolve agent accept {id}" in cli("agent", "inbox").stdout
    assert "--yes" in cli("agent", "accept", id, exits=1).stderr
    assert cli("agent", "accept", id, "--yes", "--json").json["in_force"]

    shown = cli("agent", "show", "coder", "--json").json
    assert shown["constitution"]["agent.md"] == "Write [b]code.\n\nCheck spelling."
    assert shown["constitution"]["soul.md"] == "Be kind.\nBe brief."
    assert "Write [b]code." in cli("agent", "show", "coder").stdout
    assert cli("agent", "reorder", "cto", "coder", "--json").json["pipeline"] == ["coder"]
    assert cli("agent", "reassign", "coder", "--json").json["superior"] is None
    assert cli("agent", "retire", "coder", "--json").json["status"] == "retired"
    assert cli("agent", "reinstate", "coder", "--json").json["status"] == "created"


def test_a_file_that_cannot_be_a_constitution_is_named(agents, cli, tmp_path):
    assert "does not exist" in cli("agent", "amend", "coder", tmp_path / "soul.md", exits=1).stderr
    assert "neither is nor holds" in cli("agent", "amend", "coder", tmp_path, exits=1).stderr
    (tmp_path / "soul.md").write_text("Be kind.", "utf-16")
    assert "soul.md is not UTF-8" in cli("agent", "amend", "coder", tmp_path, exits=1).stderr


def test_the_export_is_a_readable_folder_whose_constitution_can_be_taken_in(agents, evolver, cli, tmp_path):
    give_skill(evolver, "coder", File(path="scripts/go.sh", data=b"make\n", executable=True))
    agents.write("coder", "knowledge/prices.md", "In cents.")
    task(evolver, "coder", {"kind": "typo", "message": "A word is misspelt."})
    folder = tmp_path / "out"
    cli("agent", "export", "coder", folder)

    assert {path.name for path in folder.iterdir()} == {
        *("README.md", "agent.md", "soul.md", "identity.md", "user.md", "memory.md"),
        *("memory", "skills", "knowledge"),
    }
    assert (folder / "skills/coder-build/scripts/go.sh").stat().st_mode & 0o100
    assert "typo" in (folder / "memory.md").read_text()
    assert "is in use" in cli("agent", "export", "coder", folder, exits=1).stderr

    assert cli("agent", "amend", "coder", folder, "--json").json[0]["version"] == 1
    (folder / "soul.md").write_text("Be kind.")
    cli("agent", "amend", "coder", folder)
    assert "Be kind." in context(evolver, "coder")


def test_an_exported_skill_still_says_that_a_machine_wrote_it(agents, evolver, tmp_path):
    content = Folder.of("mine", "Building.", "Build twice.")
    evolver.submit(Proposal(content=content), actor=agents.get("coder").actor)
    evolver.approve("mine")
    data = (agents.export("coder", tmp_path) / "skills/mine/SKILL.md").read_bytes()
    assert File(path="SKILL.md", data=data).manifest.machine_written
