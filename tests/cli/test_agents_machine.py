"""The core's commands on a machine whose database role sees only what is served."""

from tests.builders import skill, stumble
from tests.fleet.machines import Machines


def test_it_shows_what_is_served_and_refuses_the_rest(tmp_path, postgres_url, cli, monkeypatch):
    (earlier := tmp_path / "ledger.csv").write_text("kept")
    with Machines(tmp_path, postgres_url) as machines:
        machines.owner.submit(skill("Served words."))
        stumble(laptop := machines.agent())
        monkeypatch.setenv("EVOLVE_HOME", str(laptop.home))
        assert "serves 1 skill." in cli("status").stdout
        assert cli("status", "--json").json["skills"] == {"active": 1}
        assert "Served words." in cli("show", "build").stdout
        for command in ("why", "build"), ("log",), ("served", "build"), ("audit", "export", "-o", earlier):
            assert "only a part of the store" in cli(*command, exits=1).stderr
    assert earlier.read_text() == "kept"
