import sqlite3
from contextlib import closing
from datetime import timedelta
from random import Random
from types import SimpleNamespace

import pytest

from evolve import SkillQualityScorer
from evolve.model.curation import Action, Advice
from evolve.model.deliveries import Layer
from tests.builders import plugin
from tests.curate.simulations import year
from tests.curate.world import World, failed, lesson, proposal, worked

NAME = "use-gmake-for-make"


@pytest.fixture
def gmake(world):
    return world.learn(lesson("make", "gmake"))[0]


@pytest.mark.parametrize(("uses", "idle", "score"), [(0, 0, 0.4), (0, 15, 0.2), (0, 30, 0.1), (500, 15, 0.8)])
def test_the_score(uses, idle, score):
    assert SkillQualityScorer().score(uses, idle) == pytest.approx(score)


def test_the_score_follows_the_settings_and_show_explains_it(monkeypatch, world, gmake, cli):
    monkeypatch.setenv("EVOLVE_SCORE_HALF_LIFE_DAYS", "5")
    world.work(10)
    assert "0.10 = 0.6 * min(0 uses, 100) / 100 + 0.4 * 0.5 ^ (10 idle days / 5)" in cli("show", NAME).stdout


def test_an_unused_skill_goes_stale_after_30_idle_days_and_is_archived_after_90(database_url, world, gmake):
    for days, actions in [(29, {}), (1, {NAME: "stale"}), (59, {}), (1, {NAME: "archive"}), (9, {})]:
        assert world.served() == ([NAME] if days != 9 else [])
        world.work(days)
        assert world.curate() == actions


def test_a_much_used_skill_stays(world, gmake):
    world.work(50, given=[gmake])
    world.work(200)
    assert world.curate() == {}


def test_field_report_25_a_holiday_is_not_idleness(world, gmake):
    world.store(world.episode(ended_at=world.now + timedelta(days=400)))
    world.now += timedelta(days=400)
    world.work(1)
    assert world.curate() == {}
    assert world.score(NAME).idle_days == 2


def test_only_work_in_its_scope_and_before_the_clock_is_idleness(world, gmake, cli):
    start = world.now
    world.work(100, project="elsewhere")
    world.work(100, learnable=False)
    assert world.curate() == {}
    world.work(100)
    assert cli("curate", "--now", (start + timedelta(days=229)).isoformat(), "--json").json["actions"] == []
    [action] = cli("curate", "--now", (start + timedelta(days=231)).date(), "--json").json["actions"]
    assert (action["skill"], action["action"]) == (NAME, "stale")


def test_field_report_20_what_a_person_wrote_pinned_or_trusted_is_beyond_any_curator(home):
    names = ["written", "patched", "pinned", "trusted", "learned"]
    advice = [Advice(action=Action.ARCHIVE, skills=(name,), reason="Why not.") for name in names]
    world = World(
        home, plugins=[plugin(tools=[], curators=[SimpleNamespace(name="rash", advise=lambda _: advice)])]
    )
    with world.evolver as evolver:
        evolver.submit(proposal("written"), proposal("patched"))
        world.learn(proposal("patched", "A new step.", base="patched@1"), *map(proposal, names[2:]))
        with evolver.change() as change:
            change.pin("pinned")
            change.trust("trusted")
        world.work(365)
        assert world.curate() == {"learned": "archive"}
        assert world.served() == sorted(names[:4])


def test_a_pin_that_comes_while_a_curator_thinks_wins_and_a_broken_curator_stops_no_other(home):
    def advise(library):
        with world.evolver.change() as change:
            change.pin("one")
        return [Advice(action=Action.ARCHIVE, skills=(s.name,), reason="") for s in library.skills]

    curators = [
        SimpleNamespace(name="broken", advise=lambda _: 1 / 0),
        SimpleNamespace(name="slow", advise=advise),
    ]
    world = World(home, plugins=[plugin(tools=[], curators=curators)])
    with world.evolver:
        world.learn(proposal("one", "Water the plants."), proposal("two", "Feed the cat."))
        report = world.evolver.curation.run()
        assert world.served() == ["one"]
    assert "The curator broken failed" in report.path.read_text()


@pytest.mark.parametrize(
    "step", [worked("cd src && gmake all"), worked(f"cat .agents/skills/{NAME}/SKILL.md")]
)
def test_a_use_with_no_delivery_keeps_a_skill_and_revives_a_stale_one(world, gmake, step):
    world.work(40, worked("gmaker"), given=[gmake], layer=Layer.INDEX)
    assert world.curate() == {NAME: "stale"}
    world.work(1, step, step)
    world.work(3)
    assert world.curate() == {NAME: "revive"}
    assert (world.score(NAME).uses, world.score(NAME).idle_days) == (1, 3)


