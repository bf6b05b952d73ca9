from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evolve.errors import EvolveError
from evolve.model.folders import File
from evolve.model.manifest import Manifest

CLEAN = "---\nname: notes\ndescription: 'Use when: it''s late'\n---\n\nBody.\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        "\n" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("---\n", "--- \n"),
        '---\n{name: notes, description: "Use when: it\'s late"}\n---\nBody.',
        "---\nname: notes\ndescription: Use when: it's late\n---\nBody.",
        "---\nname: notes\ndescription: Use when: it's\n  late\n---\nBody.",
    ],
)
def test_field_report_13_a_manifest_as_people_save_it_loads_as_the_clean_one(text):
    assert File(path="SKILL.md", data=text.encode()).manifest == Manifest.parse(CLEAN)


def test_field_report_13_other_keys_survive_a_repair():
    manifest = Manifest.parse("---\ndescription: a: b\ntags: [x, y]\nargument-hint: [a] [b]\n1: one\n---\n")
    assert manifest.extra == {"tags": ["x", "y"], "argument-hint": "[a] [b]", "1": "one"}
    assert Manifest.parse(manifest.render()) == manifest


@pytest.mark.parametrize(
    ("frontmatter", "message"),
    [
        ("name: a\nmetadata:\n  x: 1\n y: 2\n---", "line 5"),
        ("name: a", "line 1.*never ends"),
        ("- a\n- b\n---", "key: value"),
        ("a: " + "[" * 400 + "]" * 400 + "\n---", "limit of 32 levels"),
        (ALIASES + "---", "10,000 values"),
        ("a: &a [*a]\n---", "refers to nothing"),
        ("a: " + "x" * 70_000 + "\n---", "limit of 65,536"),
        ("a: !!bool maybe\n---", "tag"),
    ],
    ids=lambda value: value[:20],
)
def test_unusable_frontmatter_names_its_file_and_cause(frontmatter, message):
    with pytest.raises(EvolveError, match=rf"agents/a\.md.*{message}"):
        Manifest.parse(f"---\n{frontmatter}\n", "agents/a.md")


@given(st.text("ab:-[]{}&*!|>'\"#?<= \n\t\0", max_size=40))
def test_any_frontmatter_loads_or_gives_an_expected_error(source):
    with suppress(EvolveError):
        assert Manifest.parse(f"---\n{source}\n---\nBody.").body.endswith("Body.")
