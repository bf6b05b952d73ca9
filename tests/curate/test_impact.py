from datetime import timedelta

from tests.curate.world import error_of, failed, learn, lesson, worked

NAME = "use-gmake-for-make"


def test_impact_counts_episodes_before_and_since(world, cli):
    world.work(3, failed("make"), failed("make"), worked("gmake"))
    world.work(1)
    world.now += timedelta(hours=1)
    [gmake] = world.learn(lesson("make", "gmake"))
    world.work(1, failed("make"), worked("gmake"), given=[gmake])
    world.work(7, worked("gmake"))
    world.work(2, failed("make"), worked("gmake"), project="elsewhere")
    [found] = cli("impact", "--now", world.now.isoformat(), "--json").json
    assert (found["deliveries"], found["applied"], found["tokens"], found["score"]["uses"]) == (1, 8, 10, 8)
    assert (found["before"], found["since"]) == ({"episodes": 4, "failed": 3}, {"episodes": 8, "failed": 1})
    assert (found["weekly_uses"][-2:], found["weekly_failures"][-2:]) == ([3, 5], [4, 0])
    shown = cli("impact", NAME, "--now", world.now.isoformat()).stdout
    assert "in 3 of 4 before it went live, 1 of 8 since" in shown
    assert "no proof" in shown


def test_field_report_19_looking_is_no_use_and_an_episode_counts_once(evolver, cli):
    learn(evolver, lesson("make", "gmake"))
    for command in (["list"], ["show", NAME], ["search", "make"], ["curate"], ["impact"]):
        cli(*command)
    episode = evolver.episode(project="shop")
    episode.context()
    assert evolver.curation.score(NAME).uses == 0
    episode.load_skill(NAME)
    episode.tool_failed("Bash", {"command": "make"}, error_of("make"))
    episode.tool_succeeded("Bash", {"command": "gmake"})
    [impact] = evolver.curation.impact()
    assert (impact.listed, impact.deliveries, impact.applied, impact.score.uses) == (1, 1, 1, 1)


def test_bad_arguments_are_named(cli):
    assert "2027-03-01" in cli("curate", "--now", "soon", exits=2).stderr
    assert "No skill is named" in cli("impact", "nothing", exits=1).stderr
    assert "No skill is named" in cli("trial", "nothing", exits=1).stderr
    assert "15m" in cli("daemon", "--every", "0s", exits=2).stderr
    assert "not a cron expression" in cli("daemon", "--cron", "0 3 * * 9", exits=1).stderr
