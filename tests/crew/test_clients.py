import json

import pytest

from tests.hosts.rig import Rig, run, say
from tests.hosts.scenario import add

pytestmark = pytest.mark.clients


@pytest.mark.parametrize("client", ["claude-code", "codex"])
def test_a_real_client_completes_a_task(client, shop, evolver, tmp_path):
    add(evolver, "invoices", "Numbering invoices.", "Start each number with the year.")
    with Rig(tmp_path) as rig:
        rig.script(run("cp README.md sign.md"), say("Done."))
        arguments = shop.arguments("## Hang the sign", "--worker", client, "--check", "test -f sign.md")
        summary = json.loads(rig.run("evolve", *arguments, "--json"))
        first, _ = rig.requests()
    assert "Hang the sign" in first
    assert "Numbering invoices." in first
    assert shop.read("sign.md") == "A shop."
    assert summary["tokens"]["work"] == 40
