import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from evolve.store.schema import REVISIONS
from evolve_agents import Agents
from evolve_routing import Router
from tests.builders import stumble


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_store_of_each_format_opens_whole(database_url, evolver, home, revision):
    home.mkdir()
    path = home / ("evolve.db" if database_url.startswith("sqlite") else "backup.db")
    with closing(sqlite3.connect(path)) as db:
        db.executescript((Path(__file__).with_name("formats") / f"{revision}.sql").read_text("utf-8"))
        [(head,)] = db.execute("SELECT hash FROM ledger_head")
    if path.name == "backup.db":
        evolver.audit.restore(path)

    assert evolver.audit.verify(head).ok
    assert evolver.status().episodes == 4
    build = evolver.show("build")
    assert [version.status for version in build.history] == ["live", "revoked"]
    assert build.folder.manifest.body == "先运行构建。"
    assert build.folder.get("bin/go").executable
    assert [subject.name for subject in evolver.held()] == ["ship"]
    [(lesson, _)] = evolver.curation.trials()
    assert len(evolver.show(lesson.ref).episodes) == 3
    assert Router(evolver).choose("api-route").unit == "careful"
    assert Agents(evolver).get("writer").status == "created"

    assert "Use tabs." in stumble(evolver).context()
    assert not evolver.learn().problems
    assert not evolver.curation.run().problems
    assert evolver.audit.verify(head).ok
