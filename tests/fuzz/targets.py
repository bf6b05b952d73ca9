"""Each target puts bytes where a reader finds them, and fails unless that ends in a result or a clear error.

Hypothesis drives them in the tests, and atheris in the benchmarks.
"""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from evolve import EvolveError
from tests.exchange.trees import PLUGIN, write

TRANSCRIPTS = sorted((Path(__file__).parents[2] / "examples" / "transcripts").glob("*/*"))
MANIFEST = """---
name: release
description: >
  Cut a release: tag, build, publish.
allowed-tools: [Read, "Bash(git tag:*)"]
metadata: {owner: &team tools, reviewers: [*team]}
---
# Release

Run `make dist`, then read [the notes](references/notes.md). <!-- 不要跳过检查 -->
"""
MARKET = {"name": "shop", "plugins": [{"name": "kit", "source": "./", "skills": ["./skills/tagging"]}]}
PLUGIN_FILES = PLUGIN | {".claude-plugin/marketplace.json": MARKET}
PLUGIN_PARTS = [name for name in PLUGIN_FILES if name.endswith((".json", ".md"))]


def as_bytes(content):
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def transcript(evolver, folder, data):
    (folder / "log.jsonl").write_bytes(data)
    learned = evolver.learn(folder / "log.jsonl")
    assert not learned.failed, learned.problems
    assert not any("reader failed" in skipped.reason for skipped in learned.intake.skipped), learned.intake


def skill(evolver, folder, data):
    add(evolver, write(folder / "release", {"SKILL.md": data}))


def plugin(evolver, folder, data):
    """The first byte chooses which of the plugin's files the rest becomes."""
    shutil.rmtree(folder / "kit", ignore_errors=True)
    part = PLUGIN_PARTS[int.from_bytes(data[:1]) % len(PLUGIN_PARTS)]
    add(evolver, write(folder / "kit", PLUGIN_FILES | {part: data[1:]}))


def add(evolver, source):
    with suppress(EvolveError):
        for added in evolver.exchange.add(source):
            assert "gate.unscanned" not in repr(added), added


SEEDS = {
    transcript: [path.read_bytes() for path in TRANSCRIPTS],
    skill: [MANIFEST.encode()],
    plugin: [bytes([place]) + as_bytes(PLUGIN_FILES[part]) for place, part in enumerate(PLUGIN_PARTS)],
}
TOKENS = [
    *(b"null", b"true", b"-1", b"1e999", b"9" * 30, b'""', b"[]", b"{}", b"[[]]", b'{"a": {}}', b'"../.."'),
    *(b'"\\ud800"', b'"\\u0000"', b'"0001-01-01T00:00:00+23:59"', b'"9999-12-31T23:59:59-23:59"'),
    *(b"\0", b"\xff", b"\xef\xbb\xbf", b"\r\n", b"\n---\n", b"!!binary ", b"&a [*a]", b"? ", b"2027-13-45"),
]
