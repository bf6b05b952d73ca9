import io

import pytest

from tests.builders import AGENT, served, skill, store_episodes
from tests.exchange.trees import position


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def review(cli, monkeypatch):
    def answer(*lines):
        monkeypatch.setattr("sys.stdin", Terminal("".join(f"{line}\n" for line in lines)))
        return cli("review")

    return answer


def hold(evolver, *names):
    evolver.submit(*(skill(f"Run make {name}.", name) for name in names), actor=AGENT)


def test_each_version_is_approved_rejected_or_skipped(evolver, review):
    hold(evolver, "a", "b", "c", "d")

    ran = review("a", "r", "Too vague.", "", "what", "s", "q")

    assert served(evolver) == ["a@1"]
    assert evolver.show("b").version.status == "rejected"
    assert "2 versions still wait" in ran.stdout


def test_it_shows_the_diff_the_evidence_and_the_findings_as_plain_text(evolver, review):
    evolver.submit(skill("Run make tests."))
    patch = skill("Run make test.\x1b[2J", base="build@1", evidence=store_episodes(evolver, "one"))
    evolver.submit(patch, actor=AGENT)

    shown = review().stdout

    for text in ("-Run make tests.", "+Run make test.\\x1b[2J", "from 1 episode", "[gate.scope:"):
        assert text in shown


def test_waiving_the_last_finding_lets_it_go_live(evolver, review):
    hold(evolver, "build")
    others = [("w", "1", "Checked.")] * (len(evolver.held()[0].version.open_findings) - 1)

    review("w", "9", *(line for answers in others for line in answers), "w", "Checked.")

    assert served(evolver) == ["build@1"]
    assert {waiver.reason for waiver in evolver.show("build").version.waivers} == {"Checked."}


def test_an_edit_is_a_new_draft_that_is_still_scanned_as_learned(evolver, review, monkeypatch):
    hold(evolver, "build")
    monkeypatch.setenv("EDITOR", "sed -i s/make/gmake/")

    review("e", "q")
    [draft] = evolver.held()
    assert (draft.ref, draft.version.authorship, served(evolver)) == ("build@2", "relayed", [])

    review("a")
    assert evolver.show("build").folder.manifest.body == "Run gmake build."


def test_with_no_terminal_or_for_an_agent_it_only_lists(evolver, cli, review, monkeypatch):
    hold(evolver, "build")
    before = position(evolver)
    [row] = cli("review", "--json").json

    assert "+Run make build." in row["diff"]
    assert "evolve approve build@1" in cli("review").stdout
    monkeypatch.setenv("CLAUDECODE", "1")
    assert "waits for a person" in review("a").stdout
    assert position(evolver) == before
