"""The catalog follows the store through crashes, and its troubles never reach the agent."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from evolve import Evolver
from evolve.model.folders import File, Folder
from evolve.model.proposals import Proposal

TASK = "rotate the database password"
ROTATE = ("rotate-database-password", "Rotate the database password without downtime.")


def remove_catalog(home):
    (home / "catalog.db").unlink()


def garble_catalog(home):
    (home / "catalog.db").write_bytes(b"not a database" * 500)


def empty_catalog(home):
    (home / "catalog.db").write_bytes(b"")


def garble_a_page(home):
    with closing(sqlite3.connect(home / "catalog.db")) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'skills'").fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with (home / "catalog.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def remove_store(home):
    (home / "evolve.db").unlink()


def garble_store(home):
    (home / "evolve.db").write_bytes(b"not a database" * 500)


def replace_home_with_a_file(home):
    shutil.rmtree(home)
    home.write_text("")


def carries_on_without_skills(home):
    with Evolver.open(home) as evolver, evolver.episode(TASK) as episode:
        assert episode.context() == ""
        assert episode.prompted(TASK) is None
        assert "Steps of" not in episode.load_skill(ROTATE[0])
        assert episode.tool_failed("bash", {"command": "make"}, "make: not found") is None
        episode.feedback(passed=True)
        episode.finish(True)
    return episode.problem


CATALOG_DAMAGE = [remove_catalog, garble_catalog, empty_catalog, garble_a_page]


@pytest.mark.parametrize(
    "damage", [*CATALOG_DAMAGE, remove_store, garble_store, shutil.rmtree, replace_home_with_a_file]
)
def test_promise_6_damage_gives_the_agent_nothing_and_the_person_a_message(
    evolver, add, home, caplog, damage
):
    add(*ROTATE)
    evolver.close()
    damage(home)
    caplog.set_level("INFO", "evolve")
    problem = carries_on_without_skills(home)
    assert str(home) in problem
    assert caplog.messages == [problem]

    if damage in CATALOG_DAMAGE:
        evolver.publish()
        assert "Steps of" in evolver.episode(TASK).context()
        assert evolver.gate.publisher.flaw() is None


def test_promise_6_a_locked_catalog_is_not_waited_for(evolver, add, home):
    add(*ROTATE)
    with closing(sqlite3.connect(home / "catalog.db")) as db:
        db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert "locked" in carries_on_without_skills(home)


def test_promise_6_a_writer_does_not_hold_up_an_episode(evolver, add):
    add(*ROTATE)
    with evolver.change():
        assert "Steps of" in evolver.episode(TASK).context()


def test_promise_6_skills_are_served_when_the_spool_cannot_be_written(evolver, add, home):
    add(*ROTATE)
    (home / "spool").write_text("")
    episode = evolver.episode(TASK)
    assert "Steps of" in episode.context()
    assert "spool" in episode.problem


def test_promise_6_a_deleted_working_directory_is_no_obstacle(evolver, add, tmp_path, monkeypatch):
    add(*ROTATE)
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    assert "Steps of" in evolver.episode(TASK).context()


def test_a_hook_imports_nothing_slow(evolver, add):
    add(*ROTATE)
    script = (
        "import sys\nfrom evolve.serve.episode import LiveEpisode\n"
        f"chat = LiveEpisode(id='chat', transcribed=True)\n"
        f"assert chat.context() and chat.prompted({TASK!r})\n"
        "chat.tool_succeeded('bash', {'command': 'ls'}, 'a')\nprint(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    slow = {
        "typing",
        "dataclasses",
        "pathlib",
        "logging",
        "uuid",
        "random",
        "hashlib",
        "evolve.text.secrets",
    }
    assert not slow & set(loaded.stdout.split())


def test_a_reader_does_not_wait_for_the_publishers_lock(evolver, add):
    add(*ROTATE)
    with ThreadPoolExecutor() as pool, evolver.gate.publisher.lock:
        assert pool.submit(evolver.search, TASK).result(timeout=30)


def test_a_change_that_fails_to_commit_serves_the_skill_again(evolver, add):
    skill = add(*ROTATE).skill
    evolver.gate.publisher.withdraw([skill.id])
    assert evolver.episode(TASK).context() == ""
    evolver.publish()
    assert "Steps of" in evolver.episode(TASK).context()


def test_the_catalog_of_another_store_is_rebuilt(evolver, add, tmp_path):
    add(*ROTATE)
    with Evolver.open(tmp_path) as other:
        other.submit(Proposal(content=Folder.of("rotate-logs", "Rotate logs.", "Compress them.")))
    shutil.copy(tmp_path / "catalog.db", evolver.home)
    assert "serves rotate-logs" in evolver.gate.publisher.flaw()
    assert [skill["name"] for skill in evolver.search("rotate")] == [ROTATE[0]]


def test_an_edit_to_the_catalog_or_to_a_served_file_is_a_flaw(evolver, add, home):
    add(*ROTATE, "See keys.md.", File(path="keys.md", data=b"Two keys overlap."))
    assert evolver.gate.publisher.flaw() is None
    next(home.glob("served/*/1")).joinpath("extra.md").write_text("One key.")
    assert f"has files of {ROTATE[0]}@1" in evolver.gate.publisher.flaw()
    with closing(sqlite3.connect(home / "catalog.db")) as db, db:
        db.execute("UPDATE texts SET body = 'Something else.'")
    assert f"does not serve {ROTATE[0]}@1" in evolver.gate.publisher.flaw()


def test_forgetting_leaves_no_withdrawn_word_in_the_catalog(evolver, add, home):
    add("order-imports", "Order imports.")
    skill = add("qzxwvk", "About qzxwvk.", "Do qzxwvk. " * 2000).skill
    evolver.episode("order the imports").context()
    evolver.revoke("qzxwvk")
    with evolver.change() as change:
        change.tx.ledger.append(evolver.event("skill.forgotten", skill.id))
    assert not any(b"zxwvk" in path.read_bytes() for path in home.glob("catalog*"))


def test_a_new_home_logs_no_warning_unless_a_setting_may_name_a_store(evolver, home, caplog):
    episode = evolver.episode(TASK)
    assert (episode.context(), caplog.text) == ("", "")

    (home / "config.toml").touch()
    assert episode.context() == ""
    assert "no catalog" in caplog.text


@pytest.mark.parametrize("hours", [1, -1], ids=["an hour later", "a clock set back"])
def test_a_replica_follows_other_machines_and_falls_silent_when_stale(
    postgres_url, tmp_path, monkeypatch, hours
):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", postgres_url)
    long_ago = datetime.now(UTC) - timedelta(hours=hours)
    with Evolver.open(tmp_path / "a") as here, Evolver.open(tmp_path / "b", clock=lambda: long_ago) as there:
        here.submit(Proposal(content=Folder.of(*ROTATE, "Steps of it.")))
        there.publish()
        assert "has not heard from its store" in carries_on_without_skills(there.home)

        there.now = here.now
        there.publish()
        assert "Steps of" in there.episode(TASK).context()
        here.revoke(ROTATE[0])
        there.publish()
        assert there.episode(TASK).context() == ""


# It forks its workers from one warm process, so that a kill lands in their work and not in their imports.
WRITERS = """
import os, random, signal, sys, time
from evolve import Evolver, EvolveError
from evolve.model.folders import Folder
from evolve.model.proposals import Proposal

