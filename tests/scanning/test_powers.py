import pytest

from evolve.model.folders import File, Folder


@pytest.mark.parametrize(
    ("folder", "rule"),
    [
        (Folder.of("a", "b", "c", File(path="tool.py", data=b"")), "program"),
        (Folder.of("a", "b", "c", File(path="notes", data=b"#!/bin/sh")), "program"),
        (Folder.of("a", "b", "c", File(path="notes.txt", data=b"", executable=True)), "program"),
        (Folder.of("a", "b", "c", File(path="hooks/hooks.json", data=b"{}")), "host-settings"),
        (Folder.of("a", "b", "c", File(path=".mcp.json", data=b"{}")), "host-settings"),
        (Folder.of("a", "b", "c", **{"allowed-tools": "Bash"}), "grants-rights"),
        (Folder.of("a", "b", "c", File(path="agents/x.md", data=b'---\n"hooks": [1]\n---')), "grants-rights"),
        (Folder.of("a", "b", "Today is !`date`."), "inline-shell"),
        (Folder.of("a", "b", "```!\ndate\n```"), "inline-shell"),
    ],
)
def test_what_executes_or_grants_rights_is_a_power(folder, rule):
    assert [power.rule for power in folder.powers()] == [rule]


def test_prose_and_code_samples_are_not():
    assert Folder.of("a", "b", "Use `println!` and `vec!`.\n```sh\nmake\n```").powers() == []


def test_a_power_stops_only_machine_written_content(objections):
    files = {"scripts/run.sh": b"make\n"}
    assert [finding.rule for finding in objections(files=files)] == ["program"]
    assert objections(level="imported", files=files) == []


def test_a_changed_copy_forgets_what_was_cached():
    folder = Folder.of("a", "b", "c")
    other = Folder.of("x", "y", "z")
    assert (folder.manifest.name, len(folder.digest)) == ("a", 64)
    copy = folder.replace(files=other.files)
    assert (copy.manifest.name, copy.digest) == ("x", other.digest)
