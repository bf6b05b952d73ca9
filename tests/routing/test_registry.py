import json

import pytest

from evolve.errors import EvolveError

REGISTRY = {
    "_schema": "1.0",
    "agents": {
        "front": {
            "system_prompt": "You write React. 界面",
            "parent": "elder",
            "generation": 2,
            "stats": {
                "total_tasks": 50,
                "success_rate": 0.8,
                "avg_review_score": 8.5,
                "domains": {"api": {"count": 10, "rate": 0.3}, "react": {"count": 30, "rate": 1.0}},
            },
        }
    },
}


def test_the_same_makeup_is_the_same_unit(router, review):
    router.register("careful", prompt="One.\nTwo.", tools=["a", "b"])
    unit = review("careful", "api", passes=1)

    assert router.register("careful", prompt="One.\r\nTwo.\n", tools=["b", "a"]) == unit


@pytest.mark.parametrize("change", [{"model": "huge"}, {"prompt": "Hurry."}, {"tools": []}])
def test_a_change_makes_a_new_unit_with_a_lighter_prior(router, review, change):
    old = review("careful", "api", passes=8)

    new = router.register(
        "careful", **{"model": old.model, "prompt": old.prompt, "tools": old.tools} | change
    )

    assert (new.parent, new.generation, new.total.reviews) == ("careful@1", 1, 0)
    assert 0 < new.evidence["api"].tasks <= old.evidence["api"].tasks / 2
    assert router.unit("careful@1").tallies == old.tallies
    assert router.choose("api").unit == "careful"


def test_a_late_review_goes_to_the_unit_that_did_the_work(router):
    choice = router.choose("api", override="careful")
    router.register("careful", model="huge")

    router.feedback("careful", "api", "PASS", decision=choice.id)

    assert [router.unit(name).total.reviews for name in ("careful@1", "careful")] == [1, 0]


def test_a_clone_starts_from_its_parent_and_soon_stands_on_its_own(router, review):
    review("careful", "api", passes=10)
    clone = router.clone("careful", "terse", prompt="Say less.")
    free = ["terse", "quick"]

    assert (clone.model, clone.tools, clone.parent) == ("large", ("bash",), "careful")
    assert router.choose("api", candidates=free).unit == "terse"
    review("terse", "api", failures=2)
    assert router.choose("api", candidates=free).unit == "quick"
    with pytest.raises(EvolveError, match="already named"):
        router.clone("careful", "quick")


def test_a_strong_unit_is_a_clone_candidate_while_it_stays_strong(review):
    assert review("careful", "api", passes=19).status == "active"
    assert review("careful", "api", passes=1).status == "clone_candidate"
    assert review("careful", "api", failures=4).status == "active"


def test_a_lastingly_poor_unit_is_deprecated_until_its_record_expires(router, review):
    assert review("quick", "api", failures=19).status == "active"
    assert review("quick", "api", failures=1).status == "deprecated"
    assert router.choose("docs", candidates=["quick"]).fallback

    with router.change() as registry:
        fresh = registry.expire("quick")

    assert (fresh.status, fresh.total.reviews, fresh.overall.tasks) == ("active", 0, 0)
    assert router.choose("api", candidates=["quick"]).unit == "quick"


def test_hard_work_deprecates_a_unit_only_if_another_does_far_better(review):
    review("quick", "api", passes=2)
    assert review("quick", "api", failures=38).status == "active"
    review("careful", "api", passes=4, failures=2)
    assert review("quick", "api", failures=1).status == "deprecated"


def test_a_specialist_is_not_deprecated(review):
    review("careful", "api", passes=6)
    review("quick", "docs", passes=2)

    assert review("quick", "api", failures=40).status == "active"


def test_one_type_expires_alone(router, review):
    review("careful", "api", passes=2)
    review("careful", "docs", passes=1)
    with router.change() as registry:
        unit = registry.expire("careful", "api")

    assert (list(unit.tallies), unit.overall.tasks) == (["docs"], 1)


def test_a_registry_is_imported_routed_by_and_exported(router, cli, tmp_path):
    path = tmp_path / "agent-registry.json"
    path.write_text(json.dumps(REGISTRY, ensure_ascii=False, indent=1), "utf-8-sig", newline="\r\n")

    assert cli("route", "import", path, "--json").json == {"added": ["front"], "kept": []}

    exported = cli("route", "export").json
    assert exported["_schema"] == "1.0"
    assert exported["agents"]["front"].items() >= REGISTRY["agents"]["front"].items()
    assert router.choose(task="Style the button").unit == "front"
    assert router.choose("api").unit != "front"


def test_an_import_keeps_what_is_here_and_an_export_keeps_a_file(router, review, cli, tmp_path):
    path = tmp_path / "agent-registry.json"
    cli("route", "export", "-o", path)
    unit = review("careful", "api", passes=1)

    assert "--force" in cli("route", "export", "-o", path, exits=1).stderr
    assert cli("route", "import", path, "--json").json == {"added": [], "kept": ["careful", "quick"]}
    assert router.unit("careful") == unit


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"1.0"', '"2.0"', "schema version '2.0'"),
        ('"_schema"', '"schema"', "no _schema"),
        ('"rate": 0.3', '"rate": 30', "agents.front.stats.domains.api.rate"),
        ('"api"', '"react"', "stands twice"),
        ('"agents":', "agents:", "not valid JSON"),
        ('{"front"', '{"fine": {"system_prompt": ""}, ""', "name needs"),
    ],
)
def test_a_bad_registry_is_refused_whole(cli, tmp_path, old, new, message):
    path = tmp_path / "agent-registry.json"
    path.write_text(json.dumps(REGISTRY).replace(old, new))

    assert message in cli("route", "import", path, exits=1).stderr
    assert cli("route", "stats", "--json").json == []
