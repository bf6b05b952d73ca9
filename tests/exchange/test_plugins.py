import json
from pathlib import Path

import pytest

from evolve.model.bundles import Layout
from evolve.model.phases import Phase
from tests.builders import served
from tests.exchange.trees import HOOKS, PLUGIN, approve_all, files_in, position, write, write_skill

MANIFEST = ".claude-plugin/plugin.json"


class Host:
    def __init__(self, refuses=None):
        self.refuses, self.calls, self.parts = refuses, [], []

    def register(self, bundle, part):
        if part.kind == self.refuses:
            raise RuntimeError("not supported")
        self.calls.append(f"+{part.kind}")
        self.parts.append(part.kind)
        return lambda: self.calls.append(
            f"-{self.parts.pop()}" if self.parts[-1] == part.kind else "disorder"
        )


@pytest.fixture
def kit(tmp_path):
    return write(tmp_path / "kit", PLUGIN)


def test_a_plugin_loads_whole_in_order_and_what_runs_waits(evolver, cli, kit):
    rows = cli("add", kit, "--json", exits=1).json
    before = position(evolver)
    cli("add", kit, exits=1)

    assert [(row["part"], row["verdict"]) for row in rows] == [
        *[(part, "pass") for part in ("manifest", "skill", "command", "agent")],
        *[(part, "hold") for part in ("hooks", "servers", "bin")],
        ("output-style", "pass"),
        ("files", "hold"),
    ]
    assert position(evolver) == before
    assert [hit["name"] for hit in evolver.search("release")] == ["tagging"]
    assert not (Path.home() / "stopped").exists()


def test_the_plugin_folder_follows_approval_and_revocation(evolver, cli, kit, tmp_path):
    out = tmp_path / "plugins/kit"
    evolver.exchange.add(kit)
    cli("sync", "--plugins", out.parent)
    passive = files_in(out)
    evolver.approve("kit-hooks")
    assert files_in(out) == passive, "a hook waits for the script that it calls"
    assert all(path.endswith((".md", "plugin.json")) for path in passive)

    approve_all(evolver)
    assert files_in(out) == sorted(PLUGIN)
    assert "${CLAUDE_PLUGIN_ROOT}/stop.sh" in (out / "hooks/hooks.json").read_text()
    assert (out / "bin/kit-version").stat().st_mode & 0o100

    cli("revoke", "kit-hooks", "--yes")
    assert files_in(out) == sorted(PLUGIN.keys() - {"hooks/hooks.json"})
    cli("remove", "kit")
    assert (files_in(out.parent), served(evolver)) == ([], [])


def test_an_update_keeps_the_approved_script_and_drops_what_was_dropped(evolver, kit, tmp_path):
    evolver.exchange.add(kit)
    approve_all(evolver)
    (kit / "commands/notes.md").unlink()
    evolver.exchange.add(write(kit, {"stop.sh": "echo changed\n"}))
    evolver.exchange.sync(tmp_path / "out", Layout.PLUGINS)

    assert [subject.ref for subject in evolver.held()] == ["kit-files@2"]
    assert (tmp_path / "out/kit/stop.sh").read_text() == PLUGIN["stop.sh"]
    assert not (tmp_path / "out/kit/commands").exists()


def test_removing_empties_the_queue_and_adding_again_fills_it(evolver, cli, kit):
    evolver.exchange.add(kit)
    assert "evolve remove kit" in cli("remove", "tagging", exits=1).stderr
    cli("remove", kit)
    assert (evolver.held(), served(evolver)) == ([], [])

    evolver.exchange.add(kit)
    assert (len(evolver.held()), len(served(evolver))) == (4, 5)


def test_registration_is_all_or_nothing_and_undone_last_first(evolver, kit):
    evolver.exchange.add(kit)
    approve_all(evolver)
    host = Host(refuses="servers")

    with evolver.exchange.attach(host) as attachment:
        assert attachment.bundles == []
        assert "kit-servers" in attachment.errors["kit"]
    done = ["manifest", "skill", "command", "agent", "hooks"]
    assert host.calls == [f"+{kind}" for kind in done] + [f"-{kind}" for kind in reversed(done)]


def test_an_attached_host_gets_what_is_approved_and_loses_what_is_revoked(evolver, kit):
    evolver.exchange.add(kit)
    host = Host()

    with evolver.exchange.attach(host) as attachment:
        assert "hooks" not in host.parts
        approve_all(evolver)
        [bundle] = attachment.bundles
        [hook] = bundle.hooks
        assert (hook.phase, hook.handler["command"]) == (Phase.TURN_END, f'sh "{bundle.root}/stop.sh"')
        assert Path(bundle.servers["tags"]["args"][0]).read_text() == PLUGIN["serve.sh"]
        assert bundle.expand("${EVOLVE_PLUGIN_ROOT}") == bundle.environment["CLAUDE_PLUGIN_ROOT"]
        evolver.revoke("kit-servers")
        assert {"hooks", "servers"} & set(host.parts) == {"hooks"}
    assert host.parts == []
    assert "disorder" not in host.calls


