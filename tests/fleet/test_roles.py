import shutil
from pathlib import Path
from random import Random

import psycopg
import pytest

from evolve.errors import NotAllowedError
from evolve_fleet import Fleet, Worker
from tests.builders import AGENT, served, skill, stumble

TRANSCRIPTS = Path(__file__).parents[2] / "examples" / "transcripts"


def work(machine):
    Worker(machine).run(until_idle=True)


def test_machines_learn_from_each_other(machines):
    laptops = [machines.agent() for _ in range(3)]
    for laptop in laptops:
        stumble(laptop)
        assert laptop.learn().relayed
    work(machines.operator())

    newcomer = machines.agent()
    newcomer.publish()
    episode = stumble(newcomer)
    assert "make test" in episode.context()
    newcomer.drain()
    work(machines.operator())
    owner = machines.owner
    assert owner.audit.served_to(episode.id)
    senders = {entry.actor.name for entry in owner.audit.entries() if entry.action == "episode.stored"}
    assert len(senders) == 4
    assert all(sender.startswith("login_") for sender in senders)
    assert owner.audit.verify().ok


def test_transcripts_that_are_sent_teach_what_they_teach_at_home(
    machines, evolver, cli, monkeypatch, tmp_path
):
    expected = evolver.learn(TRANSCRIPTS)
    monkeypatch.setenv("EVOLVE_HOME", str(machines.agent().home))
    assert cli("learn", TRANSCRIPTS, "--json").json["episodes"] == expected.intake.episodes
    assert cli("learn", TRANSCRIPTS, "--json").json["episodes"] == 0
    assert "Sent" in cli("learn", shutil.copytree(TRANSCRIPTS, tmp_path / "copy")).stdout
    Worker(machines.owner, ["receive"]).run(until_idle=True)
    work(machines.owner)
    assert machines.owner.status().episodes == expected.intake.episodes
    assert {skill["name"] for skill in cli("list", "--json").json} == {s.name for s in evolver.skills()}


def test_an_agents_machine_can_neither_govern_nor_read_what_is_not_served(machines):
    owner, laptop = machines.owner, machines.agent()
    owner.submit(skill("Served words."))
    owner.submit(skill("Held words.", "draft"), actor=AGENT)
    stumble(owner)
    owner.drain()
    assert served(laptop) == ["build@1"]
    for act in (lambda: laptop.approve("draft"), lambda: laptop.revoke("build"), laptop.audit.verify):
        with pytest.raises(NotAllowedError):
            act()

    with psycopg.connect(laptop.database_url, autocommit=True) as database:
        [(text,)] = database.execute("SELECT data FROM blobs")
        assert b"Served words." in text
        assert not database.execute("SELECT FROM payloads").rowcount
        for statement in (
            "UPDATE versions SET status = 'live', trust = 2",
            "UPDATE skills SET live = 1",
            "INSERT INTO ledger SELECT * FROM ledger",
            "DELETE FROM ledger",
            "UPDATE ledger_head SET position = 0",
            "SELECT FROM steps",
            "SELECT FROM records",
            "SELECT FROM procrastinate_jobs",
            "INSERT INTO procrastinate_jobs (queue_name, task_name) VALUES ('curate', 'curate')",
            "CREATE TABLE mine ()",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                database.execute(statement)


def test_an_operator_governs_and_cannot_rewrite_the_ledger(machines):
    operator = machines.operator()
    operator.submit(skill(), actor=AGENT)
    operator.approve("build")
    assert served(machines.agent()) == ["build@1"]
    assert operator.audit.verify().ok
    with pytest.raises(NotAllowedError):
        Fleet(operator).init()
    assert len(operator.audit.log(action="fleet")) == 1
    with psycopg.connect(operator.database_url, autocommit=True) as database:
        for statement in ("UPDATE ledger SET actor = 'x'", "DELETE FROM ledger", "DELETE FROM payloads"):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                database.execute(statement)


def test_forget_reaches_a_parcel_that_still_waits(machines):
    laptop = machines.agent()
    episode = stumble(laptop)
    laptop.drain()
    work(machines.owner)
    episode.prompted("A marker.")
    laptop.drain()
    machines.owner.audit.forget(episode.id)
    assert Fleet(machines.owner).depths() == []
    assert not any(b"A marker." in path.read_bytes() for path in laptop.home.rglob("*") if path.is_file())


def test_a_password_may_hold_what_a_url_gives_meaning_to(machines):
    laptop = machines.agent(password="a/b%zz?c#d e")
    stumble(laptop)
    assert laptop.drain().episodes == 1
    assert Fleet(machines.owner).depths()[0].ready == 1


def test_an_episode_with_a_huge_id_holds_up_no_other(machines):
    laptop = machines.agent()
    laptop.episode("A task.", id=Random(0).randbytes(4000).hex()).finish(success=True)
    stumble(laptop)
    laptop.drain()
    work(machines.owner)
    assert machines.owner.status().episodes == 2


def test_init_can_run_again_and_the_rest_needs_it(cli, monkeypatch, machines):
    assert "needs PostgreSQL" in cli("worker", exits=1).stderr
    assert "needs PostgreSQL" in cli("fleet", "follow", exits=1).stderr
    monkeypatch.setenv("EVOLVE_DATABASE_URL", machines.url)
    assert cli("fleet", "init", "--json").json["roles"] == machines.roles._asdict()
    assert "No job is named 'nap'" in cli("worker", "--queue", "nap", exits=1).stderr
    with psycopg.connect(machines.url) as database:
        database.execute("DROP TABLE procrastinate_jobs CASCADE")
    assert "evolve fleet init" in cli("fleet", "status", exits=1).stderr


def test_a_reader_audits_and_checks_and_changes_nothing(machines, evolver, tmp_path):
    owner, reader, folder = machines.owner, machines.reader(), tmp_path / "skills"
    owner.submit(skill())
    owner.exchange.sync(folder)
    copy = shutil.copytree(folder, tmp_path / "copy")
    assert reader.exchange.check(copy).ok
    owner.revoke("build")
    assert not reader.exchange.check(copy).ok
    assert reader.audit.verify().ok
    assert reader.status().ledger == owner.status().ledger
    with pytest.raises(NotAllowedError):
        reader.remember("Use tabs.")

    evolver.submit(skill("From elsewhere.", "other"))
    evolver.exchange.sync(tmp_path / "foreign")
    assert "knows none" in reader.exchange.check(tmp_path / "foreign").error
