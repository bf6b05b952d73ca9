"""`evolve install`, `uninstall` and `doctor`, on settings as people keep them."""

import json
import shlex
from datetime import UTC, datetime, timedelta

import pytest

from evolve import hookimpl
from evolve.evolver import Evolver
from evolve_hosts.doctor import examine
from evolve_hosts.hosts import HOSTS

THEIRS = {
    "env": {"GREETING": "héllo 你好"},
    "hooks": {
        "SessionStart": [{"hooks": [{"type": "command", "command": "date | evolve-hook"}]}],
        "Stop": [],
    },
    "permissions": {"allow": [], "deny": ["Bash(evolve approve *)", "Read(.env)"]},
}
KEPT_AS = {
    "plain": json.dumps(THEIRS, indent=2).encode(),
    "one line": json.dumps(THEIRS, separators=(",", ":")).encode(),
    "windows": b"\xef\xbb\xbf" + json.dumps(THEIRS, indent="\t").replace("\n", "\r\n").encode(),
    "odd": b'  {"model" :"x",\n\n       "hooks":{ }}\n\n',
    "braces": b"{}",
    "empty": b"",
}
each_host = pytest.mark.parametrize("host", HOSTS)


def settings_of(host, data=None):
    path = HOSTS[host].settings
    if data is not None:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    return path


def files_of(host):
    return {path: path.read_bytes() for path in HOSTS[host].folder.rglob("*") if path.is_file()}


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))


@pytest.mark.parametrize(("host", "kind"), [*(("claude-code", kind) for kind in KEPT_AS), ("codex", "plain")])
def test_uninstalling_restores_the_bytes(cli, host, kind):
    path = settings_of(host, KEPT_AS[kind])

    assert cli("install", host, "--json").json["changed"]
    assert cli("install", host, "--json").json["changed"] == []
    assert "evolve-hook --host" in path.read_text()
    cli("uninstall", host)

    assert files_of(host) == {path: KEPT_AS[kind]}


@each_host
def test_files_that_install_made_are_removed(cli, host):
    cli("install", host)
    cli("uninstall")

    assert files_of(host) == {}
    assert "was not installed" in cli("uninstall", host).stdout


def test_installing_keeps_their_settings_layout_link_and_mode(cli, tmp_path):
    path, target = settings_of("claude-code"), tmp_path / "dotfiles.json"
    target.write_bytes(KEPT_AS["windows"])
    target.chmod(0o640)
    path.parent.mkdir()
    path.symlink_to(target)

    cli("install", "claude-code")

    now = json.loads(target.read_bytes())
    assert path.is_symlink()
    assert target.stat().st_mode & 0o777 == 0o640
    assert target.read_bytes().startswith(b'\xef\xbb\xbf{\r\n\t"env"')
    assert now["env"] == THEIRS["env"]
    assert now["hooks"]["SessionStart"][0] == THEIRS["hooks"]["SessionStart"][0]
    assert now["permissions"]["deny"][:2] == THEIRS["permissions"]["deny"]
    assert "Bash(evolve backup restore *)" in now["permissions"]["deny"]


def test_changes_made_meanwhile_outlive_uninstalling(cli):
    path = settings_of("claude-code", KEPT_AS["plain"])
    bell = {"type": "command", "command": "tput bel"}
    cli("install", "claude-code")
    edit(path, lambda now: now.update(model="new"))
    edit(path, lambda now: now["hooks"]["SessionEnd"][0]["hooks"].append(bell))

    cli("uninstall", "claude-code")

    hooks = THEIRS["hooks"] | {"SessionEnd": [{"hooks": [bell]}]}
    assert json.loads(path.read_bytes()) == THEIRS | {"model": "new", "hooks": hooks}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"model": "x",}', "line 1 column"),
        ("{}".encode("utf-16"), "UTF-8"),
        (b"[]", "not a JSON object"),
        (b'{"hooks": {"Stop": {}}}', "`hooks.Stop` is not a list"),
    ],
)
def test_broken_settings_get_a_clear_error_and_are_not_touched(cli, data, cause):
    path = settings_of("claude-code", data)

    for command in ("install", "uninstall"):
        assert cause in cli(command, "claude-code", exits=1).stderr
    assert cause in cli("doctor", exits=1).stdout
    assert files_of("claude-code") == {path: data}


@each_host
def test_installing_for_another_home_replaces_the_hooks(cli, host, tmp_path, monkeypatch):
    monkeypatch.setenv(HOSTS[host].variable, str(tmp_path / "host's folder"))
    cli("install", host)
    monkeypatch.setenv("EVOLVE_HOME", str(tmp_path / "Ada's $home"))
    assert "The hook uses the home" in cli("doctor", exits=1).stdout

    cli("install", host)

    [group] = json.loads(settings_of(host).read_bytes())["hooks"]["SessionStart"]
    assert shlex.split(group["hooks"][0]["command"])[1:3] == ["--home", str(tmp_path / "Ada's $home")]
    cli("uninstall")
    assert files_of(host) == {}


def move_program(now):
    now["hooks"]["SessionEnd"][0]["hooks"][0]["command"] = "/gone/evolve-hook --host claude-code"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda now: now.update(disableAllHooks=True), "switched off"),
        (lambda now: now["hooks"].pop("SessionEnd"), "are missing"),
        (lambda now: now["permissions"]["deny"].pop(), "are missing"),
        (move_program, "does not run"),
    ],
)
def test_doctor_notices_hooks_that_cannot_work(cli, change, cause):
    cli("install", "claude-code")
    edit(settings_of("claude-code"), change)

    report = cli("doctor", "--json", exits=1).json

    [fault] = [check for check in report["checks"] if not check["ok"]]
    assert cause in fault["message"]


def test_doctor_notices_a_conversation_that_ran_no_hook(cli):
    cli("install", "claude-code")
    assert cli("doctor", "--json").json["ok"]
    transcript = HOSTS["claude-code"].folder / "projects/shop/s1.jsonl"
    transcript.parent.mkdir(parents=True)
    transcript.write_text(json.dumps({"timestamp": f"{datetime.now(UTC) + timedelta(seconds=1):%FT%T}Z"}))

    assert "without running the hook" in cli("doctor", exits=1).stdout


def test_doctor_names_a_corrupt_store_and_a_broken_plugin(home):
    class Broken:
        @hookimpl
        def evolve_policies(self):
            raise RuntimeError("no licence file")

    home.mkdir()
    (home / "evolve.db").write_bytes(b"rubbish" * 1000)

    with Evolver.open(home, plugins=[Broken()]) as evolver:
        faults = {check.name: check.message for check in examine(evolver) if check.remedy}

    assert "evolve.db" in faults["store"]
    assert "no licence file" in faults["plugins"]


def test_doctor_finds_a_fleet_agents_machine_healthy(cli, postgres_url, tmp_path, monkeypatch):
    from tests.fleet.machines import Machines

    with Machines(tmp_path, postgres_url) as machines:
        laptop = machines.agent().home
        laptop.chmod(0o700)
        monkeypatch.setenv("EVOLVE_HOME", str(laptop))

        assert "sends its episodes to the fleet" in cli("doctor").stdout
