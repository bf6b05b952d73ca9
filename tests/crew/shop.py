"""A repository for a crew to work on, and the means to direct its workers."""

import json
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from tests.scripted_model import ToolCall


@dataclass
class Shop:
    folder: Path
    home: Path
    cli: object

    def git(self, *arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.check_output(["git", *identity, *arguments], cwd=self.folder, text=True).strip()

    def commit(self, files):
        for name, text in files.items():
            (self.folder / name).write_text(text)
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message=Begin")

    def hire(self, name, **settings):
        self.home.mkdir(mode=0o700, exist_ok=True)
        with (self.home / "config.toml").open("a") as config:
            config.write(f"\n[crew.workers.{name}]\n")
            config.writelines(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())

    def hire_script(self, name="script", script=""):
        """By default, a worker that runs the lines of its task that start with `$ `."""
        self.hire(name, command=["sh", "-c", script or r'P=$(cat); eval "$(echo "$P" | sed -n "s/^\$ //p")"'])

    def arguments(self, plan, *options):
        (path := self.folder.with_name("plan.md")).write_text(plan)
        return ["crew", "run", str(path), "--repo", str(self.folder), *options]

    def run(self, plan, *options, exits=0):
        return self.cli(*self.arguments(plan, *options), "--json", exits=exits).json

    def read(self, name):
        return self.git("show", f"crew/plan:{name}")

    def objects(self):
        """All that the repository holds, whether or not a branch leads to it."""
        return subprocess.check_output(["git", "cat-file", "--batch", "--batch-all-objects"], cwd=self.folder)

    def landed(self):
        """The titles on the integration branch, oldest first."""
        return self.git("log", "--reverse", "--format=%s", "main..crew/plan").splitlines()


def write(path="done.txt", content="done"):
    return ToolCall("write_file", {"path": path, "content": content})


def shell(command, **options):
    return ToolCall("run_command", {"command": command, **options})


def said(request):
    """Everything in the conversation, apart from the opening instructions."""
    return json.dumps(request.body["messages"][1:])


def last_result(request):
    return next(m["content"] for m in reversed(request.body["messages"]) if m["role"] == "tool")


def tools(request):
    return {tool["function"]["name"] for tool in request.body.get("tools", ())}


def stages(task):
    return [round["stage"] for round in task["rounds"]]


def until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


def is_alive(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()
