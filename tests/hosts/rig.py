"""The real Claude Code and Codex clients against a scripted model, cut off from everything else.

    with Rig(tmp_path) as rig:
        requests = rig.converse("claude-code", "run the tests", run("make test"), say("They pass."))

Whatever `Rig.run` starts has a network with only loopback, and only the variables of `Rig.environment`,
with `claude` and `codex` on its PATH. So it can also run a program that starts the clients itself.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin"

CODEX_CONFIG = """\
model_provider = "scripted"
approval_policy = "never"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = {{ apps = false, remote_plugin = false, daemon_auto_start = false, daemon_updates = false }}

[model_providers.scripted]
name = "scripted"
base_url = "{url}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
"""

ARGUMENTS = {
    "claude-code": ["claude", "--permission-mode=default", "--output-format=stream-json", "--verbose", "-p"],
    "codex": ["codex", "exec", "--json", "--sandbox=workspace-write"],
}


def say(text):
    return {"say": text}


def run(command):
    """A call of the host's shell tool."""
    return {"run": command}


def call(tool, **arguments):
    return {"call": tool, "arguments": arguments}


class Rig:
    """It uses the test's own `HOME` and `EVOLVE_HOME`, so the `cli` and `evolver` fixtures see its work."""

    def __init__(self, folder):
        if not os.environ.get("EVOLVE_TEST_HOSTS"):
            pytest.skip("no host clients: set EVOLVE_TEST_HOSTS to the npm folder that has them")
        self.folder = folder
        self.project = folder / "project"
        self.user = Path(os.environ["HOME"])

    def __enter__(self):
        for name in ("bin", "tmp", "project"):
            (self.folder / name).mkdir(exist_ok=True)
        subprocess.run(["git", "init", "-q", self.project], check=True)
        modules = Path(os.environ["EVOLVE_TEST_HOSTS"], "node_modules")
        for name, pattern in (
            ("claude", "@anthropic-ai/claude-code-linux-*/claude"),
            ("codex", "@openai/codex-linux-*/vendor/*/*/codex"),
        ):
            (self.folder / "bin" / name).symlink_to(next(modules.glob(pattern)))
        self.script()
        self._start_model()
        (self.user / ".codex").mkdir(exist_ok=True)
        (self.user / ".codex/config.toml").write_text(CODEX_CONFIG.format(url=self.url))
        self.environment = {
            "PATH": f"{self.folder / 'bin'}:{Path(sys.executable).parent}:{SYSTEM_PATH}",
            "HOME": str(self.user),
            "EVOLVE_HOME": os.environ["EVOLVE_HOME"],
            "TMPDIR": str(self.folder / "tmp"),
            "LANG": "C.UTF-8",
            "SHELL": "/bin/bash",
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": "scripted",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "SCRIPTED_KEY": "scripted",
        }
        return self

    def __exit__(self, *exception):
        self._model.kill()
        self._model.communicate()

    def script(self, *steps):
        """What the model does next, a step for each request. It forgets the requests so far."""
        (self.folder / "script.json").write_text(json.dumps(steps))
        (self.folder / "requests.jsonl").write_text("")

    def requests(self):
        """What the model was sent since `script`, each as JSON text."""
        return (self.folder / "requests.jsonl").read_text().splitlines()

    def start(self, *command, **options):
        """A `Popen` in the project, in the model's network. It fails where that cannot be entered."""
        user = ["--user", "--preserve-credentials"] if os.geteuid() else []
        inside = [shutil.which("nsenter", path=SYSTEM_PATH), f"--target={self._model.pid}", "--net", *user]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {"cwd": self.project, "env": self.environment, "text": True, **streams, **options}
        return subprocess.Popen([*inside, *map(str, command)], **options)

    def run(self, *command, exits=0, timeout=180):
        """Returns its stdout."""
        with self.start(*command) as process:
            try:
                stdout, stderr = process.communicate(timeout=timeout)
            finally:
                process.kill()
        assert process.returncode == exits, stdout[-2000:] + stderr[-2000:]
        return stdout

    def converse(self, host, prompt, *steps, options=()):
        """One conversation. Returns the model's requests; the client's stdout is left in `printed`."""
        self.script(*steps)
        self.printed = self.run(*ARGUMENTS[host], prompt, *options)
        return self.requests()

    def _start_model(self):
        user = ["--map-root-user"] if os.geteuid() else []
        server = [sys.executable, "-I", Path(__file__).with_name("model_server.py"), self.folder]
        self._model = subprocess.Popen(
            ["unshare", "--net", *user, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", *server],
            env={"PATH": SYSTEM_PATH},
            stdout=subprocess.PIPE,
            text=True,
        )
        port = self._model.stdout.readline().strip()
        assert port, "cannot make a network namespace, and the clients never run without one"
        self.url = f"http://127.0.0.1:{port}"
