"""What counts as use, and how a trial withholds."""

from evolve.model.deliveries import Layer
from evolve.model.skills import Kind
from evolve.text.signatures import signature

TASK = "rotate the database password"
ROTATE = ("rotate-database-password", "Rotate the database password without downtime.")
MAKE = ("bash", {"command": "make"}, "bash: make: command not found")


def test_field_report_18_status_lists_the_skills_never_delivered(evolver, add, cli):
    add(*ROTATE)
    add("order-imports", "Order imports.")
    evolver.episode(TASK).context()
    status = cli("status").stdout
    assert "order-imports" in status
    assert ROTATE[0] not in status


def test_field_report_19_only_a_real_delivery_counts_and_only_once(evolver, add, cli, deliveries):
    add(*ROTATE)
    for command in (["list"], ["search", TASK], ["show", ROTATE[0]], ["learn"], ["status"]):
        cli(*command)
    assert deliveries() == []

    for thread in ("", "", "subagent"):
        episode = evolver.episode(TASK, id="chat", thread=thread)
        episode.context()
        episode.load_skill(ROTATE[0])
        assert [(each.episode, each.layer) for each in deliveries()] == [("chat", "body"), ("chat", "index")]


def test_a_transcribed_episode_records_deliveries_and_no_steps(evolver, add, deliveries, stored):
    add(*ROTATE, signatures=(signature(*MAKE).key,))
    with evolver.episode(TASK, id="chat", transcribed=True) as episode:
        episode.prompted("hello")
        episode.tool_failed(*MAKE)
    assert [each.layer for each in deliveries()] == [Layer.FAILURE]
    assert stored("chat") is None


def test_a_trial_withholds_every_layer_and_records_both_arms_alike(evolver, add, deliveries):
    add(*ROTATE, signatures=(signature(*MAKE).key,))
    with evolver.change() as change:
        change.withhold(ROTATE[0], 0.5)

    def arm(id):
        episode = evolver.episode(TASK, id=id)
        texts = [episode.context(), episode.tool_failed(*MAKE), episode.load_skill(ROTATE[0])]
        seen = {"Steps of" in (text or "") for text in texts} | {ROTATE[0] in episode.search(TASK)}
        assert len(seen) == 1
        return seen.pop()

    served = {f"chat-{n}": arm(f"chat-{n}") for n in range(60)}
    assert 10 < sum(served.values()) < 50
    recorded = deliveries()
    assert all(each.withheld != served[each.episode] and each.trial == 0.5 for each in recorded)
    assert len(recorded) == len(served) * len(Layer)
    assert len({(each.layer, each.tokens) for each in recorded}) == len(Layer)

    (evolver.home / "catalog.db").unlink()
    evolver.publish()
    assert {id: "Steps of" in evolver.episode(id=id).load_skill(ROTATE[0]) for id in served} == served


def test_a_withheld_note_does_not_make_room_for_another(evolver, add):
    add("a-note", "A note.", "First " * 20, kind=Kind.NOTE)
    add("b-note", "A note.", "Second " * 20, kind=Kind.NOTE)
    with evolver.change() as change:
        change.withhold("a-note", 0.5)
    contexts = [evolver.episode(budget=60).context() for _ in range(30)]
    assert {("First" in context, "Second" in context) for context in contexts} == {
        (True, False),
        (False, False),
    }
