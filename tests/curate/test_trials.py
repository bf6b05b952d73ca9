from datetime import UTC, datetime, timedelta

import pytest

from evolve import EvolveError, Evolver
from evolve.model.skills import Kind, SkillTrustLevel, VersionStatus
from tests.curate.world import error_of, learn, lesson, proposal

NAME = "use-gmake-for-make"


def run(evolver, marker, *, helps, episodes=90):
    for _ in range(episodes):
        with evolver.episode(project="shop") as episode:
            episode.finish(success=(marker in episode.context()) == helps)


def later(home, hours=2):
    return Evolver.open(home, clock=lambda: datetime.now(UTC) + timedelta(hours=hours))


def bets(evolver):
    evolver.curation.judge_trials()
    return evolver.curation.trials()[0][1].bets


@pytest.fixture
def tried(evolver):
    learn(evolver, lesson("make", "gmake"))
    return evolver.curation.start_trial(NAME)


def test_a_harmful_version_is_withdrawn_and_the_one_before_it_is_served(database_url, evolver):
    learn(evolver, proposal("deploy", description="Deploy with care."))
    learn(evolver, proposal("deploy", description="Deploy in haste.", base="deploy@1"))
    evolver.curation.start_trial("deploy")
    run(evolver, "haste", helps=False)
    evolver.learn()
    assert [skill.ref for skill in evolver.skills()] == ["deploy@1"]
    assert "with care" in evolver.episode(project="shop").context()
    assert evolver.show("deploy@2").version.status is VersionStatus.REJECTED
    assert bets(evolver).conclusion == "harms"
    with pytest.raises(EvolveError):
        evolver.rollback("deploy@2")


def test_a_harmful_first_version_leaves_nothing_served(evolver, tried, cli):
    run(evolver, NAME, helps=False)
    answer = cli("trial", NAME, "--json").json
    assert (answer["verdict"], answer["effect"], answer["running"]) == ("harms", -1, False)
    assert evolver.episode(project="shop").context() == ""


@pytest.mark.parametrize(("automatic", "action"), [("false", "nominate"), ("true", "trust")])
def test_helps_nominates_and_only_a_setting_grants_trust(home, monkeypatch, cli, automatic, action):
    monkeypatch.setenv("EVOLVE_AUTO_TRUST", automatic)
    with Evolver.open(home) as evolver:
        learn(evolver, lesson("make", "gmake"))
        cli("trial", NAME)
        run(evolver, NAME, helps=True)
        assert [deed.action for deed in evolver.curation.judge_trials()] == [action]
        version = evolver.show(NAME).version
    assert (version.trust is SkillTrustLevel.TRUSTED, version.withheld) == (action == "trust", 0)
    assert (f"evolve trust {NAME}" in cli("status").stdout) == (action == "nominate")
    assert cli("trial", NAME, "--json").json["verdict"] == "helps"
    if action == "nominate":
        assert cli("trial", NAME, "--again", "--json").json["episodes"] == 0


@pytest.mark.parametrize("indexed", [False, True])
def test_with_no_result_the_outcome_is_whether_the_failure_came_back(home, evolver, tried, indexed):
    for _ in range(160):
        episode = evolver.episode(project="shop")
        if indexed:
            episode.context()
        if not episode.tool_failed("Bash", {"command": "make"}, error_of("make")):
            episode.tool_failed("Bash", {"command": "make"}, error_of("make"))
    assert bets(evolver).episodes == 0, "they may still grow"
    with later(home) as after:
        assert bets(after).conclusion == "helps"


def test_promise_7_the_failure_that_calls_up_a_lesson_counts_against_neither_arm(home, evolver, tried):
    for _ in range(30):
        evolver.episode(project="shop").tool_failed("Bash", {"command": "make"}, error_of("make"))
    with later(home) as after:
        found = bets(after)
    assert found.served.total + found.withheld.total == found.episodes == 30


def test_promise_7_an_episode_enters_once_with_its_last_review(home, evolver, tried):
    episode = evolver.episode(project="shop")
    episode.context()
    episode.feedback(False, ["No tests."])
    assert bets(evolver).episodes == 0
    episode.feedback(True)
    with later(home) as after:
        first = bets(after)
        assert first.served.total + first.withheld.total == 1
        episode.load_skill(NAME)
        episode.finish(success=False)
        assert bets(after) == first


def test_promise_7_evaluations_and_episodes_that_had_the_skill_before_the_trial_stay_out(evolver):
    learn(evolver, lesson("make", "gmake"))
    early = evolver.episode(project="shop")
    early.context()
    evolver.curation.start_trial(NAME)
    for episode in (early, evolver.episode(project="shop", learnable=False)):
        episode.load_skill(NAME)
        episode.finish(success=True)
    assert bets(evolver).episodes == 0


def test_promise_7_stopping_and_starting_keeps_the_evidence(evolver, tried, cli):
    run(evolver, NAME, helps=True, episodes=3)
    assert not cli("trial", NAME, "--stop", "--json").json["running"]
    run(evolver, NAME, helps=True, episodes=3)
    answer = cli("trial", NAME, "--json").json
    assert (answer["running"], answer["episodes"], answer["verdict"]) == (True, 3, "not enough evidence")


def test_a_skill_in_a_folder_cannot_be_tried(evolver, cli, tmp_path):
    evolver.submit(proposal("deploy").replace(scope=proposal("x").scope.replace(projects=())))
    evolver.exchange.sync(tmp_path / "skills")
    assert "cannot be withheld" in cli("trial", "deploy", exits=1).stderr
    assert evolver.curation.trials() == []


def test_a_setting_tries_each_learned_version_once_for_a_time(monkeypatch, world):
    monkeypatch.setenv("EVOLVE_TRIALS_LEARNED", "true")
    world.learn(proposal("learned"))
    world.evolver.submit(proposal("written"))
    assert world.curate() == {"learned": "start-trial"}
    world.work(80)
    assert world.curate() == {}
    world.now += timedelta(days=10)
    assert [deed.action for deed in world.evolver.curation.judge_trials()] == ["end-trial"]
    assert world.curate() == {"learned": "stale"}


def test_a_skill_that_is_shown_to_help_never_decays(world, evolver, tried):
    run(evolver, NAME, helps=True)
    evolver.curation.judge_trials()
    world.now = datetime.now(UTC)
    world.work(120)
    assert world.curate() == {}


def test_a_charter_is_never_withheld(evolver, cli):
    evolver.submit(proposal("house-rules", kind=Kind.CHARTER))
    assert "never goes without" in cli("trial", "house-rules", exits=1).stderr
