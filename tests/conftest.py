"""Every test runs in a new home, with none of the caller's environment."""

import json
import os
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

KEPT = ("EVOLVE_TEST_", "PYTEST_", "COVERAGE_")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """`$EVOLVE_HOME`, not yet created."""
    user = tmp_path_factory.mktemp("user")
    for name in [name for name in os.environ if not name.startswith(KEPT)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PATH", os.pathsep.join([str(Path(sys.executable).parent), os.defpath]))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("HOME", str(user))
    monkeypatch.setenv("EVOLVE_HOME", str(user / ".evolve"))
    return user / ".evolve"


@pytest.fixture
def evolver(home):
    from evolve import Evolver

    with Evolver.open(home) as evolver:
        yield evolver


@pytest.fixture
def postgres_url():
    """A new database on the server that `$EVOLVE_TEST_POSTGRES` names."""
    server = os.environ.get("EVOLVE_TEST_POSTGRES")
    if not server:
        pytest.skip("no PostgreSQL server: set EVOLVE_TEST_POSTGRES to its URL")
    import psycopg

    name = f"evolve_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    yield f"{server.rpartition('/')[0]}/{name}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, home, monkeypatch):
    """Runs a test on both databases. Ask for it before `evolver`."""
    if request.param == "sqlite":
        return f"sqlite:///{home}/evolve.db"
    url = request.getfixturevalue("postgres_url")
    monkeypatch.setenv("EVOLVE_DATABASE_URL", url)
    return url


class Ran(subprocess.CompletedProcess):
    @property
    def json(self):
        return json.loads(self.stdout)


@pytest.fixture
def cli(capsys):
    """Runs `evolve` in this process, which saves the start-up time, and checks its exit code."""
    from evolve.cli.app import main

    def run(*arguments, exits=0):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        ran = Ran(arguments, stop.value.code or 0, *capsys.readouterr())
        assert ran.returncode == exits, ran
        return ran

    return run