def churn(evolver):
    name = f"skill-{os.urandom(4).hex()}"
    evolver.submit(Proposal(content=Folder.of(name, "One of many.", f"Steps of {name}.")))
    for skill in random.sample(live := evolver.skills(), max(len(live) - 3, 0)):
        try:
            evolver.revoke(skill.ref)
        except EvolveError:
            pass

def start():
    if pid := os.fork():
        return pid
    try:
        evolver = Evolver.open()
        while True:
            churn(evolver)
    finally:
        os._exit(1)

with Evolver.open() as evolver:
    churn(evolver)
    began = time.monotonic()
    churn(evolver)
    pace = time.monotonic() - began  # On a busy machine, a fixed pace would let no worker get anything done.
workers = [start() for _ in range(3)]
while True:
    time.sleep(random.uniform(0.02, 0.1 + 4 * pace))
    os.kill(victim := workers.pop(random.randrange(3)), signal.SIGKILL)
    print(os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]), flush=True)
    workers.append(start())
"""


def test_promise_1_no_revoked_version_is_served_while_writers_are_killed(evolver, home):
    def revoked():
        with closing(sqlite3.connect(home / "evolve.db")) as db:
            query = (
                "SELECT name FROM skills JOIN versions ON skill = skills.id WHERE versions.status = 'revoked'"
            )
            return {name for (name,) in db.execute(query)}

    evolver.publish()
    deadline, served = time.monotonic() + 180, set()
    command = [sys.executable, "-c", WRITERS]
    with subprocess.Popen(command, start_new_session=True, stdout=subprocess.PIPE, text=True) as writers:
        try:
            while len(before := revoked()) < 25:
                assert time.monotonic() < deadline
                listed = {word[:-1] for word in evolver.episode().context().split() if "skill-" in word}
                assert not listed & before
                served |= listed
                time.sleep(random.uniform(0, 0.01))
        finally:
            os.killpg(writers.pid, signal.SIGKILL)
        assert set(writers.stdout.read().split()) == {f"-{signal.SIGKILL.value}"}

    assert served & before
    evolver.publish()
    assert evolver.gate.publisher.flaw() is None


def test_one_thread_may_open_the_store_while_another_publishes(evolver, home):
    home.mkdir()
    opener = threading.Thread(target=evolver.skills, daemon=True)

    def publish():
        with evolver.gate.publisher.lock:
            opener.start()
            while not (home / "evolve.db").exists():
                time.sleep(0.01)
            evolver.publish()

    publisher = threading.Thread(target=publish, daemon=True)
    publisher.start()
    publisher.join(60)
    assert not publisher.is_alive()
    opener.join()
