import os
import shutil
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.fleet.machines import Machines


@pytest.fixture
def machines(tmp_path, postgres_url):
    with Machines(tmp_path, postgres_url) as machines:
        yield machines


class Server:
    """A PostgreSQL of this test's own, which it may crash."""

    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        self._run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-p {self._port} -k {self._folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self._run("pg_ctl", "start", f"--log={self._folder}/log", f"--options={options}")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, program, *arguments):
        user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        shutil.chown(self._folder, user or os.geteuid())
        command = [self._programs / program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


@pytest.fixture
def server():
    if not (found := sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))):
        pytest.skip("no PostgreSQL server programs in /usr/lib/postgresql")
    with TemporaryDirectory() as folder:
        server = Server(found[-1].parent, folder)
        server.start()
        yield server
        server.crash()
