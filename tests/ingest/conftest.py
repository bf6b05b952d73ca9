import pytest

from evolve.ingest.pipeline import Ingest


@pytest.fixture
def read(evolver):
    return lambda *paths, **options: Ingest(evolver).read(paths, **options)


@pytest.fixture
def stored(evolver):
    def episodes():
        with evolver.read() as tx:
            return [tx.episodes.get(episode.id) for episode in list(tx.episodes.all())]

    return episodes


@pytest.fixture
def episode_of(read, stored, tmp_path):
    def episode(log):
        intake = read(log.save(tmp_path / "log.jsonl"))
        assert (intake.skipped, intake.broken_lines) == ((), 0)
        [episode] = stored()
        return episode

    return episode
