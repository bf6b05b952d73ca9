from datetime import timedelta

import pytest

from evolve.model.folders import File, Folder
from evolve.model.proposals import Merge, Proposal
from evolve.model.skills import Evidence, Scope
from tests.builders import rules
from tests.curate.world import AGENT, lesson, proposal, worked
from tests.scripted_model import Failure, ScriptedModel

BUILD = "1. Check that the Docker daemon answers.\n2. Build the image:\n\n```sh\ndocker build -t shop .\n```"
PUSH = "1. Check that the Docker daemon answers.\n2. Never push the image under the latest tag."
TAG = "1. Check that the Docker daemon answers.\n2. Tag the image with the commit."
BOTH = f"{BUILD}\n\n3. Never push the image under the latest tag."
PARENTS = ["docker-build", "docker-push"]


def docker(verb, body, *files, **fields):
    description = f"How to {verb} the shop's Docker image."
    return proposal(f"docker-{verb}", body, *files, description=description, **fields)


def stranger(name="docker-talk"):
    return proposal(name, "Rehearse the slides, and book a room.", description="Giving a conference talk.")


@pytest.fixture
def parents(world):
    return world.learn(docker("build", BUILD), docker("push", PUSH))


def test_overlapping_skills_with_one_prefix_become_an_umbrella_with_every_step(world, parents):
    world.learn(stranger(), docker("tag", TAG, scope=Scope(projects=("elsewhere",))))
    assert world.curate() == dict.fromkeys(PARENTS, "merge")
    assert world.served() == ["docker", "docker-tag", "docker-talk"]
    umbrella = world.evolver.show("docker")
    assert set(umbrella.version.parents) == {parent.version.id for parent in parents}
    assert BUILD in umbrella.folder.manifest.body
    assert PUSH in umbrella.folder.manifest.body
    assert world.curate() == {}


def test_field_report_22_the_old_name_still_resolves(world, parents):
    world.curate()
    assert "latest tag" in world.evolver.episode(project="shop").load_skill("docker-build")
    assert world.evolver.show("docker-build").merged_into == "docker"


def test_an_umbrella_grows_and_rolls_back_one_merge_at_a_time(world, parents):
    world.curate()
    world.learn(docker("tag", TAG))
    assert world.curate() == {"docker": "merge", "docker-tag": "merge"}
    assert all(body in world.evolver.show("docker@2").folder.manifest.body for body in (BUILD, PUSH, TAG))
    world.evolver.rollback("docker")
    assert (world.curate(), world.served()) == ({}, ["docker", "docker-tag"])


def test_two_clusters_with_one_prefix_keep_apart(world, parents):
    world.learn(stranger("docker-talk"), stranger("docker-speech"))
    assert len(world.curate()) == 4
    assert world.served() == ["docker", "docker-speech-combined"]


def test_near_duplicates_under_other_names_are_found_and_said_once(world):
    world.learn(stranger("give-a-talk"), stranger("speaking"), docker("build", BUILD))
    assert world.curate() == {"give-a-talk": "merge", "speaking": "merge"}
    assert world.evolver.show("give-a-talk-combined").folder.manifest.body.count("Rehearse") == 1


def test_lessons_merge_by_their_fix_not_their_wording_and_the_fix_keeps_the_umbrella_in_use(world):
    world.learn(lesson("make", "gmake"), lesson("nmake", "gmake"), lesson("sed", "gsed"))
    assert set(world.curate()) == {"use-gmake-for-make", "use-gmake-for-nmake"}
    world.work(95)
    world.work(1, worked("gmake"))
    assert world.curate() == {"use-gsed-for-sed": "archive"}


