import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine
from sqlmodel import SQLModel

from evolve.store import schema, tables


def test_the_migrations_build_what_the_tables_describe(database_url, evolver, home):
    home.mkdir()
    engine = create_engine(database_url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        schema.upgrade(connection)
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    engine.dispose()
    assert evolver.remember("Use tabs.").decision == "activated"


def test_every_migration_is_listed():
    scripts = ScriptDirectory(Path(schema.__file__).with_name("migrations"))
    assert tuple(script.revision for script in scripts.walk_revisions())[::-1] == schema.REVISIONS


def test_a_hosts_own_models_do_not_see_the_tables():
    assert not SQLModel.metadata.tables


def test_a_store_from_a_newer_release_is_refused_and_left_untouched(cli, home):
    cli("remember", "Use tabs.")
    with closing(sqlite3.connect(home / "evolve.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (home / "evolve.db").read_bytes()
    assert "newer release" in cli("remember", "Use spaces.", exits=1).stderr
    assert (home / "evolve.db").read_bytes() == before


def test_a_corrupt_store_is_a_clear_error(cli, home):
    home.mkdir()
    (home / "evolve.db").write_bytes(b"not a database" * 100)
    assert "cannot be used: file is not a database" in cli("list", "--json", exits=1).json["error"]


@pytest.mark.parametrize(
    "url",
    [
        "mysql://localhost/x",
        "just words",
        "postgresql://user:hunter22@[bad",
        "postgresql://u:a@hunter22@127.0.0.1",
    ],
)
def test_a_wrong_database_url_is_a_clear_error(cli, monkeypatch, url):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", url)
    error = cli("list", exits=1).stderr
    assert error.startswith("Error: ")
    assert "hunter22" not in error


def test_the_home_is_private(cli, home):
    cli("list")
    assert stat.S_IMODE(home.stat().st_mode) == 0o700


def test_processes_can_open_a_new_store_at_the_same_moment(database_url):
    script = """
import multiprocessing, alembic.command, evolve.store.sql, evolve.gate.gate
from evolve import Evolver

def write(barrier):
    barrier.wait()
    with Evolver.open() as evolver, evolver.write() as tx:
        tx.ledger.append(evolver.event("test.opened", "store"))

fork = multiprocessing.get_context("fork")
barrier = fork.Barrier(6)
writers = [fork.Process(target=write, args=[barrier]) for _ in range(6)]
[writer.start() for writer in writers], [writer.join() for writer in writers]
with Evolver.open() as evolver, evolver.read() as tx:
    print(tx.ledger.head().position, tx.ledger.flaw())
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (ran.stdout, ran.stderr) == ("6 None\n", "")


def test_the_home_may_have_any_name(cli, monkeypatch, tmp_path):
    home = tmp_path / "what? 100%41 #家"
    monkeypatch.setenv("EVOLVE_HOME", str(home))
    cli("remember", "Use tabs.")
    assert (home / "evolve.db").exists()
    assert cli("search", "tabs", "--json").json
