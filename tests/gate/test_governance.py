from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context

import pytest

from evolve import EvolveError, Evolver
from evolve.errors import ConflictError, NotAllowedError
from evolve.model.proposals import Decision, Merge, Proposal
from evolve.model.scans import Finding, Verdict
from evolve.model.skills import Scope
from evolve.testing.samples import FAILURE
from tests.builders import AGENT, lesson, served, skill, store_episodes

DOUBT = Finding(rule="doubt", reason="It looks odd.")


def patch(body):
    with Evolver.open() as evolver:
        return evolver.submit(skill(body, base="build@1"))[0].decision


def test_field_report_14_of_two_patches_to_one_version_one_wins(database_url, evolver):
    evolver.submit(skill())
    evolver.close()
    with ProcessPoolExecutor(2, get_context("fork")) as pool:
        decisions = list(pool.map(patch, ["One edit.", "Another edit."]))
    assert sorted(decisions) == [Decision.ACTIVATED, Decision.CONFLICT]
    (loser,) = evolver.held()
    assert loser.outdated
    with pytest.raises(ConflictError, match="is live now"):
        evolver.approve(loser.ref)


def test_a_held_or_rejected_patch_leaves_the_live_version(evolver):
    evolver.submit(skill())
    evolver.submit(skill("Odd.", base="build@1", concerns=(DOUBT,)))
    assert served(evolver) == ["build@1"]
    assert evolver.reject("build").ref == "build@2"
    assert served(evolver) == ["build@1"]


def test_a_name_from_another_source_gets_a_suffix(evolver):
    name = "b" * 64
    evolver.submit(skill("One.", name, source="a"), skill("Two.", name, source="b"))
    evolver.submit(skill("Three.", name, source="b"))
    assert served(evolver) == [f"{'b' * 62}-2@2", f"{name}@1"]


def test_a_lesson_changes_only_when_it_reaches_further(evolver):
    def decide(*ids, **fields):
        return evolver.submit(lesson(store_episodes(evolver, *ids, **fields)), actor=AGENT)[0].decision

    assert [decide("a"), decide("b"), decide("c", project="other")] == ["activated", "unchanged", "activated"]
    assert evolver.show("use-make-test").scope.projects == ("other", "shop")
    evolver.rollback("use-make-test")
    assert decide("d", project="other") is Decision.UNCHANGED


@pytest.mark.parametrize("act", ["reject", "revoke"])
def test_what_was_turned_down_is_not_proposed_again(evolver, act):
    evolver.submit(lesson(store_episodes(evolver, "a")), actor=AGENT)
    getattr(evolver, act)("use-make-test")
    again = lesson(store_episodes(evolver, "b", project="other"), source="elsewhere")
    assert evolver.submit(again, actor=AGENT)[0].decision is Decision.UNCHANGED
    assert served(evolver) == []


def test_promise_3_a_rejection_can_be_undone(evolver):
    evolver.submit(skill())
    evolver.reject("build")
    with evolver.change() as change:
        assert not change.restore("build").is_served
    assert evolver.approve("build").is_served


def test_promise_1_nothing_revives_a_revoked_version_or_serves_a_draft(evolver):
    evolver.submit(skill("One."))
    evolver.submit(skill("Odd.", concerns=(DOUBT,)))
    evolver.submit(skill("Three."))
    evolver.revoke("build@1")
    for act, ref in [
        (act, ref) for act in ("rollback", "approve") for ref in ("build", "build@1", "build@2")
    ]:
        with pytest.raises(EvolveError):
            getattr(evolver, act)(ref)
    with pytest.raises(EvolveError, match="is revoked"), evolver.change() as change:
        change.restore("build@1")
    assert served(evolver) == ["build@3"]


def test_what_the_scan_rejects_must_be_waived_by_name(evolver):
    evolver.submit(skill(concerns=(DOUBT.replace(verdict=Verdict.REJECT),)))
    with evolver.change() as change:
        change.restore("build")
    with pytest.raises(EvolveError, match="evolve waive build@1 doubt"):
        evolver.approve("build")
    with evolver.change() as change:
        assert change.waive("build", "doubt", "It is an example.").is_served


def test_revoking_a_merged_skill_withdraws_the_merge_and_frees_the_rest(evolver):
    cited = {"evidence": store_episodes(evolver, "a"), "signatures": (FAILURE.key,)}
    evolver.submit(skill(name="build-a", **cited), skill(name="build-b", **cited), actor=AGENT)
    evolver.submit(Proposal(content=Merge(name="build"), merges=("build-a", "build-b")), actor=AGENT)
    evolver.submit(skill("An edit of the merge.", base="build@1"))
    evolver.revoke("build-a")
    assert served(evolver) == ["build-b@1"]


@pytest.mark.parametrize(
    ("act", "arguments"),
    [("approve", ()), ("trust", ()), ("waive", ("doubt", "why")), ("set_scope", (Scope(),))],
)
def test_only_a_person_may(evolver, act, arguments):
    evolver.submit(skill(concerns=(DOUBT,)))
    with pytest.raises(NotAllowedError, match="agent:coder"), evolver.change(AGENT) as change:
        getattr(change, act)("build", *arguments)


def test_the_queue_has_a_cap_and_an_expiry_and_loses_nothing(evolver, monkeypatch):
    monkeypatch.setenv("EVOLVE_QUEUE_LIMIT", "2")
    for name in "abc":
        evolver.submit(skill(name=name), actor=AGENT)
    assert [subject.name for subject in evolver.held()] == ["b", "c"]
    evolver.now = lambda: datetime.now(UTC) + timedelta(days=61)
    with evolver.change() as change:
        change.restore("a")
    evolver.learn()
    assert [subject.name for subject in evolver.held()] == ["a"]


def test_promise_4_a_change_and_its_entries_commit_together(evolver):
    evolver.submit(skill())
    entries = evolver.status().ledger
    with pytest.raises(EvolveError), evolver.change() as change:  # noqa: PT012
        change.revoke("build")
        change.trust("build")
    assert (served(evolver), evolver.status().ledger) == (["build@1"], entries)
    assert "Run the build first." in evolver.episode().load_skill("build")
