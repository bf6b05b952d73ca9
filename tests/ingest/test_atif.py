from tests.ingest.logs import ERROR, START, atif, calls, save


def test_a_trajectory_becomes_an_episode(read, stored, tmp_path):
    read(save(tmp_path / "trajectory.json", atif(extra={"reward": 1}), indent=2))
    [episode] = stored()
    assert (episode.id, episode.agent, episode.success, episode.ended_at) == ("t1", "builder", True, START)
    assert [step.text for step in episode.steps] == ["fix the build", ERROR, "done"]
    assert calls(episode) == [("bash", "failed"), ("bash", "succeeded")]


def test_subagents_are_threads_and_copied_context_is_left_out(read, stored, tmp_path):
    child = atif(trajectory_id="helper")
    child["steps"][1]["is_copied_context"] = True
    read(save(tmp_path / "log", atif(subagent_trajectories=[child])))
    assert [step.thread for step in stored()[0].steps] == ["", "", "", "helper"]


def test_only_a_copy_is_a_copy(read, tmp_path):
    intake = read(save(tmp_path / "log", atif("a"), atif("b"), atif(None), atif("a"), atif(None)))
    assert (intake.episodes, intake.failures) == (3, 3)
