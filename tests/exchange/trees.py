"""Skills and plugins on disk."""

import json

HOOKS = {
    "hooks": {"Stop": [{"hooks": [{"type": "command", "command": 'sh "${EVOLVE_PLUGIN_ROOT}/stop.sh"'}]}]}
}
PLUGIN = {
    ".claude-plugin/plugin.json": {"name": "kit", "version": "1.0.0", "description": "Tools for releases."},
    "skills/tagging/SKILL.md": "---\nname: tagging\ndescription: Tagging a release.\n---\nAnnotate tags.\n",
    "commands/notes.md": "---\ndescription: Draft release notes\n---\nList the merged changes.\n",
    "agents/checker.md": "---\nname: checker\ndescription: Checks a release.\n---\nRead the changelog.\n",
    "hooks/hooks.json": HOOKS,
    ".mcp.json": {"tags": {"command": "sh", "args": ["${CLAUDE_PLUGIN_ROOT}/serve.sh"]}},
    "bin/kit-version": "#!/bin/sh\necho 1.0.0\n",
    "output-styles/brief.md": "---\nname: brief\ndescription: Short answers.\n---\nBe brief.\n",
    "stop.sh": 'touch "$HOME/stopped"\n',
    "serve.sh": "exit 0\n",
}


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        path.chmod(0o755 if name.startswith("bin/") else 0o644)
    return root


def write_skill(parent, name, body="Run the build first.", extra="", files=()):
    manifest = f"---\nname: {name}\ndescription: How to {name}.\n{extra}---\n\n{body}\n"
    return write(parent / name, {"SKILL.md": manifest, **dict(files)})


def files_in(root):
    return sorted(path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())


def states(report):
    return {line.name: line.state for line in report.lines}


def approve_all(evolver):
    for subject in evolver.held():
        evolver.approve(subject.ref)


def position(evolver):
    with evolver.read() as tx:
        return tx.ledger.head().position
