import pytest

from tests.hosts.rig import Rig, run

pytestmark = pytest.mark.clients


@pytest.mark.parametrize("host", ["claude-code", "codex"])
def test_a_real_client_follows_the_script_with_only_loopback(host, tmp_path):
    with Rig(tmp_path) as rig:
        first, second = rig.converse(host, "say something", run("echo one   two"))
        links = rig.run("ip", "-oneline", "link", "show", "up")

    assert "say something" in first
    assert "one two" in second
    assert [line.split()[1] for line in links.splitlines()] == ["lo:"]
