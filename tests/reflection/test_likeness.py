import pytest

from evolve.model.likeness import same_skill
from evolve.model.manifest import Manifest
from evolve_policies.reflection.patches import patched

KNOWN = {
    "release": Manifest(
        name="release",
        description="Publishing a package",
        body="Bump the version. Install the wheel. Tag the commit, and push the tag.",
    ),
    "构建": Manifest(name="构建", description="构建项目", body="先安装依赖，然后运行构建脚本。"),
}


@pytest.mark.parametrize(
    ("name", "body", "same"),
    [
        ("Release", "Other words.", "release"),
        (
            "ship",
            "After bumping versions and installing wheels, tag commits and push. Announce it.",
            "release",
        ),
        ("编译", "先安装依赖，然后运行构建脚本。最后清理缓存。", "构建"),
        ("hotfix", "Branch from the last tag, cherry-pick the commit, and push.", None),
        ("", "", None),
    ],
)
def test_field_report_3_a_skill_is_known_by_its_steps(name, body, same):
    assert same_skill(Manifest(name=name, body=body), KNOWN) == same


@pytest.mark.parametrize(
    ("body", "steps", "after"),
    [
        (
            "1. Build it.\n2. Ship it.",
            ["Lint first.", "Build it."],
            "1. Lint first.\n2. Build it.\n3. Ship it.",
        ),
        ("Build:\n```\nmake\n```\nEnd.", ["make", "Lint."], "Build:\n```\nmake\n```\n- Lint.\nEnd."),
        ("- Build it\n  slowly.\n- Ship.", ["Build it", "Lint."], "- Build it\n  slowly.\n- Lint.\n- Ship."),
        ("- Serve on `port 80`.", ["Serve on `port 81`."], "- Serve on `port 80`.\n- Serve on `port 81`."),
        ("- Run the tests.", ["Then run all tests"], "- Run the tests."),
    ],
)
def test_a_new_step_goes_in_beside_the_one_that_the_model_quotes(body, steps, after):
    assert patched(body, steps, ()) == after
