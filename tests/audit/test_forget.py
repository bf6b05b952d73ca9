import json
from datetime import UTC, datetime, timedelta

import pytest

from evolve import Evolver
from evolve.model.skills import Evidence
from evolve.testing.samples import FAILURE
from tests.builders import AGENT, served, skill, store_episodes, stumble

MARKER = "zebrafish"


def chat(folder, number, prompt):
    calls = [(f"{MARKER} --chek", "Error: unknown flag: --chek"), (f"{MARKER} --check", "ok")]
    messages = [{"role": "user", "content": prompt}]
    for index, (command, output) in enumerate(calls):
        function = {"name": "bash", "arguments": json.dumps({"command": command})}
        id = f"call{number}{index}"
        messages += [
            {"role": "assistant", "tool_calls": [{"id": id, "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": id, "content": output},
        ]
    (folder / f"{number}.json").write_text(json.dumps(messages))


def holding(home, text):
    return [path.name for path in home.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


def test_after_forget_a_marker_is_in_no_byte_of_the_home_and_is_not_read_back(evolver, home, cli, tmp_path):
    for number in range(3):
        chat(tmp_path, number, f"Check it, number {number}.")
    (learned,) = evolver.learn(tmp_path).skills
    assert MARKER in learned.name
    evolver.curation.run()
    with evolver.read() as tx:
        ids = [episode.id for episode in tx.episodes.all()]
    with evolver.episode(
        f"A secret about {MARKER}.", id=ids[0], project=learned.scope.projects[0]
    ) as episode:
        assert MARKER in episode.context()

    assert [s["name"] for s in cli("forget", ids[0], "--yes", "--json").json["skills"]] == [learned.name]
    assert not holding(home, "A secret about") + holding(home, learned.name)
    for id in ids:
        cli("forget", id, "--yes")
    assert holding(home, MARKER) == []

    for path in tmp_path.glob("*.json"):
        path.rename(path.with_suffix(".copy.json"))
    assert cli("learn", tmp_path, "--json").json["episodes"] == 0
    assert evolver.audit.verify().ok


def test_forgetting_undoes_a_merge_and_keeps_what_is_not_derived(database_url, library):
    checkpoint = library.audit.head().hash
    assert library.audit.forget("bad").served == ("later",)
    assert (
        [subject.ref for subject in library.skills(all=True)]
        == served(library)
        == ["build-good@1", "style@2"]
    )
    assert library.audit.verify(checkpoint).flaw is None


def test_a_skill_loses_only_the_patch_that_was_derived_and_does_not_use_its_number_again(evolver):
    evolver.submit(skill())
    evolver.submit(skill("Patched.", base="build", evidence=store_episodes(evolver, "a")), actor=AGENT)
    evolver.approve("build")
    evolver.audit.forget("a")
    assert served(evolver) == ["build@1"]
    evolver.submit(skill("Edited."))
    assert (served(evolver), evolver.audit.verify().flaw) == (["build@3"], None)


@pytest.mark.parametrize(("decision", "held_by"), [("reject", {"gate.turned-down"}), ("pin", set())])
def test_a_forgotten_lesson_goes_live_again_only_if_it_was_not_turned_down(evolver, cli, decision, held_by):
    first, *_ = (stumble(evolver) for _ in range(3))
    (learned,) = evolver.learn().skills
    cli(decision, learned.name)
    evolver.audit.forget(first.id)
    assert evolver.skills(all=True) == []
    stumble(evolver)
    (again,) = evolver.learn().skills
    assert {finding.rule for finding in again.version.open_findings} == held_by
    assert again.is_served == (not held_by)


def test_an_episode_can_be_forgotten_before_its_transcript_is_read(library, cli):
    with library.episode(id="unread", project="shop", transcribed=True) as episode:
        episode.load_skill("style")
    cli("forget", "unread", "--yes")
    with library.episode("A secret.", id="unread") as episode:
        episode.finish(success=True)
    assert cli("served", "style", "--json").json == []
    with library.read() as tx:
        assert tx.episodes.get("unread") is None


def test_saved_reports_lose_only_the_lines_about_what_was_erased(library, home):
    (home / "reports/older").mkdir(parents=True)
    (report := home / "reports/curation.md").write_text("- stale `build`\n- stale `build-good`\n")
    library.audit.forget("bad")
    assert report.read_text() == "- stale `build-good`\n"


def test_steps_that_come_after_a_restore_do_not_take_a_forgotten_steps_age(evolver, tmp_path):
    store_episodes(evolver, "gone")
    evolver.learn()
    evolver.audit.forget("gone")
    evolver.audit.back_up(tmp_path / "backup.db")
    with Evolver.open(tmp_path / "new", clock=lambda: datetime.now(UTC) + timedelta(days=91)) as later:
        later.audit.restore(tmp_path / "backup.db")
        store_episodes(later, "new")
        later.learn()
        later.now = lambda: datetime.now(UTC) + timedelta(days=93)
        later.learn()
        with later.read() as tx:
            assert all(step.text for step in tx.episodes.get("new").steps)


def test_only_a_person_forgets_and_only_when_asked(library, cli, monkeypatch):
    assert "--yes" in cli("forget", "bad", exits=1).stderr
    assert "Would erase the episode and 2 versions" in cli("forget", "bad", "--dry-run").stdout
    assert "No episode" in cli("forget", "unknown", "--yes", exits=1).stderr
    monkeypatch.setenv("CODEX_THREAD_ID", "1")
    assert "Only a person" in cli("forget", "bad", "--yes", exits=1).stderr
    assert served(library) == ["build@1", "style@2"]


def test_promise_3_old_step_text_expires_unless_a_skill_cites_it(evolver):
    evidence = store_episodes(evolver, "old", day=-900)
    evolver.submit(skill(evidence=evidence, signatures=(FAILURE.key,)), actor=AGENT)

    store_episodes(evolver, "whole")
    evolver.submit(skill(name="other", evidence=(Evidence(kind="episode", episode="whole"),)))

    def texts_after(days, episode="old"):
        evolver.now = lambda: datetime.now(UTC) + timedelta(days=days)
        evolver.learn()
        with evolver.read() as tx:
            return [bool(step.text) for step in tx.episodes.get(episode).steps]

    assert texts_after(0) == texts_after(5_000) == texts_after(89) == texts_after(91) == [True, True, True]
    assert texts_after(92) == [False, True, True]
    assert texts_after(92, "whole") == [True, True, True]
