import os

import pytest

from evolve.errors import EvolveError
from evolve.exchange.folders import MAX_BYTES, MAX_ENTRIES, find_skills, read_folder


def test_skills_are_found_at_any_depth_and_by_their_manifest(skill, tmp_path):
    skills = [skill(".claude/skills/a"), skill("b"), skill("b/inner")]
    assert find_skills(tmp_path) == skills
    assert find_skills(skills[1] / "SKILL.md") == [skills[1]]


def test_files_keep_their_bytes_and_mode_and_inner_links_become_copies(skill):
    path = skill(files={"scripts/run": b"make\r\n", ".git/config": b"private"})
    (path / "scripts/run").chmod(0o755)
    (path / "bin").symlink_to("scripts")
    folder, findings = read_folder(path)
    assert findings == ()
    assert [(file.path, file.executable) for file in folder.files] == [
        ("SKILL.md", False),
        ("bin/run", True),
        ("scripts/run", True),
    ]
    assert folder.get("bin/run").data == b"make\r\n"


def test_what_cannot_be_read_is_named_and_left_out(skill):
    path = skill(files={".git/config": b"private", "bad\nname": b""})
    os.mkfifo(path / "pipe")
    for name, target in {
        "loop": ".",
        "self": "self",
        "gone": "nothing",
        "up": "..",
        "git": ".git/config",
    }.items():
        (path / name).symlink_to(target)
    folder, findings = read_folder(path)
    assert [file.path for file in folder.files] == ["SKILL.md"]
    assert {each.file for each in findings} == {"pipe", "loop", "self", "gone", "up", "git", "bad\\nname"}


def test_a_folder_past_a_limit_is_refused(skill):
    large = skill("large", files={"blob": b""})
    os.truncate(large / "blob", MAX_BYTES * 100)
    many = skill("many", files={str(number): b"" for number in range(MAX_ENTRIES)})
    deep = skill("deep", files={"a/" * 40 + "file": b""})
    for path, unit in ((large, "bytes"), (many, "files"), (deep, "levels")):
        with pytest.raises(EvolveError, match=rf"limit of [\d,]+ {unit}"):
            read_folder(path)