def test_field_report_24_undoing_a_merge_brings_back_every_file_and_mode_for_good(world):
    def files(text):
        script = File(path="scripts/go.sh", data=f"#!/bin/sh\necho {text}\n".encode(), executable=True)
        return script, File(path="references/notes.md", data=b"Notes.\r\n")

    steps = "\n3. Run `scripts/go.sh`, and read references/notes.md."
    world.learn(docker("build", BUILD + steps, *files("one")), docker("push", PUSH + steps, *files("two")))
    before = [world.evolver.show(name).folder for name in PARENTS]
    assert world.curate() == {"docker": "hold"}, "it can execute, so a person must approve"
    assert world.curate() == {}
    world.evolver.approve("docker")
    umbrella = world.evolver.show("docker").folder
    assert umbrella.get("docker-push/scripts/go.sh").executable
    assert (
        "Run `docker-push/scripts/go.sh`, and read docker-push/references/notes.md." in umbrella.manifest.body
    )
    world.evolver.rollback("docker")
    assert (world.curate(), world.served()) == ({}, PARENTS)
    assert [world.evolver.show(name).folder for name in PARENTS] == before


def test_field_report_21_a_merge_that_folds_in_an_unrelated_skill_is_held(world, parents):
    world.learn(stranger())
    [submission] = world.evolver.submit(
        Proposal(content=Merge(name="docker"), merges=(*PARENTS, "docker-talk"))
    )
    assert rules(submission) == {"gate.merge-unrelated"}
    assert world.served() == [*PARENTS, "docker-talk"]


@pytest.mark.parametrize(
    ("body", "found"),
    [
        (BOTH, set()),
        (
            BOTH.replace(
                "Check that the Docker daemon answers", "See that the\n   Docker daemon answered the check"
            ),
            set(),
        ),
        (BUILD, {"gate.merge-loss"}),
        (BOTH.replace("Never push", "Push"), {"gate.merge-loss"}),
        (BOTH.replace(" -t shop", ""), {"gate.merge-loss"}),
        (
            f"{BOTH}\n\nRehearse slides, book rooms, print badges, order coffee, greet speakers.",
            {"gate.merge-unrelated"},
        ),
    ],
)
def test_field_report_21_a_rewrite_that_drops_or_invents_steps_is_held(world, parents, body, found):
    [submission] = world.evolver.submit(
        Proposal(content=Folder.of("docker", "Docker.", body), merges=PARENTS)
    )
    assert rules(submission) == found


@pytest.mark.parametrize(
    ("answer", "authorship"),
    [
        ({"description": "Building and pushing the image.", "body": BOTH}, "machine"),
        ({"description": "Building the image.", "body": BUILD}, "merge"),
        (Failure(400), "merge"),
    ],
)
def test_a_model_rewrites_the_merge_unless_it_fails_or_loses_a_step(home, world, answer, authorship):
    with ScriptedModel(answer) as model:
        model.configure(home)
        world.learn(docker("build", BUILD), docker("push", PUSH))
        with world.evolver.rehearsal() as rehearsal:
            assert rehearsal.curation.run().actions
        assert not model.requests
        assert world.curate() == dict.fromkeys(PARENTS, "merge")
    umbrella = world.evolver.show("docker")
    assert umbrella.version.authorship == authorship
    assert "latest tag" in umbrella.folder.manifest.body


def test_field_report_22_commands_follow_the_old_name_to_the_umbrella(world, parents, cli):
    world.curate()
    assert cli("impact", "docker-push", "--json").json[0]["name"] == "docker"
    assert "evolve trial docker\n" in cli("trial", "docker-push", exits=1).stderr
    assert "evolve rollback docker\n" in cli("rollback", "docker-push", exits=1).stderr
    cli("pin", "docker-push")
    world.work(95)
    assert world.curate() == {}


def test_a_merge_under_a_future_clock_expires_no_waiting_draft(world, parents, cli):
    world.evolver.submit(stranger(), actor=AGENT)
    assert cli("curate", "--now", "2040-01-01", "--json").json["actions"]
    assert [draft.name for draft in world.evolver.held()] == ["docker-talk"]
    world.now += timedelta(days=61)
    world.evolver.learn()
    assert world.evolver.held() == []


def test_a_trained_skill_keeps_the_bytes_that_passed_its_benchmark(world):
    world.learn(docker("build", BUILD, evidence=(Evidence(kind="benchmark"),)), docker("push", PUSH))
    assert world.curate() == {}
