"""Promise 2: machine-written text earns its way in."""

from types import SimpleNamespace

import pytest

from evolve import Evolver, hookimpl
from evolve.model.folders import File, Folder
from evolve.model.proposals import Decision, Lesson, Merge, Proposal
from evolve.model.skills import Evidence, Scope
from evolve.testing.samples import FAILURE
from tests.builders import AGENT, lesson, plugin, rules, served, skill, store_episodes


def submit(evolver, proposal):
    return evolver.submit(proposal, actor=AGENT)[0]


def test_a_persons_skill_goes_live_everywhere(evolver):
    (added,) = evolver.submit(skill())
    assert (
        added.subject.summary().items()
        >= {"trust": "VALIDATED", "origin": "imported", "projects": ()}.items()
    )


def test_promise_2_a_lesson_goes_live_only_where_its_fix_was_seen(evolver):
    fixed = store_episodes(evolver, "a", "b")
    (unfixed,) = store_episodes(evolver, "c", project="other")
    evidence = (*fixed, unfixed.replace(refs=unfixed.refs[:1]))
    learned = submit(evolver, lesson(evidence, scope=Scope(projects=("wishful",))))
    assert learned.decision is Decision.ACTIVATED
    assert learned.subject.scope.projects == ("shop",)


@pytest.mark.parametrize(
    "change",
    [
        {"evidence": ()},
        {"evidence": (Evidence(kind="failure", episode="unknown", refs=("a.2", "a.3")),)},
        {"evidence": (Evidence(kind="failure", episode="a", refs=("a.2",)),)},
        {"evidence": (Evidence(kind="failure", episode="a", refs=("a.3", "a.2")),)},
        {"evidence": (Evidence(kind="failure", episode="a", refs=("a.2", "b.3")),)},
        {"evidence": (Evidence(kind="failure", episode="own", refs=("own.2", "own.3")),)},
        {"evidence": (Evidence(kind="episode", episode="a", refs=("a.3",)),)},
        {"evidence": (Evidence(kind="hearsay"),)},
        {"signatures": ("another",)},
        {"fix": "gmake check"},
    ],
)
def test_promise_2_a_lesson_is_held_unless_the_store_bears_it_out(evolver, change):
    store_episodes(evolver, "own", learnable=False)
    held = submit(evolver, lesson(store_episodes(evolver, "a", "b")).replace(**change))
    assert (held.decision, rules(held), served(evolver)) == (Decision.HELD, {"gate.evidence"}, [])


@pytest.mark.parametrize("slot", ["x" * 201, "two\nlines", ["x"] * 21, {"nested": ["\x1b"]}, b"bytes"])
def test_free_text_cannot_pass_for_a_slot(evolver, slot):
    bad = lesson((), content=Lesson(template="plain", slots={"fix": slot}))
    refused, added = evolver.submit(bad, skill())
    assert (refused.decision, added.decision) == (Decision.INVALID, Decision.ACTIVATED)


def test_a_slot_cannot_close_its_quotes(evolver):
    name = submit(evolver, lesson((), "a` b")).subject.name
    assert evolver.show(name).folder.manifest.body == "Run `` a` b ``."


def test_promise_2_free_text_needs_both_evidence_and_a_model_review(evolver, home):
    cited = {"evidence": store_episodes(evolver, "a"), "signatures": (FAILURE.key,)}
    assert submit(evolver, skill(name="both", **cited)).decision is Decision.ACTIVATED
    assert rules(submit(evolver, skill(name="uncited"))) == {"gate.evidence", "gate.unreviewed"}
    with Evolver.open(home) as no_model:
        assert rules(submit(no_model, skill(name="unreviewed", **cited))) == {"gate.unreviewed"}


def test_promise_2_what_can_execute_waits_for_a_person(evolver):
    cited = {"evidence": store_episodes(evolver, "a"), "signatures": (FAILURE.key,)}
    script = File(path="scripts/build.sh", data=b"make\n", executable=True)
    assert submit(evolver, skill("Run the script.", "build", script, **cited)).decision is Decision.HELD
    assert evolver.approve("build").is_served


def test_text_that_another_store_marked_as_machine_written_is_scanned_as_learned(home):
    levels = []
    scanner = SimpleNamespace(name="spy", scan=lambda candidate: levels.append(candidate.level) or [])
    marked = Folder.of("theirs", "Building.", "Run make.", metadata={"evolve-origin": "learned"})
    with Evolver.open(home, plugins=[plugin(scanners=[scanner])]) as evolver:
        evolver.submit(skill(), Proposal(content=marked))
    assert levels == ["imported", "learned"]


class BrokenHook:
    @hookimpl
    def evolve_scanners(self):
        raise RuntimeError("no scanner today")


@pytest.mark.parametrize(
    "broken", [plugin(scanners=[SimpleNamespace(name="broken", scan=lambda candidate: 1 / 0)]), BrokenHook()]
)
def test_promise_2_a_broken_scan_holds_until_it_works(home, broken):
    with Evolver.open(home, plugins=[broken]) as evolver:
        assert rules(evolver.submit(skill())[0]) == {"gate.unscanned"}
        assert evolver.learn().skills == ()
    with Evolver.open(home) as evolver:
        assert [subject.is_served for subject in evolver.learn().skills] == [True]


def test_promise_2_a_missing_scan_holds(evolver, monkeypatch):
    monkeypatch.setenv("EVOLVE_DISABLED", '["scanning"]')
    assert rules(evolver.submit(skill())[0]) == {"gate.unscanned"}


def test_the_settings_can_hold_everything(evolver, home):
    home.mkdir()
    (home / "config.toml").write_text('approval = "always"\n')
    assert rules(evolver.submit(skill())[0]) == {"gate.approval"}


def test_a_model_patch_is_held_if_it_would_reach_other_projects(evolver):
    submit(evolver, lesson(store_episodes(evolver, "a")))
    elsewhere = store_episodes(evolver, "b", project="other")
    assert "gate.scope" in rules(submit(evolver, skill(base="use-make-test@1", evidence=elsewhere)))
    assert served(evolver) == ["use-make-test@1"]


@pytest.mark.parametrize("act", ["trust", "pin", "archive"])
def test_a_machine_does_not_overrule_a_person(evolver, act):
    submit(evolver, lesson(store_episodes(evolver, "a")))
    with evolver.change() as change:
        getattr(change, act)("use-make-test")
    assert rules(submit(evolver, lesson(store_episodes(evolver, "b", project="other")))) == {"gate.protected"}


def test_promise_2_a_mechanical_merge_needs_live_parents(evolver):
    cited = {"evidence": store_episodes(evolver, "a"), "signatures": (FAILURE.key,)}
    evolver.submit(*(skill(name=name, **cited) for name in ("build-a", "build-b", "build-c")), actor=AGENT)
    evolver.reject("build-c")
    assert (
        submit(evolver, Proposal(content=Merge(name="x"), merges=("build-a", "build-c"))).decision
        == "conflict"
    )
    submit(evolver, Proposal(content=Merge(name="build"), merges=("build-a", "build-b")))
    assert served(evolver) == ["build@1"]


def test_promise_5_a_secret_in_a_skill_is_not_stored(evolver, home):
    token = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"
    (held,) = evolver.submit(skill(f"Log in with {token}."))
    evolver.remember(f"The token is {token}.")
    assert "gate.secret" in rules(held)
    evolver.close()
    assert not [path for path in home.rglob("*") if path.is_file() and token.encode() in path.read_bytes()]
