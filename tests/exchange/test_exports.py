import pytest
from skills_ref import read_properties, validate

from evolve import Evolver
from evolve.exchange.exports import without_homes
from tests.exchange.trees import write, write_skill

CLEAN = "---\nname: build\ndescription: 'Use when: building'\n---\nRun make.\n"
AS_SAVED = {
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "flow": "---\n{name: build, description: 'Use when: building', allowed-tools: [Read]}\n---\nRun make.",
    "extra": CLEAN.replace("name:", "tags: [a, b]\nmetadata: {n: 1, day: 2026-01-02, in: {x: ---}}\nname:"),
    "colon": CLEAN.replace("'", ""),
}


@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_field_report_13_an_untidy_skill_loads_and_leaves_strictly_valid(evolver, tmp_path, text):
    evolver.exchange.add(write(tmp_path / "Other Name", {"SKILL.md": text}))
    evolver.exchange.sync(tmp_path / "out")
    properties = read_properties(tmp_path / "out/build")

    assert evolver.show("build").folder.manifest.body == "Run make."
    assert validate(tmp_path / "out/build") == []
    assert (properties.description, properties.metadata["evolve-origin"]) == (
        "Use when: building",
        "imported",
    )


def test_an_export_takes_the_stores_name_and_still_waits_to_be_asked_for(evolver, tmp_path):
    evolver.exchange.add(write_skill(tmp_path / "a", "ship"))
    evolver.exchange.add(write_skill(tmp_path / "b", "ship", extra="disable-model-invocation: true\n"))
    evolver.exchange.sync(tmp_path / "out")

    assert validate(tmp_path / "out/ship-2") == []
    assert read_properties(tmp_path / "out/ship-2").description.startswith("Use only when the user asks")


def test_field_report_17_an_export_has_a_placeholder_for_a_home(cli, learned, tmp_path):
    learned("cache", "The cache is in /home/ann/.cache/build.")
    cli("sync", tmp_path / "out", "--agents-md", tmp_path / "AGENTS.md")

    for path in (tmp_path / "out/cache/SKILL.md", tmp_path / "AGENTS.md"):
        assert "The cache is in ~/.cache/build." in path.read_text()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cd /Users/ann.lee/src, then /home/bo.", "cd ~/src, then ~."),
        (r"C:\Users\Ann Lee\src and /mnt/c/Users/ann/src", r"~\src and ~/src"),
        ("cc -I/home/ann/include file:///home/ann/a", "cc -I~/include file://~/a"),
        ("https://site.invalid/home/news src/home/page.tsx /Users/42 /home/node/app", None),
    ],
)
def test_homes_are_told_from_other_paths(text, expected):
    assert without_homes(text) == (expected or text)


def test_machine_written_text_stays_marked_from_store_to_store(evolver, learned, tmp_path):
    learned("build", "Run make.")
    evolver.exchange.sync(tmp_path / "first")
    with Evolver.open(tmp_path / "teammate") as teammate:
        [added] = teammate.exchange.add(tmp_path / "first")
        teammate.exchange.sync(tmp_path / "second")

    assert added.subject.version.authorship == "relayed"
    assert read_properties(tmp_path / "second/build").metadata == {"evolve-origin": "learned"}
