from tests.faults.crowd import ACTS, Crowd


def test_eight_processes_on_an_empty_home_lose_and_double_nothing(database_url, tmp_path):
    crowd = Crowd(tmp_path)
    assert crowd.rush(8, rounds=1) == [0] * 8
    assert sum(map(len, crowd.acknowledged().values())) == 8 * len(ACTS)
    assert crowd.losses() == []


def test_processes_killed_at_random_lose_nothing_that_was_acknowledged(database_url, tmp_path):
    crowd = Crowd(tmp_path)
    assert crowd.rush(1, rounds=1) == [0]
    assert crowd.slaughter(kills=8, processes=2) == []
    assert crowd.losses() == []