def test_the_table_of_phases_reads_both_ways():
    assert len({phase.event for phase in Phase}) == len(Phase) == 35
    assert all(Phase.named(phase.event) is Phase.named(phase.value) is phase for phase in Phase)
    assert Phase.TOOL_FAILED.event == "PostToolUseFailure"


def test_parts_at_other_paths_or_inside_the_manifest_are_governed_too(evolver, tmp_path):
    hooks = {"turn-end": HOOKS["hooks"]["Stop"]}
    manifest = {"name": "kit", "hooks": hooks, "commands": "./extra", "skills": ["./lib/build"]}
    write(tmp_path / "kit", {MANIFEST: manifest, "extra/go.md": "Go.", "settings.json": {"agent": "x"}})
    write_skill(tmp_path / "kit/lib", "build")
    evolver.exchange.add(tmp_path / "kit")
    evolver.exchange.sync(tmp_path / "out", Layout.PLUGINS)
    out = tmp_path / "out/kit"

    assert files_in(out) == [MANIFEST, "extra/go.md", "lib/build/SKILL.md"]
    written = json.loads((out / MANIFEST).read_text())
    assert written == {"name": "kit", "commands": ["./extra/go.md"], "skills": ["./lib/build"]}
    approve_all(evolver)
    assert list(json.loads((out / "hooks/hooks.json").read_text())["hooks"]) == ["Stop"]


def test_a_skill_that_a_hook_calls_into_waits_too(evolver, kit):
    hooks = json.dumps(HOOKS).replace("stop.sh", "skills/tagging/stop.sh")
    evolver.exchange.add(write(kit, {"hooks/hooks.json": hooks, "skills/tagging/stop.sh": "true\n"}))

    assert "tagging" in [subject.name for subject in evolver.held()]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({MANIFEST: "{"}, "line 1"),
        ({MANIFEST: "[" * 100_000}, "JSON"),
        ({MANIFEST: {"name": "kit", "commands": "../"}}, "outside"),
        ({MANIFEST: {"name": "kit", "skills": 7}}, "not a path"),
        ({MANIFEST: {"name": "kit", "hooks": "./absent.json"}}, "does not exist"),
        ({"hooks/hooks.json": {"hooks": {"Stop": "true"}}}, "Stop must have the form"),
        ({".mcp.json": []}, "JSON object"),
    ],
)
def test_a_broken_plugin_adds_nothing_and_spares_its_neighbours(evolver, kit, tmp_path, files, cause):
    write(kit, files)
    write_skill(tmp_path, "build")

    broken, _ = evolver.exchange.add(tmp_path)

    assert cause in broken.error
    assert [subject.name for subject in evolver.skills(all=True)] == ["build"]


def test_a_marketplace_loads_local_entries_and_lists_remote_ones(cli, tmp_path):
    entries = [
        {"name": "far", "source": {"source": "url", "url": "https://git.invalid/far.git"}},
        {"name": "one", "source": "./", "strict": False, "skills": ["./skills/build"]},
        {"name": "two", "source": "./", "strict": False, "skills": ["./skills/ship"]},
    ]
    market = write(tmp_path / "market", {".claude-plugin/marketplace.json": {"plugins": entries}})
    for name in ("build", "ship", "unlisted"):
        write_skill(market / "skills", name)

    rows = cli("add", market, "--json").json

    assert [(row["name"], row["plugin"], row["verdict"]) for row in rows if row["part"] == "skill"] == [
        ("far", "", "skipped"),
        ("build", "one", "pass"),
        ("ship", "two", "pass"),
        ("unlisted", "", "pass"),
    ]
    write(market, {".claude-plugin/marketplace.json": {"plugins": [{"name": "up", "source": "./.."}]}})
    assert "outside" in cli("add", market, exits=1).stdout


def test_links_to_its_skills_and_other_hosts_manifests_are_no_further_part(evolver, tmp_path):
    manifests = {f".{host}-plugin/plugin.json": {"name": "kit"} for host in ("claude", "codex")}
    root = write(tmp_path / "kit", manifests)
    write_skill(root / "shared", "tagging")
    for link, target in {"skills/tagging": "../shared/tagging", ".agents/skills": "../shared"}.items():
        (root / link).parent.mkdir()
        (root / link).symlink_to(target)

    added = evolver.exchange.add(root)

    assert [(each.plugin, each.part, each.verdict) for each in added] == [
        ("kit", "manifest", "pass"),
        ("kit", "skill", "pass"),
    ]
