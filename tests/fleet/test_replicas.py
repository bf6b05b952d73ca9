import pytest

from evolve.errors import StoreError
from evolve_fleet import Fleet, Follower
from tests.builders import skill, stumble
from tests.fleet.machines import QUICK, Machines, eventually, log_of, stop


def is_served(machine):
    return "build" in machine.episode(learnable=False).context()


def test_a_revocation_reaches_every_replica(machines):
    machines.owner.submit(skill())
    replicas = [machines.agent(), machines.operator()]
    following = machines.run(replicas[0], "fleet", "follow")
    with Follower(replicas[1]):
        eventually(lambda: all(map(is_served, replicas)))
        machines.owner.revoke("build")
        eventually(lambda: not any(map(is_served, replicas)))
    assert stop(following) == 0


def test_a_follower_syncs_folders_and_says_when_it_cannot(machines, tmp_path, caplog):
    office, place, aside = machines.operator(), tmp_path / "skills", tmp_path / "aside"
    machines.owner.submit(skill())
    office.exchange.sync(place)
    place.symlink_to(place.rename(aside))
    machines.owner.revoke("build")
    with Follower(office):
        eventually(lambda: "has become a link" in caplog.text)
        place.unlink()
        aside.rename(place)
        eventually(lambda: not (place / "build").exists())


def test_the_fleet_outlives_a_crash_of_its_database(server, tmp_path):
    with Machines(tmp_path, server.url, QUICK + "[serving]\nmax_staleness = 1\n") as machines:
        owner, laptop, office = machines.owner, machines.agent(), machines.operator()
        owner.submit(skill())
        worker = machines.run(office, "worker")
        with Follower(laptop):
            eventually(lambda: is_served(laptop) and Fleet(owner).workers())
            for _ in range(10):
                stumble(laptop)
            eventually(lambda: owner.status().episodes)
            server.crash()

            eventually(lambda: not is_served(laptop))
            assert "has not heard from its store" in stumble(laptop).problem
            with pytest.raises(StoreError, match="cannot be used"):
                owner.skills()
            eventually(lambda: any("Waiting for the database" in line["message"] for line in log_of(office)))

            server.start()
            eventually(lambda: is_served(laptop) and owner.status().episodes == 11)
            eventually(lambda: len(owner.skills()) == 2 and not Fleet(owner).depths())
        assert stop(worker) == 0
        assert not any(agent.unfinished for agent in owner.status().agents)
        assert owner.audit.verify().ok
