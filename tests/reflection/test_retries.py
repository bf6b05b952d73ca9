import pytest

from evolve import Evolver, hookimpl
from tests.reflection.scenes import SKILL, reflections, struggle, tasks
from tests.scripted_model import CutOff, Failure


@pytest.fixture(autouse=True)
def _named(configure):
    configure()


def state(evolver):
    return evolver.status().agents[0].state.name


@pytest.mark.parametrize("fault", ["API Error: something broke", Failure(500)])
def test_field_report_6_after_an_error_each_episode_is_handled_once(evolver, server, fault):
    server.script.extend([SKILL, fault])
    for task in "abc":
        struggle(evolver, task)
    assert evolver.learn().failed
    assert state(evolver) == "FAILED_RETRYABLE"
    assert not evolver.learn().failed
    evolver.learn()
    assert sorted(tasks(server)) == ["a", "b", "b", "c"]
    assert [skill.ref for skill in evolver.skills(all=True)] == ["run-the-api-tests@1"]


def test_a_bad_key_stops_reviews_until_a_person_resumes(evolver, server):
    server.script.extend([Failure(401, "Bad key"), SKILL])
    struggle(evolver)
    evolver.learn()
    assert "Bad key" in evolver.learn().problems[0]
    assert (state(evolver), len(server.requests)) == ("FAILED_HARD", 1)
    evolver.resume()
    assert evolver.learn().skills[0].is_served


class Interrupter:
    name = "interrupter"

    @hookimpl(trylast=True)
    def evolve_policies(self):
        return [self]

    def propose(self, review):
        raise KeyboardInterrupt


def test_an_answer_that_was_paid_for_survives_a_crash(evolver, server, home):
    server.script.append(SKILL)
    struggle(evolver)
    with Evolver.open(home, plugins=[Interrupter()]) as doomed, pytest.raises(KeyboardInterrupt):
        doomed.learn()
    assert (len(server.requests), evolver.skills(all=True)) == (1, [])
    assert evolver.learn().skills[0].is_served
    assert len(reflections(server)) == 1


def test_an_episode_that_the_model_cannot_answer_does_not_block_the_rest(evolver, server):
    server.default = lambda request: "I cannot help." if "poison" in request.prompt else {"action": "nothing"}
    struggle(evolver, "fine")
    struggle(evolver, "poison")
    assert evolver.learn().failed
    assert not evolver.learn().failed
    assert tasks(server) == ["poison", "fine", "poison"]


def test_an_answer_that_was_cut_off_is_not_paid_for_again(evolver, server):
    server.default = CutOff('{"action": "sk')
    struggle(evolver)
    evolver.learn()
    assert not evolver.learn().failed
    assert len(server.requests) == 1


def test_a_long_backlog_is_read_ten_at_a_time_newest_first(evolver, server, monkeypatch):
    monkeypatch.setenv("EVOLVE_TRIGGERS_TURNS", "99")
    for number in range(12):
        struggle(evolver, f"task {number}")
    assert "More episodes are due (2)" in evolver.learn().problems[0]
    assert not evolver.learn().problems
    assert tasks(server) == [f"task {number}" for number in reversed(range(12))]


def test_an_episode_that_grows_is_read_again_only_for_a_new_turning_point(evolver, server):
    with evolver.episode(task="build", project="shop") as episode:
        for succeeds, calls in ((False, 1), (True, 1), (False, 2)):
            (episode.tool_succeeded if succeeds else episode.tool_failed)("bash", {"command": "make"}, "text")
            evolver.learn()
            assert len(server.requests) == calls