def test_the_return_of_its_failure_revives_an_archived_lesson(world, gmake):
    world.work(1, failed("make"))
    world.work(90)
    assert world.curate() == {NAME: "archive"}
    world.work(1, failed("make"), project="elsewhere")
    assert world.curate() == {}
    world.work(1, failed("make"))
    assert world.curate() == {NAME: "revive"}
    assert world.curate() == {}


def test_what_a_person_archives_stays_and_what_they_restore_starts_afresh(world, gmake, cli):
    world.work(90)
    world.curate()
    with world.evolver.change() as change:
        change.restore(NAME)
    assert world.curate() == {}
    with world.evolver.change() as change:
        change.archive(NAME)
    world.work(3, failed("make"))
    assert world.curate() == {}


def test_a_lesson_whose_fix_no_longer_works_is_demoted_until_a_person_approves_it(world, gmake):
    world.work(9, failed("gmake", "make"), worked("gmake"))
    world.work(4, failed("gmake", "make"))
    assert world.curate() == {}
    world.work(1, failed("gmake", "make"))
    assert world.curate() == {NAME: "demote"}
    assert [(held.name, held.version.trust.name) for held in world.evolver.held()] == [(NAME, "DRAFT")]
    world.evolver.approve(NAME)
    assert (world.curate(), world.served()) == ({}, [NAME])


def test_field_report_23_a_dry_run_changes_nothing(home, world, gmake, cli):
    def state():
        with closing(sqlite3.connect(home / "evolve.db")) as db:
            rows = list(db.iterdump())
        files = (p for p in home.rglob("*") if p.is_file() and not p.name.endswith(("-shm", "-wal")))
        return rows, {path: path.read_bytes() for path in files}

    world.work(100)
    world.learn(*(proposal(f"git-{n}", f"Rebase the branch, then {n}.") for n in ("push", "test")))
    world.evolver.episode("fix the docs", project="shop").context()
    before = state()
    rehearsed = cli("curate", "--dry-run", "--json").json["actions"]
    assert state() == before
    assert {action["action"] for action in rehearsed} == {"archive", "merge"}
    assert cli("curate", "--json").json["actions"] == rehearsed


def test_field_report_23_a_dry_run_makes_no_home(home, cli):
    assert cli("curate", "--dry-run", "--json").json["actions"] == []
    assert not home.exists()


def test_each_run_leaves_a_report_and_the_hooks_run_once_a_day(world, gmake):
    world.work(30)
    curation = world.evolver.curation
    assert f"- stale `{NAME}`: It scores 0.10" in curation.run_if_due().path.read_text()
    world.now += timedelta(hours=23)
    assert curation.run_if_due() is None
    world.now += timedelta(hours=1)
    assert "Nothing needed doing." in curation.run_if_due().path.read_text()


def test_a_year_of_mixed_use_keeps_the_index_in_its_budget_and_loses_nothing_useful(world):
    worst = year(world, Random(0))
    assert (worst.lost, worst.crowded_out) == (0, 0)
    assert worst.index <= 1000


def test_after_a_run_with_a_future_clock_the_failures_return_still_revives(world, gmake, cli):
    world.work(95)
    assert cli("curate", "--now", "2040-01-01", "--json").json["actions"][0]["action"] == "archive"
    assert world.curate() == {}
    world.work(1, failed("make"))
    assert cli("curate", "--now", "2040-01-01", "--json").json["actions"][0]["action"] == "revive"
    world.work(30)
    assert world.curate() == {NAME: "stale"}


def test_a_restore_holds_against_the_idle_days_that_a_future_clock_saw(world, gmake, cli):
    today = world.now
    world.work(95)
    cli("curate", "--now", "2040-01-01")
    world.now = today
    with world.evolver.change() as change:
        change.restore(NAME)
    assert cli("curate", "--now", "2040-01-01", "--json").json["actions"] == []


def test_a_failure_that_is_read_only_after_the_archiving_revives(world, gmake):
    world.work(95)
    unread = world.episode(failed("make"))
    world.now += timedelta(days=1)
    assert world.curate() == {NAME: "archive"}
    world.store(unread)
    assert world.curate() == {NAME: "revive"}
