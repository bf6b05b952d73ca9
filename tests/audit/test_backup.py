import sqlite3
import threading
from contextlib import closing

import pytest

from evolve import Evolver
from tests.builders import served, store_episodes


def test_a_backup_taken_while_others_write_restores_whole(library, tmp_path, cli):
    stop = threading.Event()

    def write():
        while not stop.is_set():
            with library.write() as tx:
                tx.ledger.append(library.event("test.wrote", "thing"))

    writer = threading.Thread(target=write)
    writer.start()
    try:
        head = cli("backup", tmp_path / "backup.db", "--json").json["head"]
    finally:
        stop.set()
        writer.join()
    assert [path.name for path in tmp_path.iterdir()] == ["backup.db"]
    with Evolver.open(tmp_path / "new") as restored:
        restored.audit.restore(tmp_path / "backup.db")
        assert restored.audit.verify(head).ok
        assert "Use spaces." in restored.episode().load_skill("style")


def test_a_backup_moves_a_store_to_postgresql_and_back(library, postgres_url, tmp_path, cli, monkeypatch):
    cli("backup", tmp_path / "there.db")
    monkeypatch.setenv("EVOLVE_DATABASE_URL", postgres_url)
    cli("backup", "restore", tmp_path / "there.db")
    with Evolver.open() as moved:
        assert served(moved) == served(library)
        assert moved.audit.why("build") == library.audit.why("build")
        store_episodes(moved, "after the move")
    back = cli("backup", tmp_path / "back.db", "--json").json
    assert back == cli("audit", "verify", "--json").json | {"path": str(tmp_path / "back.db")}


def test_a_backup_lands_in_the_folder_that_was_named_and_nowhere_else(library, cli, tmp_path):
    folder = tmp_path / "why? 100%41 #1"
    folder.mkdir()
    path = cli("backup", folder, "--json").json["path"]
    assert [str(file) for file in tmp_path.rglob("*") if file.is_file()] == [path]


def test_restoring_from_the_store_of_another_home_keeps_its_latest_changes(library, home, tmp_path):
    with Evolver.open(tmp_path / "new") as restored:
        restored.audit.restore(home / "evolve.db")
        assert restored.audit.head() == library.audit.head()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("none", "is not empty"),
        ("edit", "fails verification"),
        ("cut", "not restored"),
        ("empty", "not an Evolve"),
    ],
)
def test_a_restore_that_is_refused_changes_nothing(library, cli, tmp_path, damage, message):
    backup = tmp_path / "backup.db"
    cli("backup", backup)
    assert "must be a new file" in cli("backup", backup, exits=1).stderr
    if damage == "edit":
        with closing(sqlite3.connect(backup)) as db, db:
            db.execute("UPDATE versions SET trust = 2")
    elif damage != "none":
        backup.write_bytes(backup.read_bytes()[: 9000 * (damage == "cut")])
    head = library.audit.head()
    assert message in cli("backup", "restore", backup, exits=1).stderr
    assert library.audit.head() == head
