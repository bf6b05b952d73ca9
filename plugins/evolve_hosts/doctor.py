"""Look for what fails silently."""

import json
import os
import re
import shlex
import subprocess
import tomllib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from evolve import Evolver
from evolve.cli.kit import counted
from evolve.errors import EvolveError
from evolve.home import locate
from evolve.serve.catalog import Catalog
from evolve_hosts.conversations import Conversations
from evolve_hosts.hosts import CODEX, HOSTS, TIMEOUT, Host
from evolve_hosts.installation import Installation, runs_ours

TRUST_THEM = "start `codex` once, and trust the new hooks when it asks"


class Check(NamedTuple):
    name: str
    message: str
    remedy: str = ""
    """What to do next. A check with none has passed."""


def examine(evolver: Evolver) -> list[Check]:
    parts: dict[str, Callable[[Evolver], Iterator[Check]]] = {
        "store": store,
        "plugins": plugins,
        "learner": learner,
        **{name: partial(installed_in, host) for name, host in HOSTS.items()},
    }
    checks: list[Check] = []
    for name, part in parts.items():
        try:
            checks.extend(part(evolver))
        except (EvolveError, OSError) as error:
            checks.append(Check(name, str(error), "put that right, then run `evolve doctor` again"))
    return checks


def store(evolver: Evolver) -> Iterator[Check]:
    if evolver.relay:  # This machine may read only what is served.
        evolver.drain()
        evolver.publish()
        episodes, agents = "sends its episodes to the fleet", []
    else:
        status = evolver.status()
        episodes, agents = f"has {counted(status.episodes, 'episode')}", list(status.agents)
    with Catalog(evolver.home).read() as served:
        skills = served.settings["skills"]
    yield Check("store", f"{evolver.home} {episodes}, and serves {counted(skills, 'skill')}.")
    if evolver.home.stat().st_mode & 0o007:
        yield Check("store", "Other users can read it.", shlex.join(["chmod", "700", str(evolver.home)]))
    for agent in agents:
        if agent.stopped:
            remedy = shlex.join(["evolve", "resume", agent.key])
            yield Check("reviews", f"Those of {agent.key} have stopped: {agent.error}", remedy)


def plugins(evolver: Evolver) -> Iterator[Check]:
    inventory = evolver.plugins.inventory()
    for fault in evolver.plugins.faults.values():
        yield Check("plugins", fault, "repair that plugin, or add its name to the setting `disabled`")
    if not evolver.plugins.scanners:
        yield Check("plugins", "No scanner is on, so everything is held.", "check the setting `disabled`")
    elif not evolver.plugins.faults:
        yield Check("plugins", f"{counted(len(inventory), 'plugin')} loaded.")


def learner(evolver: Evolver) -> Iterator[Check]:
    conversations = Conversations(evolver.home)
    last = conversations.last.get("learner")
    waiting = conversations.ended.notes()
    retry = "end one more conversation, which tries again"
    if (problem := Path(conversations.problem)).exists():
        message = f"It failed at {moment(problem.stat().st_mtime)}: {problem.read_text('utf-8')}"
        yield Check("learner", message, f"put that right; {retry}")
    elif waiting and not conversations.learner_is_at_work():
        message = f"It stopped with {counted(len(waiting), 'conversation')} still to read."
        yield Check("learner", message, f"read {conversations.log}; {retry}")
    elif last:
        yield Check("learner", f"It last ran at {moment(last['at'])}.")


def installed_in(host: Host, evolver: Evolver) -> Iterator[Check]:
    installation = Installation(host)
    if not installation.commands:
        yield Check(host.name, f"Not installed. `evolve install {host.name}` installs it.")
        return
    faults = list(faults_of(installation, evolver))
    ran = Conversations(evolver.home).last.get(host.name).get("at", 0)
    changed = max(path.stat().st_mtime for path in (host.settings, *host.folder.glob("config.toml")))
    if not faults and ran < changed and has_talked_since(host, changed):
        message = f"{host.title} has begun a conversation without running the hook."
        faults = [(message, f"look for a project or managed setting that turns off {host.title}'s hooks")]
    yield from (Check(host.name, *fault) for fault in faults)
    if not faults:
        yield Check(
            host.name, f"Installed. The hook {f'last ran at {moment(ran)}' if ran else 'has yet to run'}."
        )


def faults_of(installation: Installation, evolver: Evolver) -> Iterator[tuple[str, str]]:
    host = installation.host
    again = f"evolve install {host.name}"
    for command in sorted(installation.commands):
        program, *options = shlex.split(command)
        home = options[1] if options[0] == "--home" else locate("~/.evolve")
        if problem := failure_of(program):
            yield f"The hook {program} does not run: {problem}", again
        elif os.path.realpath(home) != os.path.realpath(evolver.home):
            yield f"The hook uses the home {home}, and this command uses {evolver.home}.", again
        elif installation.lacks(command):
            yield f"Some of Evolve's hooks or rules are missing from {host.folder}.", again
    if installation.document.get("disableAllHooks"):
        yield "All hooks are switched off.", f"remove `disableAllHooks` from {host.settings}"
    if host is CODEX:
        yield from codex_faults(installation)


def failure_of(program: str) -> str:
    try:
        ran = subprocess.run([program], input="{}", capture_output=True, text=True, timeout=TIMEOUT)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if ran.returncode:
        return ran.stderr.strip().rpartition("\n")[2] or f"exit {ran.returncode}"
    return ""


def codex_faults(installation: Installation) -> Iterator[tuple[str, str]]:
    path = CODEX.folder / "config.toml"
    try:
        config = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
    except ValueError as error:
        raise EvolveError(f"Cannot read {path}: {error}.") from error
    if config.get("features", {}).get("hooks") is False:
        yield "All hooks are switched off.", f"remove `hooks = false` from [features] in {path}"
    skipped = list(untrusted(installation, config.get("hooks", {}).get("state", {})))
    if skipped:
        yield (
            f"Codex skips the hooks that you have not trusted or have turned off: {', '.join(skipped)}.",
            TRUST_THEM,
        )


def untrusted(installation: Installation, states: dict[str, Any]) -> Iterator[str]:
    """Codex keeps, by each hook's place, a digest of what the person agreed to."""
    settings = CODEX.folder.resolve() / CODEX.settings_name, CODEX.settings
    for event, groups in installation.document["hooks"].items():
        name = re.sub(r"\B(?=[A-Z])", "_", event).lower()
        for place, group in enumerate(groups):
            if runs_ours(group):
                agreed = group | {"event_name": name, "hooks": [{"async": False} | group["hooks"][0]]}
                text = json.dumps(agreed, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
                state: dict[str, Any] = next(
                    filter(None, (states.get(f"{p}:{name}:{place}:0") for p in settings)), {}
                )
                digest = f"sha256:{sha256(text.encode()).hexdigest()}"
                if state.get("trusted_hash") != digest or state.get("enabled") is False:
                    yield event


def has_talked_since(host: Host, time: float) -> bool:
    """By the first time in a transcript, since a conversation that began earlier may still be growing."""
    recent = (path for path in host.folder.glob(host.transcripts) if path.stat().st_mtime > time)
    for path in recent:
        with path.open("rb") as file:
            began = re.search(rb'"timestamp":\s*"(\d{4}-\d\d-\d\dT[\d:.]+Z)"', file.read(1 << 16))
        if began and datetime.fromisoformat(began[1].decode()).timestamp() > time:
            return True
    return False


def moment(time: float) -> str:
    return f"{datetime.fromtimestamp(time, UTC).astimezone():%Y-%m-%d %H:%M}"
