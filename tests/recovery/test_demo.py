"""The example transcripts show each kind of lesson, and one that is held."""

from pathlib import Path

TRANSCRIPTS = Path(__file__).parents[2] / "examples" / "transcripts"


def test_the_examples_teach_these_lessons(cli):
    learned = cli("learn", TRANSCRIPTS, "--json").json

    assert learned["skipped"] == []
    assert {skill["name"]: skill["trust"] for skill in learned["skills"]} == {
        "use-uv-run-pytest-instead-of-pytest": "VALIDATED",
        "run-docker-compose-up-d-db-before-uv-run-pytest": "VALIDATED",
        "run-git-pull-rebase-before-git-push": "VALIDATED",
        "use-pnpm-install-instead-of-npm-install": "VALIDATED",
        "use-priority-high-instead-of-priority-urgent-with-open-ticket": "VALIDATED",
        "use-search-help-instead-of-web-search": "VALIDATED",
        "mind-lint-rules-e722-f401": "VALIDATED",
        "pass-no-verify-to-git-commit": "DRAFT",
    }
