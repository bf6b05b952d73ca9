from types import SimpleNamespace

import psycopg
import pytest

from evolve import EvolveError
from evolve_fleet import Fleet, evaluations
from evolve_training import Trainer
from tests.fleet.machines import eventually, log_of, stop
from tests.training.course import agreed, write_plan


def test_workers_run_a_trainers_evaluations(machines, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_FLEET_EVALUATIONS", "true")
    trainer, plan, office = Trainer(machines.owner, agreed), write_plan(tmp_path), machines.operator()
    with pytest.raises(EvolveError, match="No worker is alive"):
        trainer.train("colours", plan)

    worker = machines.run(office, "worker", "--queue", "evaluate", "--concurrency", "4")
    eventually(Fleet(machines.owner).workers)
    assert trainer.train("colours", plan).skill
    assert stop(worker) == 0
    assert log_of(office)[-1]["done"]["evaluate"] >= 25


def test_a_trainer_does_not_wait_for_a_job_that_has_failed(machines):
    with psycopg.connect(machines.url) as database:
        database.execute("INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now() + interval '1h')")
        database.execute("ALTER TABLE procrastinate_jobs ALTER status SET DEFAULT 'failed'")
    request = SimpleNamespace(key="one", model_dump=lambda mode: {})
    with pytest.raises(EvolveError, match="gave up"):
        evaluations.farm_out(machines.owner, [request])
