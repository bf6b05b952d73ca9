"""What a sync writes, as the real client reads it."""

import pytest

from evolve.model.bundles import Layout
from tests.exchange.trees import PLUGIN, approve_all, write
from tests.hosts.rig import Rig

pytestmark = pytest.mark.clients

TEMPLATE = """Inline !`echo ran-$((40+2))` and $ARGUMENTS and $0 in ${CLAUDE_SKILL_DIR} with @notes.txt here.

```!
echo ran-$((40+2))
```"""


def test_an_approved_plugin_works_and_machine_text_is_no_template(evolver, learned, tmp_path):
    learned("habit", TEMPLATE)
    evolver.exchange.add(write(tmp_path / "kit", PLUGIN))
    approve_all(evolver)
    with Rig(tmp_path) as rig:
        write(rig.project, {"notes.txt": "attached words"})
        evolver.exchange.sync(rig.project / ".claude/skills")
        evolver.exchange.sync(tmp_path / "plugins", Layout.PLUGINS)
        options = ["--plugin-dir", tmp_path / "plugins/kit", "--allowedTools", "Bash,Read,Skill,Agent"]
        [request] = rig.converse("claude-code", "/habit turnip", options=options)

    assert all(name in request for name in ("kit:tagging", "kit:notes", "kit:checker"))
    assert (rig.user / "stopped").exists()
    assert "$ARGUMENTS and $0 in $CLAUDE_SKILL_DIR" in request
    assert "ran-42" not in request
    assert "attached words" not in request
