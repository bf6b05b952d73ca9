"""Machines of a fleet: a home each, and a database login. The benchmarks use this too."""

import json
import os
import signal
import time
import uuid
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg

from evolve import Evolver
from evolve.cli.app import main
from evolve.model.actors import Actor
from evolve_fleet import Fleet
from tests.faults.crowd import PRELOADED, PROCESSES

PROCESSES.set_forkserver_preload(
    [
        *PRELOADED,
        __name__,
        "evolve_crew.job",
        "evolve_fleet.commands",
        "evolve_fleet.evaluations",
        "evolve_fleet.worker",
        "evolve_policies.reflection.providers",
        "openai.resources.chat",
        "pydantic_ai.models.openai",
    ]
)

QUICK = "[fleet]\npoll_seconds = 0.1\ndead_seconds = 2\nretry_seconds = 0.05\nattempts = 4\n"


class Machines(ExitStack):
    def __init__(self, folder, url, settings=QUICK):
        super().__init__()
        self.folder, self.url, self.settings = folder, url, settings
        self.owner = self._machine(url)
        self.roles = Fleet(self.owner).init()
        self.callback(self._drop, *self.roles)

    def agent(self, password="test"):
        return self._login(self.roles.agent, password)

    def reader(self):
        return self._login(self.roles.reader)

    def operator(self):
        return self._login(self.roles.operator)

    def run(self, machine, *arguments):
        """An `evolve` command in a process of its own, whose stderr goes to `log_of(machine)`."""
        environment = os.environ | {"EVOLVE_HOME": str(machine.home)}
        process = PROCESSES.Process(target=command, args=(environment, arguments))
        process.start()
        self.callback(stop, process, signal.SIGKILL)
        return process

    def _login(self, role, password="test"):
        name = f"login_{uuid.uuid4().hex}"
        with psycopg.connect(self.url) as admin:
            admin.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{password}' IN ROLE {role}")
        self.callback(self._drop, name)
        parts = urlsplit(self.url)
        server = parts.netloc.rpartition("@")[2]
        return self._machine(parts._replace(netloc=f"{name}:{password}@{server}").geturl())

    def _machine(self, url):
        home = self.folder / uuid.uuid4().hex
        home.mkdir()
        (home / "config.toml").write_text(f'database_url = "{url}"\n{self.settings}')
        return self.enter_context(Evolver.open(home, actor=Actor.person("tester")))

    def _drop(self, *roles):
        with psycopg.connect(self.url) as admin:
            admin.execute(f"DROP OWNED BY {', '.join(roles)}; DROP ROLE {', '.join(roles)}")


def command(environment, arguments):
    os.environ.clear()
    os.environ.update(environment)
    with open(f"{environment['EVOLVE_HOME']}/log", "ab") as log:
        os.dup2(log.fileno(), 2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    main(arguments)


def stop(process, by=signal.SIGTERM):
    if process.is_alive():
        os.kill(process.pid, by)
    process.join()
    return process.exitcode


def log_of(machine):
    log = machine.home / "log"
    return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []


def eventually(holds, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result
