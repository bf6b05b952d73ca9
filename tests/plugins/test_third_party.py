import subprocess
import sys
from pathlib import Path

import pytest

from evolve import Evolver, hookimpl
from evolve.testing import PolicyContract, ScannerContract, TriggerContract
from tests.builders import rules, skill, store_episodes

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """The example plugin, built and installed by pip."""
    install = [
        "install",
        "-q",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        tmp_path,
        EXAMPLE,
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    sys.modules.pop("evolve_watchlist", None)


def test_an_installed_package_adds_a_policy_and_a_trigger(site, cli, evolver, monkeypatch):
    assert cli("plugins", "--json").json["plugins"]["watchlist"]["triggers"] == ["every-prompt"]
    store_episodes(evolver, "a", "b", "c")
    monkeypatch.setenv("EVOLVE_DISABLED", '["recovery", "triggers", "every-prompt"]')
    assert cli("learn", "--json").json["skills"] == []
    monkeypatch.setenv("EVOLVE_DISABLED", '["recovery", "triggers"]')
    (learned,) = cli("learn", "--json").json["skills"]
    assert learned["name"].endswith("often-fails")
    assert learned["trust"] == "VALIDATED"


def test_an_installed_package_adds_a_store(site, cli, monkeypatch):
    monkeypatch.setenv("EVOLVE_DATABASE_URL", f"timed+sqlite:///{site}/timed.db")
    cli("remember", "Use tabs.")
    assert cli("audit", "verify", "--json").json["ok"]
    with Evolver.open() as evolver:
        assert "Use tabs." in evolver.episode().context()
    assert (site / "timed.db").exists()


def test_the_example_passes_the_contracts():
    subprocess.run(
        [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"], cwd=EXAMPLE, check=True
    )


def test_a_plugin_that_does_not_load_is_named_and_holds_what_it_might_have_scanned(
    tmp_path, monkeypatch, cli
):
    info = tmp_path / "broken-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[evolve]\nbroken = no_such_module\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "no_such_module" in cli("plugins", "--json", exits=1).json["faults"][0]
    with Evolver.open() as evolver:
        assert rules(evolver.submit(skill())[0]) == {"gate.unscanned"}


def test_a_listener_hears_of_a_change_once_it_is_served_and_cannot_break_it():
    heard = []

    class Listener:
        @hookimpl
        def evolve_event(self, evolver, entry):
            heard.append((entry.action, len(evolver.search("build"))))
            raise RuntimeError("deaf")

    with Evolver.open(plugins=[Listener()]) as evolver:
        assert evolver.submit(skill())[0].subject.is_served
    assert heard == [
        ("skill.created", 0),
        ("version.quarantined", 0),
        ("version.activated", 1),
        ("skill.activated", 1),
    ]


class TestPolicies(PolicyContract):
    @pytest.fixture
    def policy(self, evolver):
        return evolver.plugins.policies[0]


class TestTriggers(TriggerContract):
    @pytest.fixture(params=["pattern", "feedback", "tool-calls", "turns"])
    def trigger(self, request, evolver):
        return next(trigger for trigger in evolver.plugins.triggers if trigger.name == request.param)


class TestRuleScanner(ScannerContract):
    @pytest.fixture
    def scanner(self, evolver):
        return evolver.plugins.scanners[0]
