import shutil
import sqlite3
from contextlib import closing
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from sqlalchemy import NullPool, create_engine

from evolve import Evolver

GOVERNANCE = ["skills", "versions", "links", "files", "blobs", "ledger", "payloads", "ledger_head"]


def sql(url, statement):
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.begin() as db:
        db.exec_driver_sql(statement)


def tamper(db, table, draw):
    """Change a cell, delete a row, or swap one column of two rows."""
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    column = draw(st.sampled_from(columns))
    cells = db.execute(f'SELECT rowid, "{column}" FROM {table}').fetchall()
    (row, value), (other_row, other) = draw(st.sampled_from(cells)), draw(st.sampled_from(cells))
    update = f'UPDATE {table} SET "{column}" = ? WHERE rowid = ?'
    match draw(st.sampled_from(["change", "delete", "swap"])), value:
        case "delete", _:
            db.execute(f"DELETE FROM {table} WHERE rowid = ?", [row])
        case "swap", _ if value != other:
            db.executemany(update, [(-7, row), (value, other_row), (other, row)])
        case _, int() | float() | None:
            db.execute(update, [int(not value) if value in (0, 1, None) else value + 100, row])
        case _, bytes():
            db.execute(update, [value + b"x", row])
        case _:
            db.execute(update, [value[: len(value) // 2] + "7" + value[len(value) // 2 :], row])


def test_any_change_to_a_governance_row_or_stored_file_is_noticed(library, home):
    head = library.audit.head().hash
    assert library.audit.verify(head).ok
    library.close()

    @settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(GOVERNANCE), st.data())
    def noticed(table, data):
        with TemporaryDirectory() as copy:
            shutil.copytree(home, copy, dirs_exist_ok=True)
            with closing(sqlite3.connect(f"{copy}/evolve.db")) as db, db:
                try:
                    tamper(db, table, data.draw)
                except sqlite3.IntegrityError:
                    assume(False)
            with Evolver.open(copy) as evolver:
                assert evolver.audit.verify(head).flaw

    noticed()


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ("UPDATE versions SET trust = 2 WHERE number = 2", "style@2 is not as the ledger says"),
        ("UPDATE ledger SET actor = 'person:someone' WHERE position = 3", "entry 3 was altered"),
        ("UPDATE files SET executable = TRUE WHERE path = 'references/good.md'", "A file of build"),
        ("DELETE FROM payloads WHERE position = 2", "entry 2 is gone, with no `forget`"),
    ],
)
def test_verify_names_what_is_wrong(database_url, library, cli, statement, named):
    sql(database_url, statement)
    assert named in cli("audit", "verify", exits=1).stdout


def test_a_catalog_that_serves_other_text_is_noticed(library, home):
    (catalog,) = home.glob("catalog*.db")
    sql(f"sqlite:///{catalog}", "UPDATE texts SET body = 'Do something else.'")
    assert "catalog" in library.audit.verify().flaw


def test_another_machines_change_is_no_flaw(library, home, tmp_path, monkeypatch):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", f"sqlite:///{home}/evolve.db")
    with Evolver.open(tmp_path / "other") as other:
        other.revoke("style")
    assert library.audit.verify().flaw is None


def test_a_mistyped_checkpoint_is_not_called_tampering(library, cli):
    short = library.audit.head().hash[:12]
    assert "is not a checkpoint" in cli("audit", "verify", "--head", short, exits=1).stdout


def test_only_a_checkpoint_shows_that_history_was_cut(library, home, cli, tmp_path):
    early = cli("audit", "head", "--json").json["head"]
    cli("backup", tmp_path / "old.db")
    library.revoke("style")
    late = cli("audit", "head").stdout
    assert cli("audit", "verify", "--head", early, "--json").json.keys() >= {"ok", "entries", "head"}
    library.close()
    shutil.copyfile(tmp_path / "old.db", home / "evolve.db")
    cli("audit", "verify")
    assert "cut or rewritten" in cli("audit", "verify", "--head", late, exits=1).stdout
