"""Each fault gives a clear message, and once it has passed, nothing is missing."""

import threading
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from evolve import Evolver
from evolve.learn.progress import Progress
from evolve.learn.states import EvolutionState
from tests.builders import plugin, served, stumble

pytestmark = pytest.mark.usefixtures("database_url")


def stumble_in(times):
    with Evolver.open() as evolver:
        return [stumble(evolver) for _ in range(times)]


def recovers(cli, episodes):
    cli("learn")
    assert cli("status", "--json").json["episodes"] == episodes
    assert "learned" in [skill["origin"] for skill in cli("list", "--json").json]
    assert cli("audit", "verify", "--json").json["ok"]


def test_a_full_disk(cli, disk):
    cli("remember", "Use tabs.")
    stumble_in(3)
    disk.fill()
    assert "No space left" in stumble_in(1)[0].problem
    ran = cli("learn", exits=1)
    assert "No space left" in ran.stderr or "disk is full" in ran.stderr
    disk.empty()
    recovers(cli, 3)


def test_a_read_only_home(cli, disk):
    cli("remember", "Use tabs.")
    stumble_in(3)
    disk.remount("ro")
    assert "Read-only file system" in stumble_in(1)[0].problem
    assert "Read-only file system" in cli("learn", exits=1).stderr
    disk.remount("rw")
    recovers(cli, 3)


def test_a_cut_spool_record(cli, home):
    [*_, last] = stumble_in(4)
    path = home / "spool" / f"{last.id}.jsonl"
    path.write_bytes(path.read_bytes()[:-40])
    last.finish(success=True)
    assert "Skipped 1 unreadable line" in cli("learn").stdout
    recovers(cli, 4)


@pytest.mark.parametrize("damage", [lambda data: b"junk" * 999, lambda data: data[: len(data) // 3]])
def test_a_corrupt_catalog(cli, home, damage):
    stumble_in(3)
    cli("learn")
    (home / "catalog.db").write_bytes(damage((home / "catalog.db").read_bytes()))
    assert "`evolve list` repairs it" in stumble_in(1)[0].problem
    recovers(cli, 4)
    assert "make test" in Evolver.open().episode(project="shop").context()


@pytest.mark.parametrize("years", [-10, 10])
def test_a_clock_that_jumps(cli, years):
    [first, *_] = stumble_in(3)
    cli("learn")
    with Evolver.open(clock=lambda: datetime.now(UTC) + timedelta(days=365 * years)) as jumped:
        jumped.learn()
        assert jumped.curation.run().actions == ()
        with jumped.write() as tx:
            lease = {"holder": "elsewhere", "expires_at": jumped.now(), "state": EvolutionState.REVIEWING}
            tx.records.put(Progress.of(tx, "default").replace(**lease))
    recovers(cli, 3)
    with Evolver.open() as evolver, evolver.read() as tx:
        assert not Progress.of(tx, "default").running
        assert tx.episodes.get(first.id).steps[0].text == "Run the tests."


@pytest.fixture(params=["raises", "hangs"])
def misbehave(request, monkeypatch):
    """A plugin's method, and what Evolve should say of it."""
    over = threading.Event()

    def act(*_):
        if request.param == "raises":
            raise RuntimeError("out of order")
        over.wait()

    yield act, "out of order" if request.param == "raises" else "no answer within plugin_seconds"
    over.set()


@pytest.mark.parametrize("kind", ["policies", "triggers", "scanners", "curators"])
def test_a_plugin_that_raises_or_hangs(cli, misbehave, monkeypatch, kind):
    act, cause = misbehave
    stumble_in(3)
    faulty = SimpleNamespace(name="faulty", propose=act, fires=act, scan=act, advise=act)
    with monkeypatch.context() as patch, Evolver.open(plugins=[plugin(**{kind: [faulty]})]) as evolver:
        patch.setenv("EVOLVE_PLUGIN_SECONDS", "0.3")
        messages = [*evolver.learn().problems, *evolver.curation.run().problems]
        messages += [finding.reason for held in evolver.held() for finding in held.version.findings]
        assert any("faulty" in message and cause in message for message in messages)
        assert not (kind == "scanners" and served(evolver))
    recovers(cli, 3)
